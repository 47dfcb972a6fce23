/// Reads numbers with a decimal point or a decimal comma, and with or without marks between thousands.
///
/// `1,010` and `1.010` can be read both ways. The other numbers of the file decide, or else they are refused.
struct NumberStyle {
  enum Reading {
    case number(Double)
    /// The mark could be that of thousands or of decimals.
    case ambiguous(mark: Character)
    case notANumber
  }

  /// What the numbers in some cells show of their marks.
  struct Evidence {
    private(set) var decimalMarks: Set<Character> = []
    private(set) var thousandsMarks: Set<Character> = []

    /// In any unit. A position that would be larger with its mark as that of thousands has decimals.
    private static let widestScreen: Double = 66_000

    init(cells: [String], arePositions: Bool) {
      for cell in cells where NumberStyle.looksLikeNumber(cell) {
        let marks = cell.filter(NumberStyle.isMark)
        guard let last = marks.last else { continue }
        if marks.count > 1 {
          thousandsMarks.insert(marks[marks.startIndex])
          if last != marks.first { decimalMarks.insert(last) }
        } else if let large = NumberStyle.value(of: cell, thousandsMark: last) {
          if arePositions, abs(large) > Self.widestScreen { decimalMarks.insert(last) }
        } else {
          decimalMarks.insert(last)
        }
      }
    }

    init(joining parts: [Evidence]) {
      for part in parts {
        decimalMarks.formUnion(part.decimalMarks)
        thousandsMarks.formUnion(part.thousandsMarks)
      }
    }
  }

  /// What a number such as `1,010` is taken to have. With a mark that is in neither, it is ambiguous.
  private var decimalMarks: Set<Character> = []
  private var thousandsMarks: Set<Character> = []

  /// `usualMarks` are taken for decimal where no number shows otherwise.
  init(column: Evidence, file: Evidence, usualMarks: Set<Character>) {
    for mark: Character in [".", ","] {
      if column.decimalMarks.contains(mark) {
        decimalMarks.insert(mark)
      } else if file.thousandsMarks.contains(mark) {
        if !file.decimalMarks.contains(mark) { thousandsMarks.insert(mark) }
      } else if file.decimalMarks.isEmpty {
        if usualMarks.contains(mark) { decimalMarks.insert(mark) }
      } else if file.decimalMarks == [mark] || (mark == "." && file.decimalMarks.contains(mark)) {
        decimalMarks.insert(mark)
      }
    }
  }

  func read(_ text: String) -> Reading {
    if decimalMarks.contains("."), let value = Self.plainValue(of: text) { return .number(value) }
    let marks = text.filter(Self.isMark)
    var thousandsMark: Character? = marks.count > 1 ? marks.first : nil
    if marks.count == 1, let mark = marks.first, !decimalMarks.contains(mark),
      Self.value(of: text, thousandsMark: mark) != nil
    {
      guard thousandsMarks.contains(mark) else { return .ambiguous(mark: mark) }
      thousandsMark = mark
    }
    return Self.value(of: text, thousandsMark: thousandsMark).map(Reading.number) ?? .notANumber
  }

  /// Whether some style reads the text as a number.
  static func looksLikeNumber(_ text: String) -> Bool {
    [nil, ",", "."].contains { value(of: text, thousandsMark: $0) != nil }
  }

  private static func isMark(_ character: Character) -> Bool { character == "." || character == "," }

  /// Swift also reads hexadecimal, `nan` and `inf`, none of which is a time or a position.
  private static func plainValue(of text: String) -> Double? {
    guard let value = Double(text), value.isFinite else { return nil }
    return text.utf8.contains { $0 == UInt8(ascii: "x") || $0 == UInt8(ascii: "X") } ? nil : value
  }

  /// Any other mark is decimal. Spaces and apostrophes can only be between thousands.
  private static func value(of text: String, thousandsMark: Character?) -> Double? {
    if thousandsMark == nil, let value = plainValue(of: text) { return value }
    let groups = text.split(omittingEmptySubsequences: false) {
      $0 == thousandsMark || $0.isWhitespace || $0 == "'" || $0 == "\u{2019}"
    }
    if groups.count > 1 {
      let leading = groups[0].drop { "+-\u{2212}".contains($0) }
      guard (1...3).contains(leading.count), leading.first != "0", leading.allSatisfy(\.isNumber),
        groups.dropFirst().allSatisfy({
          $0.prefix { !isMark($0) }.count == 3 && $0.prefix(3).allSatisfy(\.isNumber)
        }),
        !groups.dropLast().joined().contains(where: isMark)
      else { return nil }
    }
    return plainValue(of: String(groups.joined().map { $0 == "," ? "." : $0 == "\u{2212}" ? "-" : $0 }))
  }
}
