/// The column that says what each finger does, in words or in numbers.
struct PhaseColumn {
  let index: Int
  /// Nil for words.
  private let codes: PhaseCodes?
  /// What the cells of the sample mean, since reading a word is slow.
  private var known: [String: PhaseWord] = [:]
  /// Where a page logs several families of events, the one that is read.
  private(set) var webFamily: PhaseWord.WebFamily?

  var isAndroid: Bool { known.values.contains(where: \.isAndroid) }

  private init(index: Int, codes: PhaseCodes?, sample: CSVSample) {
    self.index = index
    self.codes = codes
    for text in Set(sample.values(in: index)) { known[text] = word(for: text) }
    let families = known.values.filter { $0.meaning == .began }.map(\.webFamily)
    webFamily = PhaseWord.WebFamily.allCases.first(where: families.contains)
  }

  func word(for text: String) -> PhaseWord? {
    if let word = known[text] { return word }
    guard let codes else { return PhaseWord(text) }
    return PhaseCodes.code(in: text).flatMap(codes.word)
  }

  /// Whether the row is a hover or the like, or repeats a touch in another family of events.
  func isNoTouch(_ word: PhaseWord) -> Bool {
    word.meaning == .noTouch || (webFamily != nil && word.webFamily != nil && word.webFamily != webFamily)
  }
}

extension PhaseColumn {
  /// Finds the column by its name and its cells. `steps` gives the sample's rows with the codes of a column.
  static func find(
    header: CSVHeader, sample: CSVSample, lines: LineReader, steps: (Int) -> [PhaseCodes.Step]
  ) throws(TraceError) -> PhaseColumn? {
    let named = header.columns(for: .phase)
    let worded = named.map { PhaseColumn(index: $0, codes: nil, sample: sample) }.filter { !$0.known.isEmpty }
    if let first = worded.first {
      let dissenting = worded.dropFirst().filter { !$0.agrees(with: first, on: sample) }
      _ = try header.likeliest(of: [first.index] + dissenting.map(\.index), lines: lines)
      return first
    }
    for index in header.columns(for: .unknown) + header.columns(for: .finger) {
      let column = PhaseColumn(index: index, codes: nil, sample: sample)
      guard column.holdsOnlyWholeTouches(in: sample) else { continue }
      lines.warn("the column \"\(header.names[index].text)\" was read as the phase", line: header.line)
      return column
    }
    for index in named {
      let name = header.names[index]
      let values = Set(sample.values(in: index))
      guard !values.isEmpty, values.allSatisfy({ PhaseCodes.code(in: $0) != nil }) else {
        // Reading the rows will then name the first cell that is no phase.
        if name.isCertain { return PhaseColumn(index: index, codes: nil, sample: sample) }
        continue
      }
      guard name.isCertain || values.count > 1 else { continue }
      let likeliest = likeliestCodes(for: steps(index), name: name, isWholeFile: sample.isWholeFile)
      let columns = likeliest.map { PhaseColumn(index: index, codes: $0, sample: sample) }
      if let first = columns.first, columns.allSatisfy({ $0.agrees(with: first, on: sample) }) {
        return first
      }
      guard name.isCertain || !columns.isEmpty else { continue }
      let cause =
        columns.isEmpty
        ? "are in no order of landing, moving and lifting that iOS or Android would give"
        : "could be iOS's phases or Android's actions; call the column phase for iOS or action for Android"
      throw lines.error(
        "the numbers under \"\(name.text)\" \(cause); or else write began, moved, ended and cancelled",
        line: header.line)
    }
    return nil
  }

  /// The numberings that fit the rows best. Among several, the name decides.
  private static func likeliestCodes(for steps: [PhaseCodes.Step], name: ColumnName, isWholeFile: Bool)
    -> [PhaseCodes]
  {
    if ColumnVocabulary.pressedNames.contains(name.stem) {
      return PhaseCodes.pressed.fit(to: steps, isWholeFile: isWholeFile) == .impossible ? [] : [.pressed]
    }
    var fits: [PhaseCodes: PhaseCodes.Fit] = [:]
    for codes in PhaseCodes.allCases { fits[codes] = codes.fit(to: steps, isWholeFile: isWholeFile) }
    // Any run of 0 and 1 passes for pressed and released, so it counts only where it leaves nothing to mend.
    if fits[.pressed] == .partial || name.isCertain { fits[.pressed] = nil }
    guard let best = fits.values.max(), best != .impossible else { return [] }
    let likeliest = PhaseCodes.allCases.filter { fits[$0] == best }
    if name.stem.contains("action"), likeliest.contains(.android) { return [.android] }
    if name.stem.contains("phase"), likeliest.contains(.iOS) { return [.iOS] }
    return likeliest
  }

  func agrees(with other: PhaseColumn, on sample: CSVSample) -> Bool {
    sample.records.allSatisfy { known[$0[index]]?.meaning == other.known[$0[other.index]]?.meaning }
  }

  private func holdsOnlyWholeTouches(in sample: CSVSample) -> Bool {
    let meanings = known.values.map(\.meaning)
    return meanings.contains(.began) && meanings.contains(.ended)
      && sample.values(in: index).allSatisfy { known[$0] != nil }
  }
}
