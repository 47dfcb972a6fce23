/// Reads one row a touch. A trace lasts for as long as the columns that name it stay the same.
///
/// `CSVLayout` settles from the header and the first rows which columns mean what. Each `CSVRecord` of cells then
/// becomes a `CSVRow` of values, and `RowTouches` turns a trace's rows into touches. Whatever is left out or could
/// be read another way gets a warning, from `UnreadColumns` or `CSVDoubts`, or is refused.
struct CSVReader: FormatReader {
  private let lines: LineReader
  private let records: CSVRecordReader
  private let layout: CSVLayout
  private let unitsPerPoint: Double?
  private var unread: UnreadColumns
  /// The first row of the next trace.
  private var pending: CSVRecord?
  /// Of the traces so far. The names themselves could fill the memory.
  private var nameHashes: Set<Int> = []
  private var hasRead: Bool = false

  init(lines: LineReader, header: CSVHeader, unitsPerPoint: Double?) throws(TraceError) {
    self.lines = lines
    self.unitsPerPoint = unitsPerPoint
    records = CSVRecordReader(lines: lines, header: header)
    let sample = records.sample()
    layout = try CSVLayout(header: header, sample: sample, lines: lines)
    unread = UnreadColumns(layout: layout, sample: sample, lines: lines)
  }

  mutating func next() throws(TraceError) -> StoredTrace? {
    do {
      while let touches = try nextTouches() {
        guard let first = touches.first else { continue }
        hasRead = true
        return StoredTrace(trace: try trace(of: touches), line: first.line)
      }
    } catch {
      // Warnings are not shown for a file that is refused, and this one may be the cause.
      guard let doubt = unread.firstDoubt else { throw error }
      throw TraceError(file: error.file, line: error.line, cause: "\(error.cause) (\(doubt))")
    }
    guard hasRead else {
      throw lines.error(nameHashes.isEmpty ? "there are no rows under the header" : "no row is a touch")
    }
    return nil
  }

  private mutating func nextTouches() throws(TraceError) -> [RowTouch]? {
    guard let rows = try nextRows() else { return nil }
    return try RowTouches.touches(of: rows, clock: layout.clock, lines: lines)
  }

  /// The rows of the next trace, or nil at the end of the file.
  private mutating func nextRows() throws(TraceError) -> [CSVRow]? {
    var parser = CSVRowParser(layout: layout, unitsPerPoint: unitsPerPoint ?? 1, lines: lines)
    var rows: [CSVRow] = []
    var first: CSVRecord?
    var firstTouch: CSVRecord?
    let lastColumn = layout.columns.max() ?? 0
    while let record = try nextRecord() {
      if record.cells.count <= lastColumn, lines.dropIfCutShort() { break }
      if let first, layout.trace.contains(where: { record[$0] != first[$0] }) {
        pending = record
        break
      }
      guard rows.count < TraceLimits.eventsInTrace * Device.fingerLimit else {
        throw lines.error("the trace has over a million events")
      }
      do {
        for column in layout.trace { _ = try parser.cell(column, of: record) }
        if let row = try parser.row(of: record) {
          rows.append(row)
          firstTouch = firstTouch ?? record
          unread.compare(record, to: firstTouch ?? record)
        }
        first = first ?? record
      } catch {
        guard endsMidCell(record), lines.dropIfCutShort() else { throw error }
      }
    }
    guard let first else { return nil }
    noteName(of: first)
    return rows
  }

  private mutating func nextRecord() throws(TraceError) -> CSVRecord? {
    if let record = pending.take() { return record }
    return try records.next()
  }

  private func endsMidCell(_ record: CSVRecord) -> Bool {
    let last = record.cells.count - 1
    return record[last].isEmpty || (layout.phase?.index == last && PhaseWord.isUnfinished(record[last]))
  }

  /// Names that take turns are those of fingers, or of a table that is not sorted.
  private mutating func noteName(of record: CSVRecord) {
    let name = layout.trace.map { record[$0] }
    if !nameHashes.insert(name.hashValue).inserted, let column = layout.trace.first {
      lines.warn(
        "a value of \"\(layout.header.names[column].text)\" comes back after another, and starts a new trace; "
          + "if the column names fingers, call it finger", line: record.line)
    }
  }

  private func trace(of touches: [RowTouch]) throws(TraceError) -> Trace {
    let events = try events(of: touches)
    let doubts = CSVDoubts(layout: layout, lines: lines)
    try doubts.checkTimes(of: touches, events: events)
    doubts.checkStrokes(of: touches)
    doubts.checkFingers(of: touches)
    doubts.checkFingerColumn(of: touches, events: events)
    let extent = events.extent
    if unitsPerPoint == nil { doubts.checkLengths(in: extent) }
    let landings = Frame(around: touches.filter { $0.touch.phase == .began }.map(\.touch.position))
    if landings.x < 0 || landings.y < 0 {
      lines.warn("a finger lands off the screen, where no view hears it", line: touches[0].line)
    }
    return Trace(device: Self.device(holding: extent), events: events)
  }

  /// Touches of different fingers at one time make one event.
  private func events(of touches: [RowTouch]) throws(TraceError) -> [TouchEvent] {
    var builder = TraceBuilder(lines: lines)
    var event = TouchEvent(time: touches[0].time, touches: [])
    var line = touches[0].line
    for next in touches {
      if next.time != event.time || event.touches.contains(where: { $0.finger == next.touch.finger })
        || event.touches.count > 2 * TraceLimits.fingers
      {
        try builder.append(event, line: line)
        guard next.time >= event.time else {
          throw lines.error(
            "time runs backwards from line \(line); sort the rows by time, or if another recording starts here, "
              + "tell the two apart in a column called trace", line: next.line)
        }
        event = TouchEvent(time: next.time, touches: [])
        line = next.line
      }
      event.touches.append(next.touch)
    }
    try builder.append(event, line: line)
    return builder.finish(line: line)
  }

  /// The file does not say what screen it is from, so the default one grows to hold it.
  private static func device(holding extent: Frame) -> Device {
    var device = Device.iPhone13Pro
    let corner = Point(x: max(0, extent.x + extent.width), y: max(0, extent.y + extent.height))
    if !device.screen.contains(corner) {
      device.name = "unknown"
      device.width = max(device.width, corner.x.rounded(.down) + 1)
      device.height = max(device.height, corner.y.rounded(.down) + 1)
    }
    return device
  }
}
