/// Reads a log of evemu's or `getevent`'s as one trace.
struct KernelLogReader: FormatReader {
  private typealias Axis = (low: Int, high: Int, resolution: Int)

  /// What came of one device's events.
  private struct Tracked {
    var frames: [(event: TouchEvent, line: Int)] = []
    var firstLines: [ContactTracker.Note: Int] = [:]
  }

  private let lines: LineReader
  private let dialect: KernelDialect
  private let unitsPerPoint: Double?
  private var axes: [KernelEvent.Code: Axis] = [:]
  private var isDone: Bool = false

  /// On an iPhone, about. Cited: 163 points an inch.
  private static let millimetresInPoint: Double = 25.4 / 163
  /// Devices that one log may hold.
  private static let mostDevices: Int = 64

  init(lines: LineReader, dialect: KernelDialect, unitsPerPoint: Double?) {
    self.lines = lines
    self.dialect = dialect
    self.unitsPerPoint = unitsPerPoint
  }

  mutating func next() throws(TraceError) -> StoredTrace? {
    guard !isDone else { return nil }
    isDone = true
    var frames = try readFrames()
    let first = frames[0]
    fillMissingAxes(in: &frames)
    let extent = frames.map(\.event).extent
    let (origin, size, scale) = screen(around: extent, line: first.line)
    var builder = TraceBuilder(lines: lines)
    for (event, line) in frames {
      let touches = event.touches.map {
        Touch(
          finger: $0.finger, phase: $0.phase,
          position: Point(x: ($0.position.x - origin.x) / scale, y: ($0.position.y - origin.y) / scale))
      }
      try builder.append(
        TouchEvent(time: ((event.time - first.event.time) * 1e6).rounded() / 1e6, touches: touches),
        line: line)
    }
    let events = builder.finish(line: lines.lineNumber)
    let device = Device(
      name: "recorded", width: (size.x / scale).rounded(.up), height: (size.y / scale).rounded(.up),
      scale: scale, rate: events.rate)
    return StoredTrace(trace: Trace(device: device, events: events), line: first.line)
  }

  /// Of the first device that a finger touches. There is at least one.
  private mutating func readFrames() throws(TraceError) -> [(event: TouchEvent, line: Int)] {
    let devices = try readEvents().values.map { events throws(TraceError) in try track(events) }
    let touched = devices.filter { !$0.frames.isEmpty }.sorted { $0.frames[0].line < $1.frames[0].line }
    guard let screen = touched.first else {
      let hasOthers = devices.contains { $0.firstLines[.hover] != nil || $0.firstLines[.palm] != nil }
      throw TraceError(
        file: lines.file, line: nil,
        cause: "no finger touches the screen in this recording"
          + (hasOthers ? "; it has only hovers or palms" : ""))
    }
    for (note, line) in screen.firstLines.sorted(by: {
      ($0.value, $0.key.warning) < ($1.value, $1.key.warning)
    }) {
      lines.warn(note.warning, line: line)
    }
    if touched.count > 1 {
      lines.warn("a second device is touched, and was left out", line: touched[1].frames[0].line)
    }
    return screen.frames
  }

  /// The events that bear on touches, for each device.
  private mutating func readEvents() throws(TraceError) -> [Substring: [(event: KernelEvent, line: Int)]] {
    var events: [Substring: [(event: KernelEvent, line: Int)]] = [:]
    while let line = try lines.nextUncommented() {
      switch dialect.parse(line) {
      case .axis(let code, let low, let high, let resolution): axes[code] = (low, high, resolution)
      case .other: continue
      case .broken(let cause):
        let error = lines.error(cause)
        guard !events.isEmpty, lines.dropIfCutShort() else { throw error }
      case .event(var event):
        guard event.code != nil else { continue }
        let device = event.device
        // The name is a part of its line, and would keep all of that in memory.
        event.device = ""
        events[device, default: []].append((event, lines.lineNumber))
        guard events.count <= Self.mostDevices else {
          throw lines.error("the log has more than \(Self.mostDevices) devices")
        }
      }
    }
    return events
  }

  private func track(_ events: [(event: KernelEvent, line: Int)]) throws(TraceError) -> Tracked {
    var tracker = ContactTracker(for: events.map(\.event))
    var tracked = Tracked()
    for (event, line) in events {
      guard let code = event.code else { continue }
      let touches = tracker.accept(code, value: event.value)
      while let note = tracker.notes.popLast() { tracked.firstLines[note] = tracked.firstLines[note] ?? line }
      guard !touches.isEmpty else { continue }
      guard tracked.frames.count < TraceLimits.eventsInTrace else {
        throw lines.error("the trace has over a million events", line: line)
      }
      tracked.frames.append((TouchEvent(time: event.time, touches: touches), line))
    }
    return tracked
  }

  /// The kernel sends only changes, so a value from before the recording may never be repeated. The finger's
  /// first known one stands in for it, or else the middle of the others.
  private func fillMissingAxes(in frames: inout [(event: TouchEvent, line: Int)]) {
    for (axis, name) in [(\Point.x, "an X"), (\Point.y, "a Y")] {
      let known = frames.flatMap(\.event.touches).filter { !$0.position[keyPath: axis].isNaN }
      let firsts = Dictionary(known.map { ($0.finger, $0.position[keyPath: axis]) }) { first, _ in first }
      let middle = (known.reduce(0) { $0 + $1.position[keyPath: axis] } / Double(max(1, known.count)))
        .rounded()
      for index in frames.indices {
        for (slot, touch) in frames[index].event.touches.enumerated()
        where touch.position[keyPath: axis].isNaN {
          lines.warn("a contact does not report \(name), so one was made up", line: frames[index].line)
          frames[index].event.touches[slot].position[keyPath: axis] = firsts[touch.finger] ?? middle
        }
      }
    }
  }

  /// In the device's units: the screen's corner and size, and how many make a point.
  private func screen(around extent: Frame, line: Int) -> (origin: Point, size: Point, scale: Double) {
    let x = axes[.contactX] ?? axes[.x]
    let y = axes[.contactY] ?? axes[.y]
    let origin = Point(x: min(Double(x?.low ?? 0), extent.x), y: min(Double(y?.low ?? 0), extent.y))
    let corner = Point(
      x: max(Double(x?.high ?? 0), extent.x + extent.width) + 1,
      y: max(Double(y?.high ?? 0), extent.y + extent.height) + 1)
    var size = corner - origin
    let phone = Device.iPhone13Pro
    let scale: Double
    if let unitsPerPoint {
      scale = unitsPerPoint
    } else if let resolution = x?.resolution, resolution > 0 {
      scale = Double(resolution) * Self.millimetresInPoint
    } else {
      let hasRanges = x != nil && y != nil
      scale = max(
        1, hasRanges ? min(size.x, size.y) / phone.width : (max(size.x, size.y) / phone.height).rounded(.up))
      let basis = hasRanges ? "the file gives no resolution" : "the file gives no ranges"
      lines.warn(
        "\(basis), so the scale of \(scale.text(decimals: 2)) units a point is a guess; set it with --scale",
        line: line)
    }
    if x == nil || y == nil {
      size = Point(x: max(size.x, phone.width * scale), y: max(size.y, phone.height * scale))
    }
    return (origin, size, scale)
  }
}

extension ContactTracker.Note {
  fileprivate var warning: String {
    switch self {
    case .beganMidGesture: "the recording begins mid-gesture, so a finger lands where it is first seen"
    case .hover: "a contact hovers, and was left out for as long as it does"
    case .palm: "a contact is a palm, so it was left out, or cancelled if it had landed as a finger"
    case .droppedEvents: "the kernel dropped events, so the fingers that were down are cancelled"
    }
  }
}
