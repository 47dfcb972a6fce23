/// What a column's name says of it. Only its letters count, so `Time (ms)`, `time_ms` and `timeMs` are the same.
struct ColumnName {
  enum Role: String {
    case trace, x, y, finger, phase, pressure
    case time = "t"
    /// Known to have no bearing on where fingers are.
    case unrelated
    /// Could tell fingers or strokes apart, in a file that has no better column for that.
    case hint
    case unknown
  }

  enum Unit: Equatable {
    case time(perSecond: Double)
    case points
    /// Pixels, millimetres or the like, which only a scale can turn into points.
    case foreignLength
  }

  /// As the file has it.
  let text: String
  /// In lower case, without a prefix or a unit.
  private(set) var stem: String
  private(set) var role: Role = .unknown
  /// Of several columns with one role, that with the lowest rank is read.
  private(set) var rank: Int = 0
  private(set) var unit: Unit?

  /// Whether the name alone shows the role. `id` and `type` have other uses, so their cells have to agree.
  var isCertain: Bool { rank < Self.firstVagueRank }

  /// A name with a prefix, such as `touch_x`, gives way to the same kind of name without one.
  private static let ranksOfPrefix: Int = 10
  /// The rank of the first of `ColumnVocabulary.vagueNames`.
  private static let firstVagueRank: Int = 20

  init(_ text: String) {
    self.text = text
    let letters = text.lowercased().filter(\.isLetter)
    stem = letters
    if recognize(letters) {
      // The last letter of `ts` or `timestamps` is no unit, as that of `t_s` is.
      if ["ts", "times", "timestamps"].contains(text.lowercased()) { unit = nil }
      if role == .x || role == .y, text.contains("%") { unit = .foreignLength }
      return
    }
    for prefix in ColumnVocabulary.prefixes where letters.hasPrefix(prefix) {
      if recognize(String(letters.dropFirst(prefix.count))) {
        rank += Self.ranksOfPrefix
        return
      }
    }
    if ColumnVocabulary.isUnrelated(letters) {
      role = .unrelated
    } else if ColumnVocabulary.hintParts.contains(where: { letters.contains($0) }) {
      role = .hint
    }
  }

  private mutating func recognize(_ letters: String) -> Bool {
    for (names, firstRank) in [
      (ColumnVocabulary.names, 0), (ColumnVocabulary.vagueNames, Self.firstVagueRank),
    ] {
      for (role, ranks) in names {
        for (rank, stems) in ranks.enumerated() {
          for stem in stems where letters.hasPrefix(stem) {
            let suffix = letters.dropFirst(stem.count)
            let unit = ColumnVocabulary.unit(called: suffix, for: role)
            guard unit != nil || (suffix.isEmpty && !stem.isEmpty) else { continue }
            self.stem = stem
            self.role = role
            self.rank = firstRank + rank
            self.unit = unit
            return true
          }
        }
      }
    }
    return false
  }
}
