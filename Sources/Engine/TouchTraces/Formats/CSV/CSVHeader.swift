import Foundation

/// The line that names the columns of a CSV file, however people and spreadsheets spell, order and separate them.
struct CSVHeader {
  let names: [ColumnName]
  let line: Int
  private(set) var separator: UInt8
  private(set) var isCommented: Bool = false

  private static let separators: [UInt8] = Array(",;\t| ".utf8)
  private static let neededRoles: [ColumnName.Role] = [.time, .x, .y]
  /// A line with more cells is not searched for names.
  private static let mostColumns: Int = 2000

  /// Nil unless the cells name a time, an x and a y.
  init?(_ record: CSVRecord, separator: UInt8) {
    names = Self.names(in: record)
    line = record.line
    self.separator = separator
    guard Self.neededRoles.allSatisfy({ !columns(for: $0).isEmpty }) else { return nil }
  }

  /// `text` is the line last read from `lines`. A header that goes on in further lines takes those too.
  init?(_ text: String, lines: LineReader) {
    for separator in Self.separators {
      let ahead = lines.lookingAhead()
      guard let record = try? CSVRecord(text, separator: separator, lines: ahead),
        let header = CSVHeader(record, separator: separator)
      else { continue }
      lines.catchUp(with: ahead)
      self = header
      return
    }
    return nil
  }

  /// From a comment such as `# t,x,y`, which is how NumPy writes a header, or `# columns: t,x,y`.
  init?(commented text: String, line: Int) {
    let bare = String(text.trimmingPrefix(/#+ *((?i)(columns|fields|format):)? */))
    guard let header = CSVHeader(bare, lines: LineReader(text: "", called: "", lineNumber: line)) else {
      return nil
    }
    self = header
    isCommented = true
  }

  /// Whether it might be a title or a remark instead, until a row is seen to fit it.
  var isTentative: Bool { isCommented || separator == UInt8(ascii: " ") }

  /// Whether `Trace.csvRows` could have written the file, whose times are then seconds however slow they are.
  var isOurOwn: Bool { names.map(\.text).joined(separator: ",") + "\n" == Trace.csvHeader }

  /// This header with the separator of the row `text`, or nil if that is no row of its columns.
  /// NumPy puts spaces between cells, whatever its header has.
  func fitted(to text: String, lines: LineReader) -> CSVHeader? {
    for separator in [separator] + Self.separators {
      guard let record = try? CSVRecord(text, separator: separator, lines: lines.lookingAhead()),
        record.cells.count == names.count,
        columns(for: .x).contains(where: { NumberStyle.looksLikeNumber(record[$0]) })
      else { continue }
      var fitted = self
      fitted.separator = separator
      return fitted
    }
    return nil
  }

  /// The columns whose names suggest `role`, with the likeliest first.
  func columns(for role: ColumnName.Role) -> [Int] {
    names.indices.filter { names[$0].role == role }.sorted { names[$0].rank < names[$1].rank }
  }

  /// The first of `columns`, which are in order of rank, unless the second is as likely.
  func likeliest(of columns: [Int], lines: LineReader) throws(TraceError) -> Int? {
    if columns.count > 1, case (let first, let second) = (names[columns[0]], names[columns[1]]),
      first.rank == second.rank
    {
      let advice = first.role == .x ? "rename one, or give each finger its own rows" : "rename one"
      throw lines.error(
        "two columns could be \(first.role.rawValue), \"\(first.text)\" and \"\(second.text)\"; \(advice)",
        line: line)
    }
    return columns.first
  }

  /// The one role that a line lacks to be a header, if it has the other two.
  static func missingRole(in text: String) -> ColumnName.Role? {
    for separator in separators where separator != UInt8(ascii: " ") {
      guard let record = try? CSVRecord(text, separator: separator, lines: LineReader(text: "", called: ""))
      else {
        continue
      }
      let roles = names(in: record).map(\.role)
      let missing = neededRoles.filter { !roles.contains($0) }
      if missing.count == 1 { return missing[0] }
    }
    return nil
  }

  private static func names(in record: CSVRecord) -> [ColumnName] {
    (neededRoles.count - 1...mostColumns).contains(record.cells.count)
      ? record.cells.map(ColumnName.init) : []
  }
}
