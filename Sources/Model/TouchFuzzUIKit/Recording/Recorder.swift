/// Writes what happens in a world into a transcript.
@MainActor
final class Recorder {
  /// An unowned reference lets a view that was removed die, and keeps any other object from getting its address.
  private struct Reservation {
    unowned let object: AnyObject
  }

  /// Most events make about so many entries.
  private static let entriesAnEvent: Int = 4

  /// What the virtual clock shows when the trace's shows zero.
  let uptimeAtZero: Double
  /// Something to do once the action with this entry has been handled.
  var pause: (entry: Int, body: () -> Void)?

  var transcript: Transcript = Transcript()
  let log: OutputLog
  let probe: UnsafeMutablePointer<Probe> = Probe.current
  /// Nil while the scene is built, when its objects are not ready to be read, and once the run is over.
  private(set) var world: World?
  private(set) var scene: Scene?
  /// Nil before the first touch.
  private(set) var screen: ScreenWatcher?
  /// Nil unless the trial asks for grips.
  private(set) var grips: GripWatcher?
  /// Nil unless the trial asks for side effects.
  private var sideEffects: SideEffectWatcher?
  private let attention: Attention
  /// The scene's, which are the first of the outputs.
  private var observations: [Scene.Observation] = []
  /// Of the participants, by their indices.
  private var identities: [ObjectIdentifier] = []
  private var reservations: [Reservation] = []
  private var recognizers: [(recognizer: UIGestureRecognizer, reader: PropertyReader)] = []

  var lastAction: Int = 0
  var lastReset: Int?
  /// For each of the transcript's calls.
  var argumentReaders: [(name: UnsafePointer<UInt8>, call: Int, reader: PropertyReader)] = []
  /// How many more questions the app says yes to. Nil if it always does.
  var yesesLeft: Int?
  /// The timers that a touch or an app call set going, and the turn that each fires in.
  var turnsOfTimers: [Int: Turn] = [:]
  let notesCallbacks: Bool
  /// Whether a person may read the transcript.
  private var isDescribed: Bool = false
  /// Entries and readings.
  private let mostRecords: Int

  init(uptimeAtZero: Double, trial: Trial) {
    self.uptimeAtZero = uptimeAtZero
    log = OutputLog(eventCount: trial.trace.events.count)
    mostRecords = RunLimits.records + RunLimits.recordsAnEvent * trial.trace.events.count
    notesCallbacks = trial.conditions.notesCallbacks
    attention = trial.conditions.attention
    yesesLeft = trial.conditions.firstRefusal > 0 ? trial.conditions.firstRefusal - 1 : nil
    transcript.entries.reserveCapacity(Self.entriesAnEvent * (trial.trace.events.count + 2))
  }

  /// Numbers the outputs and the recognizers in a fixed order, so that two runs' transcripts can be compared.
  func start(_ scene: Scene, in world: World, detail: Detail) {
    self.scene = scene
    self.world = world
    isDescribed = detail != .brief
    transcript.viewScrolls = scene.scrolls
    transcript.isJudgedByResponse = !scene.watched.isEmpty
    observations = scene.observations
    for observation in observations {
      let value = observation.read()
      let output = Output(
        name: observation.name, form: value.form, role: observation.role, initial: value.point)
      log.name(value, of: log.add(output))
    }
    meetRecognizers(under: world.window)
    if detail == .stepwise { Probe.onStep = { [unowned self] in glimpse() } }
  }

  /// Called just before the first touch. What the scene did as it appeared is no output.
  func watchScreen() {
    guard let scene, let world else { return }
    keepingMark { screen = ScreenWatcher(scene.watched, instances: scene.instances, in: world, log: log) }
    transcript.instances = scene.instances.compactMap(\.layer.shownFrame)
    if attention.contains(.grips), !scene.isAboutRecognizers, let screen {
      grips = GripWatcher(names: screen.names)
    }
    if attention.contains(.sideEffects), let screen {
      sideEffects = SideEffectWatcher(in: world, names: screen.names, log: log)
    }
    if isDescribed { describeTurn(at: nil) }
  }

  /// Notes what the trial wants to know of the screen as the run ends.
  func survey() {
    guard !attention.isEmpty, let scene, let world else { return }
    transcript.grips = grips.take()?.stop() ?? []
    if screen == nil { watchScreen() }
    guard let names = screen?.names else { return }
    if attention.contains(.rows) {
      transcript.rowParts = world.windows.flatMap { RowPart.all(under: $0, names: names) }
      transcript.hasGeneratedRows = !scene.lists.isEmpty
    }
    if attention.contains(.listeners) {
      transcript.listeners = ListenerSurvey(world: world, names: names, subject: scene.subjectView).listeners
    }
  }

  func stop() -> Transcript {
    Probe.onStep = nil
    transcript.properties =
      isDescribed ? (screen?.propertyNames ?? []) + observations.map(\.name) : []
    transcript.hasNewRows = screen?.rows.hasNewRows == true
    world = nil
    screen = nil
    sideEffects = nil
    pause = nil
    transcript.sites = SiteTable.sites
    transcript.outputs = log.outputs
    transcript.readings = log.readings
    return transcript
  }

  func tearDown() {
    scene.take()?.clear()
    observations = []
    recognizers = []
    grips = nil
  }

  func begin(_ turn: Turn, event: Int, at time: Double) {
    log.turn = turn
    log.event = event
    log.time = time
    log.site = nil
  }

  /// Lays out and draws after an event or a timer, and reads the outputs.
  func endTurn() {
    world?.commit()
    keepingMark {
      for index in recognizers.indices {
        recognizers[index].reader.read(computed: false, recognizers[index].recognizer._readOutputs)
      }
      readScene()
      if screen?.hasNews == true { screen?.read() }
    }
    sideEffects?.read()
    grips?.endTurn(log.turn, event: log.event)
    if isDescribed { describeTurn(at: log.time) }
    if transcript.entries.count + log.readings.count > mostRecords { Overrun.transcript.stop() }
  }

  private func describeTurn(at time: Double?) {
    transcript.addPrints(Probe.takePrinted?(), event: log.event, time: log.time)
    guard let world, let screen, scene?.isAboutRecognizers == false else { return }
    transcript.add(Snapshot(of: world.windows, at: time, names: screen.names))
  }

  func recordIdle(at time: Double) {
    log.time = time
    append(.idle)
    grips?.letGo(atRest: true)
    if let unseen = screen?.unseenOutputs, !unseen.isEmpty {
      transcript.unseenOutputs[transcript.entries.count - 1] = unseen
    }
  }

  // MARK: Outputs

  @inline(__always)
  func readScene() {
    for index in observations.indices { log.note(observations[index].read(), of: index) }
  }

  /// Reads all that an action of the recognizer carries.
  func readForAction(_ recognizer: UIGestureRecognizer) {
    _ = index(of: recognizer)
    let reader = recognizers.first { $0.recognizer === recognizer }?.reader
    keepingMark { reader?.read(computed: true, recognizer._readOutputs) }
  }

  private func glimpse() {
    let site = SiteTable.index(of: probe.pointee.mark)
    if let site, screen != nil, log.turn.isOfTouch, transcript.trail.count < mostRecords {
      transcript.trail.append(Footstep(site: site, event: log.event))
    }
    keepingMark {
      for (index, observation) in observations.enumerated() {
        log.glimpse(observation.read().point, of: index, madeAt: site)
      }
      screen?.glimpse(at: site)
    }
  }

  /// A getter is the user's code too, and is not to take the blame from what ran before it.
  @inline(__always)
  private func keepingMark(_ body: () -> Void) {
    let mark = probe.pointee.mark
    body()
    probe.pointee.mark = mark
  }

  /// The statement that is running or last ran. Readings that follow in this turn get it as their site.
  func currentSite() -> Site.Index? {
    let site = SiteTable.index(of: probe.pointee.mark)
    if site != nil { log.site = site }
    return site
  }

  // MARK: Participants

  private func meetRecognizers(under view: UIView) {
    for recognizer in view.gestureRecognizers ?? [] { _ = index(of: recognizer) }
    for subview in view.subviews { meetRecognizers(under: subview) }
  }

  @inline(__always)
  func index(of recognizer: UIGestureRecognizer) -> Int {
    identities.firstIndex(of: ObjectIdentifier(recognizer)) ?? meet(recognizer)
  }

  /// A helper that is on no view, and only has touches forwarded to it by hand, is no part of the scene.
  @inline(__always)
  func takesPart(_ recognizer: UIGestureRecognizer) -> Bool {
    isRecording && (identities.contains(ObjectIdentifier(recognizer)) || recognizer.view != nil)
  }

  /// Gives it its number, as an entry would.
  func note(_ recognizer: UIGestureRecognizer) { if takesPart(recognizer) { _ = index(of: recognizer) } }

  private func meet(_ recognizer: UIGestureRecognizer) -> Int {
    let type = _typeName(type(of: recognizer), qualified: false)
    var participant = Participant(kind: .recognizer, name: recognizer.name ?? type, type: type)
    let facts = recognizer._classFacts
    participant.declaration = SiteTable.index(of: facts?.declaration)
    participant.isObserver = recognizer.isObserver
    participant.settlesByItself = recognizer.isScrollViewPan
    if recognizer.isScrollViewPan {
      participant.scrollAxis = (recognizer.view as? UIScrollView)?.axisWithRoom
    }
    participant.handler = recognizer.isOfSwiftUI ? recognizer.name : recognizer.firstAction?.description
    participant.framework = recognizer.isOfSwiftUI ? SwiftUIProfile.framework : nil
    participant.realTimeAPI = facts?.realTimeAPI
    let index = add(participant, for: recognizer)
    let reader = PropertyReader(.stated, owner: index, into: log)
    recognizers.append((recognizer, reader))
    keepingMark { reader.read(computed: false, isFirstLook: true, recognizer._readOutputs) }
    return index
  }

  func index(of responder: UIResponder) -> Int {
    if let index = identities.firstIndex(of: ObjectIdentifier(responder)) { return index }
    let type = _typeName(type(of: responder), qualified: false)
    return add(Participant(kind: .responder, name: type, type: type), for: responder)
  }

  private func add(_ participant: Participant, for object: AnyObject) -> Int {
    transcript.participants.append(participant)
    reservations.append(Reservation(object: object))
    identities.append(ObjectIdentifier(object))
    return identities.count - 1
  }

  // MARK: Entries

  var isRecording: Bool { world != nil }

  func append(_ kind: Entry.Kind, _ recognizer: UIGestureRecognizer, site: Site.Index? = nil) {
    guard isRecording else { return }
    let known = identities.firstIndex(of: ObjectIdentifier(recognizer))
    guard known != nil || recognizer.view != nil else { return }
    append(
      kind, participant: known ?? meet(recognizer), state: RecognizerState(recognizer.modelState), site: site)
  }

  @inline(__always)
  func append(
    _ kind: Entry.Kind, participant: Int = Entry.nobody, state: RecognizerState = .possible,
    site: Site.Index? = nil
  ) {
    guard isRecording else { return }
    var entry = Entry(
      kind: kind, participant: participant, state: state, event: log.event, time: log.time, site: site,
      readingCount: log.readings.count)
    entry.turn = log.turn
    transcript.entries.append(entry)
  }
}
