import TouchTraces

/// Turns motions, one after another, into a digitizer's events.
///
/// It and its fingers are classes, since a structure would be copied whole for each call in a frame.
final class Sampler {
  private(set) var events: [TouchEvent] = []

  private final class Finger {
    let id: Int
    let isPencil: Bool
    let landing: Double
    let lift: Double
    let path: (Double) -> Point
    /// Where its motion ends.
    let destination: Point
    var truePosition: Point
    var reported: Point
    /// Points that it must go before its first move is reported. Zero from then on.
    var slop: Double = 0
    /// Nil where the screen cannot tell.
    var press: Press?
    var force: Float?
    /// The last step that was reported, and when that was.
    var lastMove: (step: Point, time: Double)?

    init(id: Int, isPencil: Bool, of contact: Contact, landingAt time: Double) {
      self.id = id
      self.isPencil = isPencil
      landing = time
      lift = contact.lift
      path = contact.position
      destination = contact.position(contact.lift)
      truePosition = contact.position(min(time, contact.lift))
      reported = truePosition
    }

    /// Whether it is due to lift and has no movement left to report.
    func hasArrived(at time: Double) -> Bool { lift <= time && destination == truePosition }
  }

  private let digitizer: Digitizer
  private let grid: PixelGrid
  private let stream: RandomStream
  /// How often a move of less than a pixel is reported all the same.
  private let repeats: Double
  private var down: [Finger] = []
  private var didChangeFingers: Bool = false
  private var nextID: Int = 1
  /// The readings to a frame, of which the last is delivered, for a finger and for a Pencil.
  private let readings: (finger: Int, pencil: Int)
  private var coalesced: [TouchEvent.Sample] = []

  /// Points within which two fingers read as one. Guessed.
  private static let mergeDistance: Double = 4
  /// The share of a frame that the clock can be out by, so that frames never change places.
  private static let largestJitter: Double = 0.3
  /// The share of a step that a reading can be early or late by, so that a finger never seems to turn back.
  private static let largestLag: Double = 0.5
  /// No screen reads more often than this in a frame.
  private static let mostReadings: Double = 16
  /// Seconds from the last frame to a cancellation, which is an event of its own.
  private static let cancellationDelay: Double = 0.001

  init(_ digitizer: Digitizer) {
    self.digitizer = digitizer
    grid = PixelGrid(of: digitizer.device)
    repeats = digitizer.page?.repeats ?? 0
    stream = RandomStream(seed: digitizer.seed)
    func count(at samplingRate: Double) -> Int {
      Int(min(Self.mostReadings, max(1, samplingRate / digitizer.device.rate)))
    }
    readings = (count(at: digitizer.device.samplingRate), count(at: Pencil.samplingRate))
  }

  func sample(_ motion: Motion, after pause: Double) {
    var waiting = Array(motion.contacts.sorted { $0.landing < $1.landing }.reversed())
    guard let start = waiting.last?.landing else { return }
    let offset = (events.last.map { $0.time + pause } ?? 0) - start
    let period = 1 / digitizer.device.rate
    let cancellation = motion.cancellation ?? .infinity
    events.reserveCapacity(events.count + Int(motion.duration / period) + 2)

    var frame = 0.0
    var previous = start
    while !waiting.isEmpty || !down.isEmpty {
      let jitter = frame == 0 || digitizer.jitter == 0 ? 0 : stream.gaussian(digitizer.jitter)
      var time = start + (frame + min(max(-Self.largestJitter, jitter), Self.largestJitter)) * period
      if let page = digitizer.page, frame > 0 {
        let lift = down.filter { $0.hasArrived(at: time) }.map(\.lift).min()
        time = page.time(ofFrame: time, after: previous, lift: lift)
      }
      let isCancelled = time >= cancellation
      var touches = moves(at: time, since: previous, lifts: !isCancelled)
      previous = time
      while !waiting.isEmpty, waiting[waiting.count - 1].landing <= time {
        let contact = waiting.removeLast()
        // A finger that lifts in this event still counts. The screen never sees one beyond its limit.
        if down.count + touches.count(where: { $0.phase == .ended }) < Device.fingerLimit {
          touches.append(land(contact, at: time, isAlone: down.isEmpty && touches.isEmpty))
        }
      }
      emit(touches, at: time + offset)
      if isCancelled {
        let cancelled = down.map { Touch(finger: $0.id, phase: .cancelled, position: $0.reported) }
        emit(cancelled, at: time + offset + Self.cancellationDelay)
        down = []
        return
      }
      // A stall must not hide a landing.
      frame +=
        digitizer.page?.frames(after: frame, rate: digitizer.device.rate, mayStall: waiting.isEmpty, stream)
        ?? 1
      if down.isEmpty, let next = waiting.last {
        frame = max(frame, ((next.landing - start) / period).rounded(.down))
      }
    }
  }

  private func moves(at time: Double, since previous: Double, lifts: Bool) -> [Touch] {
    var touches: [Touch] = []
    // One scan reads every finger, so they are all early or late together.
    let lag =
      digitizer.lag > 0 ? min(max(-Self.largestLag, stream.gaussian(digitizer.lag)), Self.largestLag) : 0
    var index = 0
    while index < down.count {
      let finger = down[index]
      if lifts, finger.lift <= previous || finger.hasArrived(at: time) {
        touches.append(Touch(finger: finger.id, phase: .ended, position: liftPosition(of: finger)))
        down.remove(at: index)
        continue
      }
      if follow(finger, at: index, from: previous, to: time, lag: lag) {
        // Many frames have nothing to report, and need no memory.
        if touches.isEmpty { touches.reserveCapacity(down.count - index) }
        touches.append(touch(of: finger, .moved, at: time))
      }
      index += 1
    }
    return touches
  }

  /// Takes a finger on to the frame at `time`. Returns whether a move is reported for it.
  @inline(__always)
  private func follow(_ finger: Finger, at index: Int, from previous: Double, to time: Double, lag: Double)
    -> Bool
  {
    let before = finger.reported
    let position = finger.path(min(time, finger.lift))
    // A resting finger gets no noise, so it sends nothing.
    var isReported = false
    if position != finger.truePosition {
      let step = time < finger.lift ? position - finger.truePosition : .zero
      finger.truePosition = position
      if finger.slop > 0, (position - before).length >= finger.slop { finger.slop = 0 }
      if finger.slop == 0 {
        finger.reported = reading(of: position + step * lag + noise(), among: index)
        isReported = happens(repeats)
      }
    }
    if finger.reported != before {
      // The screen keeps to itself what it read before a finger's first move.
      if finger.lastMove != nil || finger.isPencil || digitizer.apple == nil {
        coalesce(finger, from: previous, to: time)
      }
      finger.lastMove = (finger.reported - before, time)
      isReported = true
    }
    if let force = finger.press?.force(after: time - finger.landing), force != finger.force {
      finger.force = force
      isReported = true
    }
    // Most code that jumps when the fingers change does so on the next move, so one is sure to follow.
    return isReported || didChangeFingers || happens(digitizer.zeroLengthMoves)
  }

  @inline(__always)
  private func touch(of finger: Finger, _ phase: Touch.Phase, at time: Double) -> Touch {
    var touch = Touch(finger: finger.id, phase: phase, position: finger.reported)
    touch.force = finger.force
    if finger.isPencil { touch.tilt = digitizer.pencil?.tilt(after: time - finger.landing) }
    return touch
  }

  private func liftPosition(of finger: Finger) -> Point {
    guard let apple = digitizer.apple, !finger.isPencil, let (step, time) = finger.lastMove else {
      return finger.reported
    }
    let offset = apple.liftOffset(after: step, restingFor: finger.lift - time, stream)
    return grid.snapped(finger.reported + offset)
  }

  /// Keeps the readings of one finger that fall between two frames.
  @inline(__always)
  private func coalesce(_ finger: Finger, from previous: Double, to time: Double) {
    let count = finger.isPencil ? readings.pencil : readings.finger
    for reading in 1..<count {
      let age = ((time - previous) * Double(count - reading) / Double(count) * 1e6).rounded() / 1e6
      let position = finger.path(min(time - age, finger.lift)) + noise()
      coalesced.append(TouchEvent.Sample(finger: finger.id, age: age, position: grid.snapped(position)))
    }
  }

  private func land(_ contact: Contact, at time: Double, isAlone: Bool) -> Touch {
    let finger = Finger(
      id: nextID, isPencil: digitizer.pencil != nil && isAlone, of: contact, landingAt: time)
    finger.reported = reading(of: finger.truePosition, among: down.count)
    if !finger.isPencil { finger.slop = digitizer.page?.slop ?? digitizer.apple?.slop ?? 0 }
    finger.press = finger.isPencil ? digitizer.pencil?.press : digitizer.press
    finger.force = finger.press?.force(after: 0)
    down.append(finger)
    nextID += 1
    return touch(of: finger, .began, at: time)
  }

  /// The pixel for `position`, given the first `count` fingers that are down.
  @inline(__always)
  private func reading(of position: Point, among count: Int) -> Point {
    if digitizer.mergesCloseFingers,
      let other = down[..<count].first(where: { ($0.reported - position).length < Self.mergeDistance })
    {
      return other.reported
    }
    return grid.snapped(position)
  }

  private func noise() -> Point {
    digitizer.noise > 0
      ? Point(x: stream.gaussian(digitizer.noise), y: stream.gaussian(digitizer.noise)) : .zero
  }

  private func happens(_ probability: Double) -> Bool { probability > 0 && stream.bernoulli(probability) }

  @inline(__always)
  private func emit(_ touches: [Touch], at time: Double) {
    guard !touches.isEmpty else { return }
    let ticks = digitizer.page == nil ? 1e6 : PageDelivery.ticksInSecond
    var stamp = Double(Int(time * ticks + 0.5)) / ticks
    // Only neighbouring frames share a stamp: no clock is out by the length of a rest.
    if digitizer.equalTimestamps > 0, let last = events.last?.time, stamp - last < 2 / digitizer.device.rate,
      happens(digitizer.equalTimestamps)
    {
      stamp = last
    }
    var event = TouchEvent(time: stamp, touches: touches)
    if !coalesced.isEmpty {
      // No reading may seem older than the event before.
      let gap = stamp - (events.last?.time ?? 0)
      event.coalesced = coalesced.filter { $0.age < gap }.sorted { $0.age > $1.age }
      coalesced.removeAll(keepingCapacity: true)
    }
    didChangeFingers = digitizer.zeroLengthMoves > 0 && !event.isOnlyMoves
    events.append(event)
  }
}
