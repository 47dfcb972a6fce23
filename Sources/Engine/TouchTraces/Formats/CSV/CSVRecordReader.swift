/// Hands out the rows under a header, and passes over comments, empty rows and the header where it comes again.
struct CSVRecordReader {
  let lines: LineReader
  let header: CSVHeader

  func next() throws(TraceError) -> CSVRecord? {
    while let text = try lines.next() {
      let isCommented = text.hasPrefix("#")
      if isCommented, !isData(commented: text) {
        if let other = CSVHeader(commented: text, line: lines.lineNumber) { try refuseIfDifferent(other) }
        continue
      }
      guard let record = try record(startingWith: text) else { return nil }
      if record.cells.allSatisfy(\.isEmpty) { continue }
      // Files that were joined repeat their header.
      if !record.cells.contains(where: { Double($0) != nil }),
        let other = CSVHeader(record, separator: header.separator)
      {
        try refuseIfDifferent(other)
        continue
      }
      return record
    }
    return nil
  }

  /// The first rows, which stay to be read. A broken row ends the sample, and is reported in its turn.
  func sample() -> CSVSample {
    let ahead = CSVRecordReader(lines: lines.lookingAhead(), header: header)
    var records: [CSVRecord] = []
    while records.count < CSVSample.mostRows, let record = try? ahead.next() { records.append(record) }
    return CSVSample(records: records)
  }

  /// Nil if the file is cut short inside a quote.
  private func record(startingWith text: String) throws(TraceError) -> CSVRecord? {
    do {
      return try CSVRecord(text, separator: header.separator, lines: lines)
    } catch {
      guard error.line == lines.lineNumber, lines.dropIfCutShort() else { throw error }
      return nil
    }
  }

  /// Whether a line that starts with `#` is a row whose first cell is a colour, a number or the like.
  private func isData(commented text: String) -> Bool {
    guard let record = try? CSVRecord(text, separator: header.separator, lines: lines.lookingAhead()) else {
      return false
    }
    let positions = (header.columns(for: .x) + header.columns(for: .y)).filter { $0 > 0 }
    guard positions.allSatisfy({ NumberStyle.looksLikeNumber(record[$0]) }) else { return false }
    let mayStartWithHash = ![.time, .x, .y, .phase].contains(header.names[0].role)
    if mayStartWithHash, !text.hasPrefix("# ") { return true }
    lines.warn("a row that starts with # was taken for a comment, and left out", line: record.line)
    return false
  }

  private func refuseIfDifferent(_ other: CSVHeader) throws(TraceError) {
    // A comment that lists the columns among other words is no header.
    guard other.separator == header.separator, other.names.count >= header.names.count || !other.isCommented
    else { return }
    if !zip(header.names, other.names).allSatisfy({ $0.role == $1.role && $0.unit == $1.unit }) {
      throw lines.error(
        "this header differs from the one on line \(header.line); give each its own file", line: other.line)
    }
  }
}
