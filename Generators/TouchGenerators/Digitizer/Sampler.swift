import TouchTraces

/// Turns motions, one after another, into a digitizer's events.
struct Sampler {
  private(set) var events: [TouchEvent] = []

  private struct Finger {
    let id: Int
    let contact: Contact
    var truePosition: Point
    var reported: Point
  }

  private let digitizer: Digitizer
  private let stream: RandomStream
  private var down: [Finger] = []
  private var nextID: Int = 1

  /// Points within which two fingers read as one. Guessed.
  private static let mergeDistance: Double = 4
  /// The share of a frame that the clock can be out by, so that frames never change places.
  private static let largestJitter: Double = 0.3
  /// Seconds from the last frame to a cancellation, which is an event of its own.
  private static let cancellationDelay: Double = 0.001

  init(_ digitizer: Digitizer) {
    self.digitizer = digitizer
    stream = RandomStream(seed: digitizer.seed)
  }

  mutating func sample(_ motion: Motion, after pause: Double) {
    var waiting = Array(motion.contacts.sorted { $0.landing < $1.landing }.reversed())
    guard let start = waiting.last?.landing else { return }
    let offset = (events.last.map { $0.time + pause } ?? 0) - start
    let period = 1 / digitizer.device.rate
    let cancellation = motion.cancellation ?? .infinity
    events.reserveCapacity(events.count + Int(motion.duration / period) + 2)

    var frame = 0.0
    while !waiting.isEmpty || !down.isEmpty {
      let jitter = frame == 0 || digitizer.jitter == 0 ? 0 : stream.gaussian(digitizer.jitter)
      let time = start + (frame + min(max(-Self.largestJitter, jitter), Self.largestJitter)) * period
      let isCancelled = time >= cancellation
      var touches = moves(at: time, lifts: !isCancelled)
      while let contact = waiting.last, contact.landing <= time {
        waiting.removeLast()
        // A finger that lifts in this event still counts. The screen never sees one beyond its limit.
        if down.count + touches.count(where: { $0.phase == .ended }) < Device.fingerLimit {
          touches.append(land(contact, at: time))
        }
      }
      emit(touches, at: time + offset)
      if isCancelled {
        let cancelled = down.map { Touch(finger: $0.id, phase: .cancelled, position: $0.reported) }
        emit(cancelled, at: time + offset + Self.cancellationDelay)
        down.removeAll()
        return
      }
      frame += 1
      if down.isEmpty, let next = waiting.last {
        frame = max(frame, ((next.landing - start) / period).rounded(.down))
      }
    }
  }

  private mutating func moves(at time: Double, lifts: Bool) -> [Touch] {
    var touches: [Touch] = []
    var index = 0
    while index < down.count {
      let (id, before) = (down[index].id, down[index].reported)
      if lifts, down[index].contact.lift <= time - 1 / digitizer.device.rate || hasArrived(index, at: time) {
        touches.append(Touch(finger: id, phase: .ended, position: before))
        down.remove(at: index)
        continue
      }
      let position = down[index].contact.position(min(time, down[index].contact.lift))
      // A resting finger gets no noise, so it sends nothing.
      if position != down[index].truePosition {
        down[index].truePosition = position
        down[index].reported = reading(of: position + noise(), among: index)
      }
      // Most code that jumps when the fingers change does so on the next move, so one is sure to follow.
      let followsChange = digitizer.zeroLengthMoves > 0 && events.last?.isOnlyMoves == false
      if down[index].reported != before || followsChange || happens(digitizer.zeroLengthMoves) {
        touches.append(Touch(finger: id, phase: .moved, position: down[index].reported))
      }
      index += 1
    }
    return touches
  }

  /// Whether a finger is due to lift and has no movement left to report.
  private func hasArrived(_ index: Int, at time: Double) -> Bool {
    let lift = down[index].contact.lift
    return lift <= time && down[index].contact.position(lift) == down[index].truePosition
  }

  private mutating func land(_ contact: Contact, at time: Double) -> Touch {
    let position = contact.position(min(time, contact.lift))
    let finger = Finger(
      id: nextID, contact: contact, truePosition: position, reported: reading(of: position, among: down.count)
    )
    down.append(finger)
    nextID += 1
    return Touch(finger: finger.id, phase: .began, position: finger.reported)
  }

  /// The pixel for `position`, given the first `count` fingers that are down.
  private func reading(of position: Point, among count: Int) -> Point {
    if digitizer.mergesCloseFingers,
      let other = down[..<count].first(where: { ($0.reported - position).length < Self.mergeDistance })
    {
      return other.reported
    }
    return digitizer.device.snapped(position)
  }

  private func noise() -> Point {
    digitizer.noise > 0
      ? Point(x: stream.gaussian(digitizer.noise), y: stream.gaussian(digitizer.noise)) : .zero
  }

  private func happens(_ probability: Double) -> Bool { probability > 0 && stream.bernoulli(probability) }

  private mutating func emit(_ touches: [Touch], at time: Double) {
    guard !touches.isEmpty else { return }
    var stamp = (time * 1e6).rounded() / 1e6
    // Only neighbouring frames share a stamp: no clock is out by the length of a rest.
    if let last = events.last?.time, stamp - last < 2 / digitizer.device.rate,
      happens(digitizer.equalTimestamps)
    {
      stamp = last
    }
    events.append(TouchEvent(time: stamp, touches: touches))
  }
}
