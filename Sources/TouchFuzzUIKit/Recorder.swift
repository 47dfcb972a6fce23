/// Writes what the dispatcher and the clock report into a transcript.
@MainActor
final class Recorder: _OutputSink {
  private(set) var transcript: Transcript = Transcript()
  /// What the virtual clock shows when the trace's shows zero.
  let uptimeAtZero: Double

  /// Something to do once the action with this entry has been handled.
  var pause: (entry: Int, body: () -> Void)?

  private let scene: Scene
  private let probe: UnsafeMutablePointer<Probe> = Probe.current
  private var event: Int = -1
  private var time: Double = 0
  /// For each output, the address of its name, which is a literal.
  private var outputKeys: [(name: UnsafePointer<UInt8>?, recognizer: Int)] = []
  private var recognizerBeingRead: Int = 0
  private var lastAction: Int = 0
  private var lastReset: Int = 0
  private var recognizers: [UIGestureRecognizer] = []
  /// The same, to search with no references counted.
  private var identities: [ObjectIdentifier] = []
  private var isIdle: Bool = false
  private var sceneOutputCount: Int = 0

  init(_ scene: Scene, uptimeAtZero: Double, expectedEvents: Int) {
    (self.scene, self.uptimeAtZero) = (scene, uptimeAtZero)
    super.init()
    transcript.entries.reserveCapacity(4 * expectedEvents + 8)
  }

  /// Numbers the outputs and the recognizers in a fixed order, so that two runs' transcripts can be compared.
  func meetScene() {
    transcript.outputs = scene.observations.map(\.output)
    sceneOutputCount = scene.observations.count
    outputKeys = scene.observations.map { _ in (nil, -1) }
    transcript.initialReadings = scene.observations.enumerated().map { Reading(output: $0, value: $1.read()) }
    transcript.viewScrolls = scene.scrolls
    meetRecognizers(under: scene.window)
  }

  private func meetRecognizers(under view: UIView) {
    for recognizer in view.gestureRecognizers ?? [] { _ = index(of: recognizer) }
    for subview in view.subviews { meetRecognizers(under: subview) }
  }

  func begin(event: Int, at time: Double) { (self.event, self.time) = (event, time) }

  func recordIdle(at time: Double) {
    self.time = time
    let first = Int32(transcript.idleReadings.count)
    isIdle = true
    for (index, recognizer) in recognizers.enumerated() { read(recognizer, index: index, computed: false) }
    isIdle = false
    append(.idle(readings: first..<Int32(transcript.idleReadings.count)))
  }

  override func record(_ name: StaticString, x: Double, y: Double?) {
    let key = (name: Optional(name.utf8Start), recognizer: recognizerBeingRead)
    let output = outputKeys.firstIndex { $0 == key } ?? outputKeys.count
    if output == outputKeys.count {
      outputKeys.append(key)
      transcript.outputs.append(
        Output(
          name: name.description, recognizer: key.recognizer, isScalar: y == nil, role: Self.role(of: name)))
    }
    let reading = Reading(output: output, value: Point(x: x, y: y ?? 0))
    if readsComputed {
      transcript.readings.append(reading)
    } else if isIdle {
      transcript.idleReadings.append(reading)
    } else {
      transcript.initialReadings.append(reading)
    }
  }

  /// Guessing is slow, and the names are few.
  private static var roles: [UnsafePointer<UInt8>: OutputRole?] = [:]

  private static func role(of name: StaticString) -> OutputRole? {
    if let known = roles[name.utf8Start] { return known }
    let role = OutputRole(guessedFrom: name.description)
    roles[name.utf8Start] = .some(role)
    return role
  }

  @inline(__always)
  private func index(of recognizer: UIGestureRecognizer) -> Int {
    identities.firstIndex(of: ObjectIdentifier(recognizer)) ?? meet(recognizer)
  }

  private func meet(_ recognizer: UIGestureRecognizer) -> Int {
    let (index, facts) = (transcript.recognizers.count, recognizer._classFacts)
    recognizers.append(recognizer)
    identities.append(ObjectIdentifier(recognizer))
    transcript.recognizers.append(
      Transcript.Recognizer(
        name: recognizer.name ?? _typeName(type(of: recognizer), qualified: false),
        declaration: facts?.declaration,
        isObserver: recognizer.isObserver, realTimeAPI: facts?.realTimeAPI))
    read(recognizer, index: index, computed: false)
    return index
  }

  private func read(_ recognizer: UIGestureRecognizer, index: Int, computed: Bool) {
    let mark = probe.pointee.mark
    (recognizerBeingRead, readsComputed) = (index, computed)
    recognizer.readOutputs(into: self)
    probe.pointee.mark = mark
  }

  private func append(_ kind: Transcript.Entry.Kind, _ recognizer: UIGestureRecognizer, marked: Bool = false)
  {
    // What happens while the scene is built is no part of the run, and its objects are not ready to be read.
    guard probe.pointee.isBuilt else { return }
    append(kind, index: index(of: recognizer), state: RecognizerState(recognizer.modelState), marked: marked)
  }

  @inline(__always)
  private func append(
    _ kind: Transcript.Entry.Kind, index: Int = -1, state: RecognizerState = .possible, marked: Bool = false
  ) {
    guard probe.pointee.isBuilt else { return }
    let entry = Transcript.Entry(
      kind: kind, recognizer: index, state: state, event: event, time: time,
      mark: marked ? probe.pointee.mark : nil)
    transcript.entries.append(entry)
  }
}

extension Recorder: DispatchObserver {
  func willDeliver(_ phase: UITouch.Phase, to recognizer: UIGestureRecognizer) {
    append(.delivered(Touch.Phase(phase)), recognizer)
    if phase == .ended, Tracker.isGuiding { Tracker.noteLift { recognizer._readCounters() } }
  }

  func didDeliver(_ phase: UITouch.Phase, to recognizer: UIGestureRecognizer, fingers: Int) {
    append(.returned(Touch.Phase(phase), fingers: Int32(fingers)), recognizer, marked: true)
    if Tracker.isGuiding { recognizer._readCounters() }
  }

  func didAssign(
    _ recognizer: UIGestureRecognizer, from: UIGestureRecognizer.State, to: UIGestureRecognizer.State
  ) {
    append(.assigned(from: RecognizerState(from), to: RecognizerState(to)), recognizer, marked: true)
  }

  func didImposeState(on recognizer: UIGestureRecognizer) { append(.imposed, recognizer) }

  func willSendAction(_ recognizer: UIGestureRecognizer) {
    let (index, first) = (index(of: recognizer), Int32(transcript.readings.count))
    read(recognizer, index: index, computed: true)
    append(.action(readings: first..<Int32(transcript.readings.count)), recognizer)
    lastAction = transcript.entries.count - 1
  }

  /// A recognizer's outputs are read before the handlers, which may reset them. The scene's are what the
  /// handlers made of them.
  func didSendAction(_ recognizer: UIGestureRecognizer) {
    if sceneOutputCount > 0, case .action(let range) = transcript.entries[lastAction].kind {
      for (index, observation) in scene.observations.enumerated() where index < sceneOutputCount {
        transcript.readings.append(Reading(output: index, value: observation.read()))
      }
      transcript.entries[lastAction].kind = .action(
        readings: range.lowerBound..<Int32(transcript.readings.count))
    }
    if let pause, pause.entry == lastAction { pause.body() }
  }

  func willReset(_ recognizer: UIGestureRecognizer) {
    append(.reset, recognizer)
    lastReset = transcript.entries.count - 1
  }

  func didReset() {
    if Tracker.isGuiding { Tracker.current?.pointee.startAttempt() }
    guard transcript.entries.indices.contains(lastReset) else { return }
    (transcript.entries[lastReset].state, transcript.entries[lastReset].mark) = (
      .possible, probe.pointee.mark
    )
  }

  func didIgnoreAllTouches(_ recognizer: UIGestureRecognizer) { append(.ignoredAllTouches, recognizer) }

  func didWait(_ recognizer: UIGestureRecognizer, for other: UIGestureRecognizer) {
    append(.waited(for: Int32(index(of: other))), recognizer)
  }
}

extension Recorder: ClockObserver {
  func didSchedule(timer: Int) { append(.scheduled(timer: Int32(truncatingIfNeeded: timer)), marked: true) }

  func willFire(timer: Int) {
    time = VirtualClock.shared.now - uptimeAtZero
    append(.fired(timer: Int32(truncatingIfNeeded: timer)))
  }

  func didFire(timer: Int) {
    for poll in scene.polled { poll() }
    TouchDispatcher.current?.finishTurn()
    append(.firingEnded)
  }
}
