/// Where the subject has got to, and what it has reached. In a worker the probe lies in shared memory, so it
/// outlives a crash.
package struct Probe {
  /// The statement that adapted code last started.
  package var mark: SourceMark?
  /// Nil where nothing is tracked.
  package var tracker: UnsafeMutablePointer<Tracker>?
  /// Grows whenever the subject returns to the harness. If it stands still, a callback has not returned.
  package var heartbeat: Int = 0
  /// Whether the subject may be running. What happens at other times is not its fault.
  package var isPlaying: Bool = false
  package var isBuilt: Bool = false
  /// Whether what is played is a trial that a check asked for, beside the one that is being judged.
  package var isControl: Bool = false
  /// Whether `onStep` is called between statements.
  var isStepping: Bool = false
  /// How many events have been handed to the subject, and how many of those it has returned from.
  package var eventsStarted: Int = 0
  package var eventsFinished: Int = 0
  /// The same for the app's calls.
  package var appCallsStarted: Int = 0
  package var appCallsFinished: Int = 0
  /// How many adapted functions are running, one inside another.
  package var depth: Int = 0
  /// For the first few of those, the statement that called each.
  private var callers: InlineArray<24, SourceMark?> = InlineArray(repeating: nil)
  /// Whether a statement was left out that touch code could miss.
  package var lacksSetUp: Bool = false
  /// Whether a class has had plain views put in its outlets.
  package var lacksNib: Bool = false
  /// The function that was entered at `runawayDepth`. Unlike the place where the stack ends, it is repeatable.
  package var runaway: SourceMark?
  /// Set by the watchdog when a callback is slow to return.
  package var isWatchingLoops: Bool = false
  /// The outermost loop that went round while watched: those inside it may well be finite.
  package var loop: SourceMark?
  private var loopDepth: Int = 0
  /// The literal of the spoiling gap at which the worker ended.
  package var gap: UnsafePointer<UInt8>?
  package var passedGaps: PassedGaps = PassedGaps()
  /// The limit at which the worker ended.
  package var overrun: Overrun?
  /// Whether the worker is to play no more runs, for what the earlier ones have left in it.
  package var isWorn: Bool = false
  /// How many runs this process has started.
  package var runsStarted: Int = 0
  /// Whether a parent will read the probe if this process ends.
  package var isInWorker: Bool = false

  static let runawayDepth: Int = 1000

  package init(tracker: UnsafeMutablePointer<Tracker>? = nil) { self.tracker = tracker }

  /// A lazy global would be checked by a call, in every statement of the subject.
  nonisolated(unsafe) private static var storage: UnsafeMutablePointer<Probe>?

  package static var current: UnsafeMutablePointer<Probe> {
    @inline(__always) get { storage ?? allocate() }
    set { storage = newValue }
  }

  /// Called between any two statements, for as long as it is set.
  nonisolated(unsafe) package static var onStep: (() -> Void)? {
    didSet { current.pointee.isStepping = onStep != nil }
  }

  /// Gives what the subject has printed since it was last called. Nil where that is not kept.
  nonisolated(unsafe) package static var takePrinted: (() -> String)?

  @inline(never)
  private static func allocate() -> UnsafeMutablePointer<Probe> {
    let probe = UnsafeMutablePointer<Probe>.allocate(capacity: 1)
    probe.initialize(to: Probe())
    storage = probe
    return probe
  }

  /// Called as a run starts.
  package static func rewind() {
    let before = current.pointee
    current.pointee = Probe(tracker: before.tracker)
    current.pointee.isControl = before.isControl
    current.pointee.isInWorker = before.isInWorker
    current.pointee.heartbeat = before.heartbeat &+ 1
    current.pointee.runsStarted = before.runsStarted &+ 1
    current.pointee.isPlaying = true
  }

  /// Runs a user's code outside a run, such as a property, so that a trap or a hang in it is a finding too.
  package static func watching<Result>(_ body: () throws -> Result) rethrows -> Result {
    beat()
    let wasPlaying = current.pointee.isPlaying
    current.pointee.isPlaying = true
    defer { current.pointee.isPlaying = wasPlaying }
    return try body()
  }

  /// Called as the harness hands control to the subject.
  package static func beat(at mark: SourceMark? = nil) {
    let probe = current
    probe.pointee.heartbeat &+= 1
    probe.pointee.mark = mark
  }

  /// What `onStep` calls is adapted code too, and must not step again.
  static func step() {
    current.pointee.isStepping = false
    onStep?()
    current.pointee.isStepping = true
  }

  /// The statements that are running, innermost first.
  package var runningMarks: [SourceMark] {
    ([mark] + (0..<max(0, min(depth, callers.count))).reversed().map { callers[$0] }).compactMap { $0 }
  }

  @inline(__always)
  mutating func noteCaller(_ caller: SourceMark?) {
    if callers.indices.contains(depth) { callers[depth] = caller }
  }

  /// The marked statement is a loop that has gone round.
  mutating func noteLoop() {
    if let loop, let mark, (loopDepth, loop.line) <= (depth, mark.line) { return }
    loop = mark
    loopDepth = depth
  }
}
