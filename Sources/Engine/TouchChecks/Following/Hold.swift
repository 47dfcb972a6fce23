import TouchTraces
import TouchTranscripts

/// A drag from rest on a view that follows the finger in plain gestures. The run only raises a suspicion, and straight drags from the
/// same landing decide.
struct Hold {
  let drag: Drag
  let follower: Follower
  /// Whether it is only in other surroundings that the view follows.
  let followsOnlyElsewhere: Bool

  var name: String { drag.grip.name }
  var landing: Int { drag.grip.landing }
}

/// A straight drag in place of a hold's own, and what the same view made of it.
struct Retrial {
  let hold: Hold
  let straight: StraightDrag
  let trial: Trial
  let played: Transcript
  let drag: Drag

  var heading: Point { straight.heading }
  /// Points along the heading, in each move after the one with which the view sets out.
  var progress: [Double] { drag.grip.steps[drag.span].map { $0.along(heading) } }

  /// The first reading of something on the screen that one of its moves made.
  func reading(inMove move: Int) -> Reading? {
    let readings = played.readings.filter { $0.event == drag.grip.landing + 1 + move && $0.site != nil }
    return readings.first { played.outputs[$0.output].quantity == .length } ?? readings.first
  }
}

extension CheckContext {
  /// Those of the topmost views come first, and before them those that a property holds, whose names their author knows.
  var holds: [Hold] {
    guard !transcript.grips.isEmpty, !transcript.hasRefusal else { return [] }
    let starts = transcript.stretches.map(\.events.lowerBound)
    let grips = transcript.grips.reversed().filter { starts.contains($0.landing) }
    let isHeld = { (grip: Grip) in grip.name.first?.isLowercase == true }
    return (grips.filter(isHeld) + grips.filter { !isHeld($0) }).compactMap { grip in
      let own = normal.followers[grip.name]
      return (own ?? normalElsewhere?.followers[grip.name]).map {
        Hold(drag: Drag(grip, in: trace), follower: $0, followsOnlyElsewhere: own == nil)
      }
    }
  }

  /// Nil if the view does not move then. With `isFresh`, the gestures before the hold are left out.
  func retry(_ hold: Hold, with straight: StraightDrag, isFresh: Bool = false, shiftedBy shift: Point = .zero)
    throws
    -> Retrial?
  {
    var start = trial
    start.trace.events[hold.landing].touches[0].position = landingPoint(of: hold) + shift
    var control = start.replacingGesture(at: hold.landing, by: straight).attending(to: .grips)
    if isFresh { control = control.alone(from: hold.landing) }
    let played = try play(control)
    return played.grips.last { $0.name == hold.name && $0.landing == (isFresh ? 0 : hold.landing) }.map {
      Retrial(
        hold: hold, straight: straight, trial: control, played: played, drag: Drag($0, in: control.trace))
    }
  }

  func landingPoint(of hold: Hold) -> Point { trace.events[hold.landing].touches[0].position }

  /// Blames the statement that moved the view in one of a retrial's moves. If there is none, the framework did.
  mutating func report(_ fault: Fault, inMove move: Int, of retrial: Retrial, _ deed: String) -> Bool {
    guard let reading = retrial.reading(inMove: move) else { return false }
    let name = retrial.hold.name
    // Nobody knows the views that SwiftUI makes, so theirs go by the state.
    let states = retrial.played.readings.filter { $0.event == reading.event }.map {
      retrial.played.outputs[$0.output]
    }
    .filter { $0.state != nil }
    let title =
      (states.first { $0.quantity == nil && $0.isNumeric } ?? states.first)?.state.map {
        "the view that \($0) moves"
      }
      ?? name
    let event = min(reading.event, trace.events.count - 1)
    report(fault, at: retrial.played[reading.site], event: event, "\(title) \(deed)") { $0.matter = name }
    return true
  }
}
