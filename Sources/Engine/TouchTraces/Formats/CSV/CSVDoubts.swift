/// Looks in a trace for signs that the file means something else than was read: another unit, more strokes or
/// more fingers.
struct CSVDoubts {
  let layout: CSVLayout
  let lines: LineReader

  // All of these are guessed.
  /// Seconds. Where the usual step of a touch is this long, times may well be milliseconds.
  private static let slowStep: Double = 4
  /// Seconds. Where moves come this far apart, times may well be milliseconds, or the numbers of frames.
  private static let slowFrame: Double = 1
  /// Seconds. No screen is this slow, so such times are in other units.
  private static let slowestFrame: Double = 2
  /// With fewer events, a slow move may be a pause.
  private static let fewestEventsForRate: Int = 5
  /// Seconds. No screen is this fast, so such times are in days or the like.
  private static let fastestFrame: Double = 1e-5
  /// Rows of a trace for each time that they have. With more, the clock has lost its fractions.
  private static let mostRowsAtOneTime: Int = 3
  /// Seconds without a row, after which a finger may be another one, wherever it is.
  private static let longSilence: Double = 1
  /// Seconds without a row, after which a finger that leaps may be another one.
  private static let shortSilence: Double = 0.1
  /// Seconds without a row, after which a finger that leaps may be another one, however slow the other rows are.
  private static let pauseBetweenTaps: Double = 0.25
  /// Points between two rows.
  private static let leap: Double = 50
  /// A silence is at least so many of the trace's shortest step.
  private static let stepsInSilence: Double = 5

  private var timeName: String { layout.header.names[layout.time.index].text }

  /// `touches` make up `events`.
  func checkTimes(of touches: [RowTouch], events: [TouchEvent]) throws(TraceError) {
    let line = touches[0].line
    let advice = "name the unit of \"\(timeName)\" by calling it t_s, t_ms, t_us or t_ns"
    if events.count >= Self.fewestEventsForRate, let frame = events.frameTime {
      let gap = frame < Self.fastestFrame ? "microseconds" : "\(frame.text(decimals: 1)) seconds"
      let isImpossible = frame >= Self.slowestFrame || frame < Self.fastestFrame
      if isImpossible, !layout.header.isOurOwn {
        throw lines.error("moves come \(gap) apart; \(advice)", line: line)
      }
    }
    if layout.clock.basis != .name, isSlow(touches, events: events) {
      lines.warn("touches last for many seconds with few rows; if that is wrong, \(advice)", line: line)
    }
    if layout.clock.basis == .platform, layout.header.names[layout.time.index].stem != "eventtime" {
      lines.warn(
        "\"\(timeName)\" was read as milliseconds, which Android and the web count", line: layout.header.line)
    }
    let times = touches.compactMap { $0.touch.finger == touches[0].touch.finger ? $0.time : nil }
    let instants = 1 + zip(times, times.dropFirst()).count { $0 != $1 }
    // A spreadsheet turns every time since 1970 into the same 1.7E+12.
    let standsStill = instants == 1 && (times.count > 2 || layout.clock.basis == .calendar)
    if standsStill || times.count > instants * Self.mostRowsAtOneTime {
      lines.warn(
        "most rows have the time of the row before, so speeds are wrong; save \"\(timeName)\" with all its digits",
        line: line)
    }
  }

  private func isSlow(_ touches: [RowTouch], events: [TouchEvent]) -> Bool {
    if events.count >= Self.fewestEventsForRate, let frame = events.frameTime {
      return frame >= Self.slowFrame
    }
    return Self.steps(of: touches).median ?? 0 >= Self.slowStep
  }

  /// With no phases, strokes that reuse a finger's number are joined.
  func checkStrokes(of touches: [RowTouch]) {
    guard layout.phase == nil else { return }
    let shortestStep = Self.steps(of: touches).min() ?? 0
    let pause = min(max(Self.shortSilence, shortestStep * Self.stepsInSilence), Self.pauseBetweenTaps)
    var last: [Int: RowTouch] = [:]
    for current in touches {
      guard let previous = last.updateValue(current, forKey: current.touch.finger) else { continue }
      let silence = current.time - previous.time
      let distance = (current.touch.position - previous.touch.position).length
      let isLeap = distance >= Self.leap && silence >= pause
      if isLeap || (silence >= Self.longSilence && current.touch.phase == .moved) {
        lines.warn(
          "a finger comes back after a pause, and was read as staying down; if it lifted, add a column called "
            + "phase or trace", line: current.line)
      }
    }
  }

  /// Two fingers that are read as one leap back and forth.
  func checkFingers(of touches: [RowTouch]) {
    guard layout.finger == nil, touches.count > 3 else { return }
    let positions = touches.map(\.touch.position)
    let isThereAndBack: (Int) -> Bool = { index in
      let there = (positions[index] - positions[index - 1]).length
      return there >= Self.leap && (positions[index] - positions[index - 2]).length < there / 2
        && touches[index].touch.phase != .began
        && touches[index].time - touches[index - 2].time < Self.shortSilence
    }
    if let index = (3..<touches.count).first(where: { isThereAndBack($0 - 1) && isThereAndBack($0) }) {
      lines.warn(
        "the rows leap between two places, and were read as one finger; for two, add a column called finger",
        line: touches[index - 2].line)
    }
  }

  /// A column called `touch` or `contact` may say with 1 and 0 whether the only finger is down.
  func checkFingerColumn(of touches: [RowTouch], events: [TouchEvent]) {
    guard layout.phase == nil, let name = layout.finger.map({ layout.header.names[$0] }),
      ["touch", "contact"].contains(name.stem), Set(touches.map(\.touch.finger)) == [0, 1],
      events.allSatisfy({ $0.touches.count == 1 })
    else { return }
    lines.warn(
      "\"\(name.text)\" was read as naming two fingers; if it says whether one is down, call it pressed",
      line: layout.header.line)
  }

  /// For a file that is read with no scale.
  func checkLengths(in extent: Frame) {
    let name = layout.header.names[layout.x.index]
    let corner = Point(x: extent.x + extent.width, y: extent.y + extent.height)
    let cause: String
    if name.unit == .foreignLength, !ColumnVocabulary.webPositions.contains(name.stem) {
      cause = "\"\(name.text)\" is not in points"
    } else if name.unit == nil, layout.phase?.isAndroid == true, !Device.iPhone13Pro.screen.contains(corner) {
      cause = "Android gives positions in pixels"
    } else if name.unit == nil, (0..<1).contains(corner.x), (0..<1).contains(corner.y), corner != .zero {
      cause = "positions below 1 look like shares of the screen"
    } else {
      return
    }
    lines.warn(
      "\(cause), and each unit was taken for a point; say how many make a point with --scale",
      line: layout.header.line)
  }

  /// The seconds between each finger's rows while it is down, leaving out equal times.
  private static func steps(of touches: [RowTouch]) -> [Double] {
    var last: [Int: Double] = [:]
    return touches.compactMap { current in
      guard let previous = last.updateValue(current.time, forKey: current.touch.finger) else { return nil }
      return current.touch.phase != .began && current.time > previous ? current.time - previous : nil
    }
  }
}
