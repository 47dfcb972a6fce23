/// Watches the columns that are not read, and says so of each that could have changed the trace.
struct UnreadColumns {
  private let header: CSVHeader
  private let lines: LineReader
  /// Columns that could name a finger, a phase or a trace, and have not yet changed within a trace.
  private var watched: [Int] = []
  /// The warning for the first that did.
  private(set) var firstDoubt: String?

  init(layout: CSVLayout, sample: CSVSample, lines: LineReader) {
    header = layout.header
    self.lines = lines
    for (index, name) in header.names.enumerated() where !layout.columns.contains(index) {
      switch name.role {
      case .time: warnOfRival(index, to: layout.time.index, sample: sample)
      case .x: warnOfRival(index, to: layout.x.index, sample: sample)
      case .pressure: if layout.phase == nil { warnOfZeros(in: index, sample: sample) }
      // A rival y comes with a rival x.
      case .y, .unrelated: break
      case .hint where layout.finger != nil && layout.phase != nil: break
      case .phase: watched.append(index)
      case .finger, .trace, .hint, .unknown:
        if !sample.countsRows(in: index), !Self.isMeasurement(sample.values(in: index)) {
          watched.append(index)
        }
      }
    }
  }

  /// `first` is the first row of the same trace.
  mutating func compare(_ record: CSVRecord, to first: CSVRecord) {
    for index in watched where record[index] != first[index] {
      watched.removeAll { $0 == index }
      let text = header.names[index].text
      let doubt =
        "\(text.isEmpty ? "column \(index + 1)" : "the column \"\(text)\"") changes within a trace and was left out; "
        + "if it names the finger, the phase or the trace, call it so"
      firstDoubt = firstDoubt ?? doubt
      lines.warn(doubt, line: record.line)
    }
  }

  /// No finger, phase or trace is named by a fraction.
  private static func isMeasurement(_ cells: [String]) -> Bool {
    cells.contains { cell in
      Double(cell.replacing(",", with: ".")).map { $0.isFinite && $0 != $0.rounded() } ?? false
    }
  }

  private func warnOfRival(_ rival: Int, to chosen: Int, sample: CSVSample) {
    guard Set(sample.values(in: rival)).count > 1, sample.values(in: rival) != sample.values(in: chosen)
    else {
      return
    }
    let what = header.names[chosen].role == .time ? "times" : "positions"
    lines.warn(
      "\(what) were read from \"\(header.names[chosen].text)\" and not from \"\(header.names[rival].text)\"",
      line: header.line)
  }

  private func warnOfZeros(in column: Int, sample: CSVSample) {
    let isZero: (CSVRecord) -> Bool = { Double($0[column].replacing(",", with: ".")) == 0 }
    guard let first = sample.records.first(where: isZero), !sample.records.allSatisfy(isZero) else { return }
    lines.warn(
      "rows whose \(header.names[column].text) is 0 were read as touches; if they are hovers, add a column of phases",
      line: first.line)
  }
}
