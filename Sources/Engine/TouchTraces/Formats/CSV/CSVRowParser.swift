/// Reads the cells of one trace's rows.
struct CSVRowParser {
  private let layout: CSVLayout
  private let lines: LineReader
  private let unitsPerPoint: Double
  private var dates: DateText?
  private var fingers: [String: Int] = [:]

  /// A finger with a word for a name gets a number from here on, which no file would use.
  private static let firstNamedFinger: Int = 1_000_000
  /// Characters of a cell that a message shows.
  private static let longestQuotation: Int = 60
  /// What loggers write where they have no number, in lower case.
  private static let blanks: Set<String> = ["", "nan", "na", "n/a", "null", "nil", "none", "undefined"]

  init(layout: CSVLayout, unitsPerPoint: Double, lines: LineReader) {
    self.layout = layout
    self.unitsPerPoint = unitsPerPoint
    dates = layout.dates
    self.lines = lines
  }

  /// Nil for a row that is no touch.
  mutating func row(of record: CSVRecord) throws(TraceError) -> CSVRow? {
    let width = layout.header.names.count
    guard record.cells.dropFirst(width).allSatisfy(\.isEmpty) else {
      throw lines.error(
        "the row has \(record.cells.count) cells and the header \(width); put quotes around a cell that holds "
          + "the separator, or with decimal commas, separate cells by semicolons", line: record.line)
    }
    var word: PhaseWord?
    if let phase = layout.phase {
      let text = try cell(phase.index, of: record)
      guard let known = phase.word(for: text) else {
        throw lines.error(
          "\(Self.quoted(text)) is not a phase; use began, moved, ended or cancelled", line: record.line)
      }
      if phase.isNoTouch(known) {
        let cause = known.meaning == .noTouch ? "are no touch" : "repeat a touch as another kind of event"
        lines.warn("rows that \(cause) were left out", line: record.line)
        return nil
      }
      word = known
    }
    return CSVRow(
      time: try time(of: record), finger: try finger(of: record), word: word,
      position: try position(of: record, word: word), line: record.line)
  }

  func cell(_ column: Int, of record: CSVRecord) throws(TraceError) -> String {
    guard !record[column].isEmpty else { throw lines.error("\(name(column)) is missing", line: record.line) }
    return record[column]
  }

  /// Keeps a message to one short line, whatever the cell holds.
  private static func quoted(_ cell: String) -> String {
    (cell.count > longestQuotation ? cell.prefix(longestQuotation) + "..." : cell).debugDescription
  }

  private func name(_ column: Int) -> String { layout.header.names[column].text }

  private mutating func time(of record: CSVRecord) throws(TraceError) -> Double {
    let column = layout.time.index
    let text = try cell(column, of: record)
    guard dates != nil || text.utf8.contains(UInt8(ascii: ":")) else {
      return try number(layout.time, of: record)
    }
    guard let seconds = dates?.seconds(in: text) else {
      throw lines.error(
        "\(name(column)) is \(Self.quoted(text)); write every time as a number, or every one as 2024-03-01T12:00:00.016",
        line: record.line)
    }
    return seconds
  }

  private mutating func finger(of record: CSVRecord) throws(TraceError) -> Int {
    guard let column = layout.finger else { return 1 }
    let name = try cell(column, of: record)
    if let known = Int(name) ?? fingers[name] { return known }
    let number = Double(name.replacing(",", with: ".")).flatMap { Int(exactly: $0) }
    let finger = number ?? Self.firstNamedFinger + fingers.count
    fingers[name] = finger
    return finger
  }

  private func position(of record: CSVRecord, word: PhaseWord?) throws(TraceError) -> Point? {
    // A page that logs `touches` has none left at `touchend`.
    if [.ended, .cancelled, .released].contains(word?.meaning),
      [layout.x, layout.y].allSatisfy({ Self.blanks.contains(record[$0.index].lowercased()) })
    {
      return nil
    }
    let x = try number(layout.x, of: record)
    let y = try number(layout.y, of: record)
    // A browser may give `pointercancel` the corner for a position.
    if word?.meaning == .cancelled, word?.webFamily == .pointer, x == 0, y == 0 { return nil }
    return Point(x: x / unitsPerPoint, y: y / unitsPerPoint)
  }

  private func number(_ column: CSVLayout.NumberColumn, of record: CSVRecord) throws(TraceError) -> Double {
    let text = try cell(column.index, of: record)
    let cause: String
    switch column.style.read(text) {
    case .number(let value): return value
    case .ambiguous(let mark):
      cause =
        "whose \(mark == "," ? "comma" : "point") could mark thousands or decimals; "
        + "write numbers with no mark for thousands, and one kind of mark for decimals"
    case .notANumber: cause = "which is not a finite number"
    }
    throw lines.error("\(name(column.index)) is \(Self.quoted(text)), \(cause)", line: record.line)
  }
}
