import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Leap

/// A step of the fingers over which an output may have leapt.
enum Passage {
  /// The move in this event.
  case move(Int)
  /// Events in which fingers land or lift. Before them and after, the fingers are nudged by so many points.
  case fingerChange(ClosedRange<Int>, nudge: Point)
}

/// What an output does over a passage that has been cut fine. This is the one detector of a leap: whatever is continuous then changes
/// little in each part, however high its gain, and a leap stays as large as it was.
struct Course {
  let output: Output
  let control: Trial
  let played: Transcript
  /// The event before the first part, and then the one that ends each.
  let marks: [Int]
  /// The output's value at each of those.
  let values: [Point?]

  /// One for each part.
  var changes: [Point] {
    zip(values, values.dropFirst()).map { old, new in
      guard let old, let new else { return .zero }
      // A view that is turned through its half turn reads as a whole turn less, and looks no different.
      return output.quantity == .angle
        ? Point(x: (new.x - old.x).remainder(dividingBy: 2 * .pi), y: 0) : new - old
    }
  }

  var leap: Leap? { leap(among: changes) }

  /// Of an output that is itself a step, such as a turn since the last event.
  var leapOfStep: Leap? { leap(among: values.dropFirst().map { $0 ?? .zero }) }

  var glides: Bool { played.glides(output, in: marks[0]...marks[marks.count - 1]) }

  private func leap(among changes: [Point]) -> Leap? {
    guard let part = changes.indices.max(by: { changes[$0].length < changes[$1].length }) else { return nil }
    let leap = Leap(course: self, changes: changes, part: part)
    return leap.size > leap.pace * Limits.timesItsNeighbours ? leap : nil
  }
}

/// The part of a course in which the output changes far more than in those either side.
struct Leap {
  let course: Course
  let changes: [Point]
  let part: Int

  var output: Output { course.output }
  var change: Point { changes[part] }
  var size: Double { change.length }
  var before: Point { part > 0 ? changes[part - 1] : .zero }
  var after: Point { part + 1 < changes.count ? changes[part + 1] : .zero }
  /// How far the output goes in a part when it does not leap.
  var pace: Double { max(before.length, after.length) }
  /// An index into the control's events.
  var event: Int { course.marks[part + 1] }
}

extension CheckContext {
  func course(of output: Output, over passage: Passage, shiftedBy shift: Point = .zero) throws -> Course {
    let (events, marks) = trace.cut(passage)
    let control = trial.stopping(after: events).shifted(by: shift)
    let played = try play(control)
    // A handler may clear a recognizer's output, so that is read as the action carries it.
    let samples = output.owner == nil ? nil : played.samples(of: output.key)
    let values = marks.map { mark in
      samples.map { $0.last { $0.event <= mark }?.value } ?? played.value(of: output, afterEvent: mark)
    }
    return Course(output: output, control: control, played: played, marks: marks, values: values)
  }

  /// Two thumbs, rows or instances that make one call take turns at its arguments.
  func hasSeveralCallers(of output: Output) -> Bool {
    output.source == .argument && trace.hasSeveralFingersAtOnce
      && Set(transcript.entries.lazy.filter(\.isReturnFromUserCode).map(\.participant)).count > 1
  }

  /// Whether the output has other values round a leap when the whole hand is a little elsewhere, by `slack` or more. It then only
  /// reports where the fingers are, and may leap with them.
  func goesByPlace(_ leap: Leap, at events: [Int], shift: Point, slack: Double) throws -> Bool {
    let shifted = try play(leap.course.control.shifted(by: shift))
    return events.contains { event in
      guard let one = leap.course.played.value(of: leap.output, afterEvent: event),
        let other = shifted.value(of: leap.output, afterEvent: event)
      else { return true }
      return (one - other).length >= slack
    }
  }
}

extension Trace {
  fileprivate func cut(_ passage: Passage) -> (events: [TouchEvent], marks: [Int]) {
    switch passage {
    case .move(let event):
      return (events[..<event] + cutting(moveAt: event), Array(event - 1..<event + Limits.parts))
    case .fingerChange(let changes, let nudge):
      var hand = Continuation(self, through: changes.lowerBound - 1)
      var marks = [hand.nudge(by: nudge), hand.nudge(by: nudge)]
      for event in events[changes] where !event.isOnlyMoves { hand.changeFingers(as: event) }
      // The leap may only come with the first move.
      marks += hand.fingers.isEmpty ? [hand.lastEvent] : [hand.nudge(by: nudge), hand.nudge(by: nudge)]
      return (hand.events, marks)
    }
  }

  /// The move at `event`, as many even moves in the same time.
  private func cutting(moveAt event: Int) -> [TouchEvent] {
    let move = events[event]
    let startTime = events[event - 1].time
    let fingers = fingers(after: event - 1)
    return (1...Limits.parts).map { part in
      let share = Double(part) / Double(Limits.parts)
      let touches = move.touches.map { touch in
        let start = fingers.first { $0.finger == touch.finger }?.position ?? touch.position
        return Touch(finger: touch.finger, phase: .moved, position: start + (touch.position - start) * share)
      }
      return TouchEvent(time: startTime + (move.time - startTime) * share, touches: touches)
    }
  }
}

extension Transcript {
  /// How an event changed an output of another run.
  func step(of output: Output, at event: Int) -> Point {
    guard let before = value(of: output, afterEvent: event - 1),
      let after = value(of: output, afterEvent: event)
    else { return .zero }
    return after - before
  }

  /// Whether it belongs to a view that is hidden at rest, in a run that shows and hides nothing.
  func neverShows(_ output: Int) -> Bool {
    unseenOutputs.values.contains { $0.contains(output) }
      && !outputs.contains { $0.quantity == .state || $0.quantity == .opacity }
  }
}

extension Output {
  func jump(from old: Point, to new: Point, _ occasion: String) -> String {
    "\(title) jumps from \(text(of: old)) to \(text(of: new)) \(occasion)"
  }
}
