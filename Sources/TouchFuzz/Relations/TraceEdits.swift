import TouchGenerators
import TouchTraces

// The traces that checks derive from the one that was played.
extension Trace {
  /// What one event does to the fingers.
  struct Step {
    /// The furthest that any moved.
    var distance: Double
    var changesFingers: Bool
    /// How many are down afterwards.
    var fingers: Int
  }

  var steps: [Step] {
    var validator = TraceValidator()
    return events.map { event in
      let distance = event.touches.reduce(0.0) { most, touch in
        max(
          most,
          validator.down.first { $0.finger == touch.finger }.map { (touch.position - $0.position).length }
            ?? 0)
      }
      _ = validator.accept(event)
      return Step(distance: distance, changesFingers: !event.isOnlyMoves, fingers: validator.down.count)
    }
  }

  func fingers(after event: Int) -> [(finger: Int, position: Point)] {
    var validator = TraceValidator()
    for event in events.prefix(event + 1) { _ = validator.accept(event) }
    return validator.down
  }

  package func mappingPositions(snaps: Bool = true, _ transform: (Point) -> Point) -> Trace {
    var trace = self
    for index in events.indices {
      for slot in events[index].touches.indices {
        let position = transform(events[index].touches[slot].position)
        trace.events[index].touches[slot].position = snaps ? device.snapped(position) : position
      }
      for slot in events[index].coalesced.indices {
        let position = transform(events[index].coalesced[slot].position)
        trace.events[index].coalesced[slot].position = snaps ? device.snapped(position) : position
      }
    }
    return trace
  }

  package func slowed(by factor: Double) -> Trace {
    var trace = self
    for index in events.indices {
      trace.events[index].time = events[0].time + (events[index].time - events[0].time) * factor
      for slot in events[index].coalesced.indices { trace.events[index].coalesced[slot].age *= factor }
    }
    return trace
  }

  /// The gesture a fifth slower, faster, smaller and larger, and turned a little either way. Every threshold has
  /// a thin band in which anything tips the result, and a difference that survives all these is not in one.
  var neighbours: [Trace] {
    let origin = events[0].touches[0].position
    return [slowed(by: 1.25), slowed(by: 1 / 1.2)]
      + [0.8, 1.2].map { size in mappingPositions { origin + ($0 - origin) * size } }
      + [0.1, -0.1].map { angle in mappingPositions { origin + ($0 - origin).turned(by: angle) } }
  }

  /// Points: the standard deviation of an ordinary screen's noise.
  private static let jitter: Double = 0.3

  /// With noise on every move. `seed` picks the noise.
  func jittered(seed: Int) -> Trace {
    let stream = RandomStream(seed: 0, index: seed)
    var (trace, last) = (self, [Int: Point]())
    for index in events.indices {
      for (slot, touch) in events[index].touches.enumerated() {
        let noise = Point(x: stream.gaussian(Self.jitter), y: stream.gaussian(Self.jitter))
        let position =
          touch.phase.isFinal ? last[touch.finger] ?? touch.position : device.snapped(touch.position + noise)
        (trace.events[index].touches[slot].position, last[touch.finger]) = (position, position)
      }
    }
    return trace
  }

  /// With a zero-length move after each landing and after some other events, as changes of force cause.
  func withZeroLengthMoves(seed: Int) -> Trace {
    let stream = RandomStream(seed: 1, index: seed)
    var (trace, validator) = (Trace(device: device, events: []), TraceValidator())
    for (index, event) in events.enumerated() {
      _ = validator.accept(event)
      trace.events.append(event)
      guard index + 1 < events.count, !validator.down.isEmpty, !event.isOnlyMoves || stream.bernoulli(0.2)
      else { continue }
      let time = event.time + min((events[index + 1].time - event.time) / 2, 1 / device.rate)
      let touches = validator.down.map { Touch(finger: $0.finger, phase: .moved, position: $0.position) }
      trace.events.append(TouchEvent(time: time, touches: touches))
    }
    return trace
  }

  /// Frames a second of the grid that every rate takes its frames from.
  static let finestRate: Int = 240

  /// The same motion at another rate, with each finger going straight from one of its samples to the next.
  ///
  /// Landings and lifts keep their times, so that only the moves differ between rates. `phase` picks which of
  /// the grid's frames are taken.
  func resampled(at rate: Int, phase: Int) -> Trace {
    var paths: [Int: [(time: Double, position: Point)]] = [:]
    var trace = Trace(device: device, events: [])
    trace.device.rate = Double(rate)
    var (path, pathOfTouch) = ([Int: Int](), [[Int]]())
    for event in events {
      pathOfTouch.append(
        event.touches.map { touch in
          if touch.phase == .began { path[touch.finger] = paths.count }
          let index = path[touch.finger] ?? 0
          paths[index, default: []].append((event.time, touch.position))
          return index
        })
    }
    var down: [(finger: Int, path: ArraySlice<(time: Double, position: Point)>, reported: Point)] = []
    var frame = phase + 1
    for (event, indices) in zip(events, pathOfTouch) where !event.isOnlyMoves {
      let stride = Self.finestRate / rate
      while case let time = events[0].time + Double(frame) / Double(Self.finestRate), time < event.time {
        var moves: [Touch] = []
        for index in down.indices {
          while down[index].path.count > 2, down[index].path[down[index].path.startIndex + 1].time <= time {
            down[index].path.removeFirst()
          }
          let (from, to) = (down[index].path[down[index].path.startIndex], down[index].path.dropFirst().first)
          guard let to, to.time > from.time else { continue }
          let position = device.snapped(
            from.position + (to.position - from.position) * min(1, (time - from.time) / (to.time - from.time))
          )
          if position != down[index].reported {
            moves.append(Touch(finger: down[index].finger, phase: .moved, position: position))
          }
          down[index].reported = position
        }
        if !moves.isEmpty { trace.events.append(TouchEvent(time: time, touches: moves)) }
        frame += stride
      }
      var changes: [Touch] = []
      for (touch, index) in zip(event.touches, indices) where touch.phase != .moved {
        if touch.phase == .began { down.append((touch.finger, (paths[index] ?? [])[...], touch.position)) }
        guard let slot = down.firstIndex(where: { $0.finger == touch.finger }) else { continue }
        changes.append(Touch(finger: touch.finger, phase: touch.phase, position: down[slot].reported))
        if touch.phase.isFinal { down.remove(at: slot) }
      }
      trace.events.append(TouchEvent(time: event.time, touches: changes))
    }
    return trace
  }

  /// Whether it is one short gesture that nothing cancels. Only those are varied in speed and size.
  var isOneGesture: Bool {
    guard let first = events.first, let last = events.last, last.time - first.time < Transcript.idleTime
    else { return false }
    return !events.contains { $0.touches[0].phase == .cancelled } && last.touches.allSatisfy(\.phase.isFinal)
  }
}
