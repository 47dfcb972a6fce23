/// A touch, and the row that it comes from.
struct RowTouch {
  var touch: Touch
  /// In seconds.
  var time: Double
  var line: Int
}

/// Works out the touches that the rows of one trace stand for.
struct RowTouches {
  private let rows: [CSVRow]
  private let clock: CSVClock
  private let lines: LineReader
  /// For each row, the next row of its finger.
  private var nextRow: [Int?]
  /// For each row, whether the next thing that its finger does, other than to move, is to lift.
  private var leadsToLift: [Bool]
  private var down: [Int: Point] = [:]
  private var touches: [RowTouch] = []

  static func touches(of rows: [CSVRow], clock: CSVClock, lines: LineReader) throws(TraceError) -> [RowTouch]
  {
    var worker = RowTouches(rows: rows, clock: clock, lines: lines)
    var start = 0
    while start < rows.count {
      let event = worker.event(startingAt: start)
      try worker.add(event: event)
      start = event.upperBound
    }
    return worker.touches
  }

  private init(rows: [CSVRow], clock: CSVClock, lines: LineReader) {
    self.rows = rows
    self.clock = clock
    self.lines = lines
    nextRow = Array(repeating: nil, count: rows.count)
    leadsToLift = Array(repeating: false, count: rows.count)
    touches.reserveCapacity(rows.count + 1)
    var later: [Int: Int] = [:]
    for index in rows.indices.reversed() {
      guard let next = later.updateValue(index, forKey: rows[index].finger) else { continue }
      nextRow[index] = next
      let meaning = rows[next].word?.meaning
      leadsToLift[index] =
        meaning == .ended || meaning == .cancelled || (meaning == .moved && leadsToLift[next])
    }
  }

  /// The rows with one time and one word, each of another finger. A logger writes such rows for a single event.
  private func event(startingAt start: Int) -> Range<Int> {
    var end = start + 1
    while end < rows.count, end - start < TraceLimits.fingers, rows[end].time == rows[start].time,
      rows[end].word == rows[start].word,
      !rows[start..<end].contains(where: { $0.finger == rows[end].finger })
    {
      end += 1
    }
    return start..<end
  }

  private mutating func add(event: Range<Int>) throws(TraceError) {
    let word = rows[event.lowerBound].word
    let bystanders = try bystanders(in: event)
    for index in event {
      let row = rows[index]
      let isDown = down[row.finger] != nil
      switch bystanders.contains(index) ? .stationary : word?.meaning {
      case nil: try addWithoutPhase(row, isLast: nextRow[index] == nil)
      case .began: try add(.began, row)
      case .moved where !isDown && word?.mayHover == true && !leadsToLift[index]: passOverHover(row)
      case .moved: try add(.moved, row)
      case .stationary: if !isDown || down[row.finger] != row.position { try add(.moved, row) }
      case .ended: try add(.ended, row)
      case .cancelled: try add(.cancelled, row)
      case .pressed: try add(isDown ? .moved : .began, row)
      case .released: if isDown { try add(.ended, row) } else { passOverHover(row) }
      case .noTouch: break
      }
    }
  }

  /// A finger lands at its first row and lifts at its last. A last step that is too long for a lift is a move too.
  private mutating func addWithoutPhase(_ row: CSVRow, isLast: Bool) throws(TraceError) {
    if let previous = down[row.finger], let position = row.position {
      let isLiftAlone = isLast && (position - previous).length <= Device.longestLiftOffset
      if !isLiftAlone { try add(.moved, row) }
    } else {
      try add(.began, row)
    }
    if isLast { try add(.ended, row) }
  }

  /// The rows of fingers that stay down, where a logger writes one finger's landing or lift beside them all.
  private func bystanders(in event: Range<Int>) throws(TraceError) -> [Int] {
    guard event.count > 1, let word = rows[event.lowerBound].word else { return [] }
    let resting = event.filter { down[rows[$0].finger] != nil }
    if word.meaning == .began { return resting.count < event.count ? resting : [] }
    guard word.isPointerUp, resting.count == down.count else { return [] }
    if let index = word.pointerIndex, index < event.count {
      return event.filter { $0 != event.lowerBound + index }
    }
    let staying = event.filter { nextRow[$0].map { rows[$0].word?.meaning != .began } ?? false }
    guard staying.count == event.count - 1 || (staying.isEmpty && !word.isAndroid) else {
      throw lines.error(
        "the rows do not show which finger lifts; log its index, as in ACTION_POINTER_UP(1)",
        line: rows[event.lowerBound].line)
    }
    return staying
  }

  private func passOverHover(_ row: CSVRow) {
    lines.warn("rows of a pointer that is not down were left out", line: row.line)
  }

  private mutating func add(_ phase: Touch.Phase, _ row: CSVRow) throws(TraceError) {
    guard let position = row.position ?? down[row.finger] else {
      throw lines.error("x and y are missing, and finger \(row.finger) is not down", line: row.line)
    }
    if row.position == nil {
      lines.warn("a lift has no position, so the finger lifts where it was last seen", line: row.line)
    }
    if phase == .began, down[row.finger] != nil {
      throw lines.error(
        "finger \(row.finger) lands while it is down; a lift is missing, or a column called finger to tell "
          + "the fingers apart", line: row.line)
    }
    down[row.finger] = phase.isFinal ? nil : position
    let touch = Touch(finger: row.finger, phase: phase, position: position)
    touches.append(RowTouch(touch: touch, time: clock.seconds(row.time, start: rows[0].time), line: row.line))
  }
}
