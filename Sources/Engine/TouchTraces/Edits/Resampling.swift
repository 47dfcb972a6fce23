extension Trace {
  /// Frames a second of the grid that every rate takes its frames from.
  package static let finestRate: Int = 240

  /// The same motion at another rate, with each finger going straight from one of its samples to the next.
  ///
  /// Landings and lifts keep their times, so that only the moves differ between rates. `phase` picks which of
  /// the grid's frames are taken.
  package func resampled(at rate: Int, phase: Int) -> Trace {
    var trace = Trace(device: device, events: [])
    trace.device.rate = Double(rate)
    var waiting = fingerPaths[...]
    var down: [FingerPath] = []
    let grid = PixelGrid(of: device)
    var frame = phase + 1
    var frameTime: Double { events[0].time + Double(frame) / Double(Self.finestRate) }

    for event in events where !event.isOnlyMoves {
      while frameTime < event.time {
        let moves = down.compactMap { $0.move(at: frameTime, on: grid) }
        if !moves.isEmpty { trace.events.append(TouchEvent(time: frameTime, touches: moves)) }
        frame += Self.finestRate / rate
      }
      var changes: [Touch] = []
      for var touch in event.touches where touch.phase != .moved {
        if touch.phase == .began { down.append(waiting.removeFirst()) }
        guard let slot = down.firstIndex(where: { $0.finger == touch.finger }) else { continue }
        touch.position = down[slot].reported
        if touch.phase.isFinal { touch.position = grid.snapped(touch.position + down[slot].liftOffset) }
        changes.append(touch)
        if touch.phase.isFinal { down.remove(at: slot) }
      }
      trace.events.append(TouchEvent(time: event.time, touches: changes))
    }
    return trace
  }

  /// In order of landing.
  private var fingerPaths: [FingerPath] {
    var paths: [FingerPath] = []
    for event in events {
      for touch in event.touches {
        if touch.phase == .began { paths.append(FingerPath(finger: touch.finger, reported: touch.position)) }
        guard let index = paths.lastIndex(where: { $0.finger == touch.finger }) else { continue }
        paths[index].add(touch, at: event.time)
      }
    }
    return paths
  }
}

/// One finger's samples from its landing to its lift.
private final class FingerPath {
  let finger: Int
  /// Where the new trace last had the finger.
  var reported: Point
  /// From the last move to the lift. No move covers it, at any rate.
  private(set) var liftOffset: Point = .zero
  private var samples: [(time: Double, touch: Touch)] = []
  /// The sample that the new trace is going on from.
  private var current: Int = 0

  init(finger: Int, reported: Point) {
    self.finger = finger
    self.reported = reported
  }

  func add(_ touch: Touch, at time: Double) {
    var touch = touch
    if touch.phase.isFinal, let last = samples.last {
      liftOffset = touch.position - last.touch.position
      touch.position = last.touch.position
    }
    samples.append((time, touch))
  }

  /// Nil if the finger is still on the pixel where it was last reported.
  func move(at time: Double, on grid: PixelGrid) -> Touch? {
    while current + 2 < samples.count, samples[current + 1].time <= time { current += 1 }
    guard current + 1 < samples.count else { return nil }
    let (from, to) = (samples[current], samples[current + 1])
    guard to.time > from.time else { return nil }
    let share = min(1, (time - from.time) / (to.time - from.time))
    let position = grid.snapped(from.touch.position + (to.touch.position - from.touch.position) * share)
    guard position != reported else { return nil }
    reported = position
    var move = Touch(finger: finger, phase: .moved, position: position)
    move.force = from.touch.force
    move.tilt = from.touch.tilt
    return move
  }
}
