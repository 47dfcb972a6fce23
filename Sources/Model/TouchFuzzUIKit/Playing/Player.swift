/// Plays one trial at a fresh scene, on virtual time, and keeps the scene until it is torn down.
@MainActor
final class Player<Value>: Instance {
  /// Virtual seconds from building the scene to the first touch. No app is touched as it appears.
  private static var lead: Double { 2 }
  /// Virtual seconds more in another situation, for the animations of its calls.
  private static var leadOfCalls: Double { 3 }

  let subject: Subject<Value>
  private(set) var value: Value?
  private let trial: Trial
  private let recorder: Recorder
  private var world: World?
  private let firstTouchUptime: Double
  private var appCallsMade: Int = 0

  init(_ trial: Trial, at subject: Subject<Value>) {
    self.trial = trial
    self.subject = subject
    let origin = trial.conditions.origin ?? trial.trace.events.first?.time ?? 0
    firstTouchUptime =
      VirtualClock.startUptime + Self.lead + (trial.conditions.situation.isDefault ? 0 : Self.leadOfCalls)
    recorder = Recorder(uptimeAtZero: firstTouchUptime - origin, trial: trial)
  }

  /// `look` is called when the action that becomes the transcript's entry `pause` has been handled.
  func play(detail: Detail, pausingAt pause: Int? = nil, _ look: ((Value) -> Void)? = nil) -> Transcript {
    for state in appStates { state.beginRun() }
    let device = trial.trace.device
    let screen = Screen(
      size: CGSize(width: device.width, height: device.height), scale: device.scale,
      sensesForce: device.sensesForce)
    let world = World(screen: screen, conditions: ModelConditions(trial.conditions), observer: recorder)
    self.world = world
    world.begin()
    let scene = Scene(
      in: world.window, size: subject.size(on: device), offers: Offers(for: trial),
      firstTouchUptime: firstTouchUptime)
    scene.build = subject.build
    // It is built first, so that the calls that are kept for later are those of the subject itself.
    let second = scene.surround().map { (scene: $0, value: subject.build($0)) }
    let value = subject.build(scene)
    if let second {
      scene.kept += [second.scene, second.value]
      scene.instances = [scene.view, second.scene.view]
    }
    self.value = value
    if let pause, let look { recorder.pause = (pause, { look(value) }) }
    world.commit()
    recorder.start(scene, in: world, detail: detail)
    if !scene.offers.openingCalls.isEmpty {
      VirtualClock.shared.advance(to: VirtualClock.startUptime + Self.lead)
      for call in scene.offers.openingCalls { scene.makeCall(call) }
      world.commit()
    }
    if !scene.isAboutRecognizers { VirtualClock.shared.advance(to: firstTouchUptime) }
    Probe.current.pointee.isBuilt = true
    deliverEvents(through: world.dispatcher, to: scene)
    let misuse = world.misuse.map { Misuse($0.message, at: SiteTable.index(of: $0.mark), event: $0.event) }
    recorder.survey()
    var transcript = recorder.stop()
    transcript.misuse = misuse
    transcript.offers = scene.offers.listed
    transcript.lacksSetUp = Probe.current.pointee.lacksSetUp
    transcript.asksForPencil = world.asksForPencil
    let wantsTargets = detail != .brief || trial.conditions.attention.contains(.targets)
    if trial.trace.events.isEmpty || wantsTargets, !scene.isAboutRecognizers {
      transcript.targets = world.windows.flatMap(Target.all)
      transcript.hasNonFiniteFrame = world.windows.contains { $0.layer.hasNonFiniteFrame }
    }
    world.freeze()
    return transcript
  }

  /// The subject's `deinit`s run here.
  func tearDown() {
    Probe.watching {
      recorder.tearDown()
      value = nil
      world.take()?.end()
    }
    for state in appStates { state.endRun() }
    // What a `deinit` prints belongs to no run.
    _ = Probe.takePrinted?()
  }

  private func deliverEvents(through dispatcher: TouchDispatcher, to scene: Scene) {
    let events = trial.trace.events
    let clock = VirtualClock.shared
    let probe = Probe.current
    let hasAppCalls = !trial.conditions.appCalls.isEmpty
    let switchingOff = trial.conditions[.switchesRecognizersOff] ? trial.trace.middlesOfCancelledGestures : []
    var fingers = 0
    if events.isEmpty { return makeAppCallsAlone(in: scene) }
    for (index, event) in events.enumerated() {
      let uptime = recorder.uptimeAtZero + event.time
      clock.advance(to: uptime)
      if index == 0 { recorder.watchScreen() }
      recorder.begin(.event, event: index, at: event.time)
      if let grips = recorder.grips, let world { grips.willDeliver(event, at: index, in: world) }
      probe.pointee.eventsStarted += 1
      if trial.conditions.viewFollowsFinger {
        scene.view.frame.origin = (event.touches[0].position - events[0].touches[0].position).cgPoint
      }
      dispatcher.send(event, at: uptime)
      if switchingOff.contains(index) {
        scene.restartRecognizers()
        dispatcher.finishTurn()
      }
      recorder.endTurn()
      probe.pointee.eventsFinished += 1

      fingers += event.fingerChange
      let isLast = index + 1 == events.count
      let next = isLast ? .infinity : events[index + 1].time
      let latest =
        hasAppCalls
        ? makeAppCalls(after: event.time, before: next, in: scene, untilRest: fingers == 0) : event.time
      let comesToRest = isLast ? trial.conditions.settles : next - latest > Transcript.idleTime
      guard fingers == 0, comesToRest else { continue }
      let end = latest + Transcript.idleTime + (isLast ? trial.conditions.extraRest : 0)
      clock.advance(to: recorder.uptimeAtZero + end)
      recorder.recordIdle(at: end)
      let last = makeAppCalls(after: end, before: next, in: scene, untilRest: false)
      if isLast, last > end { clock.advance(to: recorder.uptimeAtZero + last + Transcript.idleTime) }
    }
  }

  private func makeAppCallsAlone(in scene: Scene) {
    guard !trial.conditions.appCalls.isEmpty else { return }
    recorder.watchScreen()
    let last = makeAppCalls(after: 0, before: .infinity, in: scene, untilRest: false)
    VirtualClock.shared.advance(to: recorder.uptimeAtZero + last + Transcript.idleTime)
  }

  /// With `untilRest`, it stops where the subject is left alone for long enough to rest. Returns the last call's time, or `start`.
  private func makeAppCalls(after start: Double, before end: Double, in scene: Scene, untilRest: Bool)
    -> Double
  {
    let calls = trial.conditions.appCalls
    var latest = start
    while appCallsMade < calls.count, calls[appCallsMade].time < end {
      let call = calls[appCallsMade]
      if untilRest, call.time - latest > Transcript.idleTime { break }
      latest = max(latest, call.time)
      VirtualClock.shared.advance(to: recorder.uptimeAtZero + latest)
      recorder.begin(.appCall, event: recorder.log.event, at: latest)
      recorder.append(.appCalled(Int32(appCallsMade)))
      Probe.beat()
      Probe.current.pointee.appCallsStarted += 1
      if let deed = scene.offers.appCalls[call.call] { scene.makeCall(deed) }
      world?.dispatcher.finishTurn()
      recorder.endTurn()
      Probe.current.pointee.appCallsFinished += 1
      appCallsMade += 1
    }
    return latest
  }
}

extension Trace {
  /// A recognizer is only switched off in these, where the checks expect a cancel.
  fileprivate var middlesOfCancelledGestures: [Int] {
    gestureRanges.filter { events[$0.upperBound - 1].touches[0].phase == .cancelled }.map {
      $0.lowerBound + ($0.count - 1) / 2
    }
  }
}

extension TouchDispatcher {
  fileprivate func send(_ event: TouchEvent, at uptime: Double) {
    for touch in event.touches {
      change(
        finger: touch.finger, phase: UITouch.Phase(touch.phase), position: touch.position.cgPoint,
        time: uptime)
      if touch.force != nil || touch.tilt != nil {
        press(
          finger: touch.finger, force: touch.force.map { CGFloat($0) },
          tilt: touch.tilt.map { (CGFloat($0.altitude), CGFloat($0.azimuth)) })
      }
    }
    for sample in event.coalesced {
      coalesce(finger: sample.finger, position: sample.position.cgPoint, time: uptime - sample.age)
    }
    sendEvent()
  }
}
