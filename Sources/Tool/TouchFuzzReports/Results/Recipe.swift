import TouchTraces
import TouchTranscripts

/// One sentence that says how to play a trial with your own finger.
struct Recipe {
  /// What one finger has done since it was last told of.
  private struct Finger {
    let ordinal: Int
    let target: String
    let isPencil: Bool
    let landing: Double
    var position: Point
    var lastTime: Double
    /// Each straight part of its path, with the seconds that it took.
    var legs: [(way: Point, seconds: Double)] = []
    /// Seconds from its landing to its first move.
    var wait: Double?
    var isTold: Bool = false
  }

  /// Points. A finger that goes less far has only been put down.
  private static let shortestDrag: Double = 10
  /// Seconds after which a touch is a long press, and within which a gesture follows another at once.
  private static let longPress: Double = 0.5
  private static let atOnce: Double = 0.5
  /// Seconds for which a finger that has dragged stays still, for that to be told.
  private static let standstill: Double = 0.25
  /// Points a second.
  private static let flick: Double = 900
  private static let slowDrag: Double = 300
  /// Characters. More would bury the sentence.
  private static let longestSwift: Int = 70
  private static let mostLegs: Int = 3
  private static let mostClauses: Int = 9
  private static let ordinals: [String] = ["first", "second", "third", "fourth", "fifth"]
  private static let surroundings: [String: String] = [
    "Surroundings.rightToLeft": "the app running right to left",
    "Surroundings.insideScrollView": "it inside a scroll view",
    "Surroundings.secondInstance": "two of them, one above the other",
    "Surroundings.small": "less room for it",
    "Surroundings.insets": "bars above and below it",
  ]

  private let trial: Trial
  private let snapshots: [Snapshot]
  private let lastTarget: String?
  private var clauses: [String] = []
  private var fingers: [Int: Finger] = [:]
  private var landings: Int = 0
  /// A change of pressure comes as a move of no length.
  private var hasMoveOnTheSpot: Bool = false

  /// Nil if there is no touch. `lastTarget` is what the last finger is aimed at, if that is not what it hits.
  static func sentence(for trial: Trial, _ transcript: Transcript, lastTarget: String? = nil) -> String? {
    guard !trial.trace.events.isEmpty else { return nil }
    var recipe = Recipe(trial: trial, snapshots: transcript.snapshots, lastTarget: lastTarget)
    recipe.follow()
    let conditions = trial.conditions
    let needs =
      conditions.situation.lines.map {
        surroundings[$0] ?? ($0.count > longestSwift ? "the set-up that is shown" : $0)
      }
      + (conditions.firstRefusal > 0 ? ["the delegate saying no"] : [])
      + (recipe.hasMoveOnTheSpot ? ["a finger that at one point presses harder without moving"] : [])
    let clauses = recipe.clauses
    let told =
      clauses.count > mostClauses
      ? clauses.prefix(mostClauses - 1) + ["go on as the steps show"] : clauses[...]
    let deeds =
      told.count > 1
      ? told.dropLast().joined(separator: ", ") + ", and " + told[told.count - 1] : told.joined()
    let distinct = needs.indices.filter { !needs[..<$0].contains(needs[$0]) }.map { needs[$0] }
    return (needs.isEmpty ? "" : "with " + distinct.joined(separator: " and ") + ", ") + deeds + "."
  }

  private init(trial: Trial, snapshots: [Snapshot], lastTarget: String?) {
    self.lastTarget = lastTarget
    self.trial = trial
    self.snapshots = snapshots
  }

  private mutating func follow() {
    let events = trial.trace.events
    var calls = trial.conditions.appCalls[...]
    for (index, event) in events.enumerated() where clauses.count <= Self.mostClauses {
      if fingers.isEmpty, index > 0 { tellPause(event.time - events[index - 1].time) }
      if event.touches.allSatisfy({ $0.phase == .moved && $0.position == fingers[$0.finger]?.position }) {
        hasMoveOnTheSpot = true
      }
      for touch in event.touches where touch.phase == .moved { move(touch, at: event.time) }
      let ends = event.touches.filter(\.phase.isFinal)
      if !ends.isEmpty { end(ends, at: event.time) }
      if !ends.isEmpty, event.touches.contains(where: { $0.phase == .began }) {
        clauses.append("land the next finger in the very instant of that lift")
      }
      for touch in event.touches where touch.phase == .began { land(touch, at: event.time) }
      while let call = calls.first, call.time < events.dropFirst(index + 1).first?.time ?? .infinity {
        tell(calls.removeFirst(), after: call.time - event.time)
      }
    }
  }

  private mutating func land(_ touch: Touch, at time: Double) {
    if fingers.isEmpty { landings = 0 } else { tellMoves(at: time) }
    let given = touch.finger == trial.trace.fingers.last ? lastTarget : nil
    fingers[touch.finger] = Finger(
      ordinal: landings, target: given ?? target(at: touch.position, time: time), isPencil: touch.tilt != nil,
      landing: time,
      position: touch.position, lastTime: time)
    landings += 1
    if landings > 1 { tellMoves(at: time) }
  }

  private mutating func move(_ touch: Touch, at time: Double) {
    guard var finger = fingers[touch.finger], touch.position != finger.position else { return }
    let (way, seconds) = (touch.position - finger.position, time - finger.lastTime)
    finger.wait = finger.wait ?? seconds - way.length / Self.slowDrag
    if let last = finger.legs.last,
      last.way.length < Self.shortestDrag || way.length < 1 || last.way.heading == way.heading
    {
      finger.legs[finger.legs.count - 1] = (last.way + way, last.seconds + seconds)
    } else {
      finger.legs.append((way, seconds))
    }
    (finger.position, finger.lastTime) = (touch.position, time)
    fingers[touch.finger] = finger
  }

  private mutating func end(_ touches: [Touch], at time: Double) {
    let isCancel = touches[0].phase == .cancelled
    if landings == 1, !isCancel, let finger = fingers[touches[0].finger], !finger.isTold,
      path(of: finger) == nil
    {
      let verb = time - finger.landing >= Self.longPress ? "press and hold" : "tap"
      clauses.append("\(verb) \(finger.target)" + (finger.isPencil ? " with a Pencil" : ""))
      fingers = [:]
      return
    }
    let isPlainDrag = landings == 1 && fingers.values.allSatisfy { !$0.isTold }
    let standsStill =
      fingers.values.allSatisfy { time - $0.lastTime >= Self.standstill }
      && fingers.values.contains { path(of: $0) != nil }
    tellMoves(at: time)
    if standsStill { clauses.append("keep still for a moment") }
    let lifted = touches.compactMap { fingers.removeValue(forKey: $0.finger) }
    if isCancel {
      clauses.append("lock the phone with its side button before you let go")
    } else if !fingers.isEmpty {
      clauses.append("lift the " + lifted.map { name(of: $0) }.joined(separator: " and the "))
    } else if !isPlainDrag || standsStill {
      clauses.append("let go")
    }
  }

  /// Tells of each finger's landing, and of where it has gone since it was last told of.
  private mutating func tellMoves(at time: Double) {
    for (number, finger) in fingers.sorted(by: { $0.value.ordinal < $1.value.ordinal }) {
      let path = path(of: finger)
      let tool = finger.isPencil ? "a Pencil" : finger.ordinal == 0 ? "a finger" : "a \(name(of: finger))"
      if finger.isTold {
        if let path { clauses.append("move the \(landings == 1 ? "finger" : name(of: finger)) \(path)") }
      } else if let path {
        let isQuick = finger.legs.allSatisfy { $0.way.length >= Self.flick * $0.seconds }
        let verb =
          finger.wait ?? 0 >= Self.longPress ? "press, hold and then drag" : isQuick ? "flick" : "drag"
        clauses.append("\(verb) \(path) from \(finger.target)" + (finger.isPencil ? " with a Pencil" : ""))
      } else {
        clauses.append(
          "\(time - finger.landing >= Self.longPress ? "hold" : "put") \(tool) on \(finger.target)")
      }
      fingers[number]?.isTold = true
      fingers[number]?.legs = []
    }
  }

  private mutating func tellPause(_ seconds: Double) {
    if seconds > Transcript.idleTime {
      clauses.append("let it come to rest")
    } else if seconds > Self.atOnce {
      clauses.append("wait about \(seconds.text(decimals: 0)) s")
    }
  }

  private mutating func tell(_ call: AppCall, after seconds: Double) {
    tellMoves(at: call.time)
    let moment =
      !fingers.isEmpty
      ? "while the finger is down" : seconds > Transcript.idleTime ? "once it is at rest" : "straight after"
    clauses.append("have the app run \(call.call.swift) \(moment)")
  }

  private func name(of finger: Finger) -> String {
    Self.ordinals[min(finger.ordinal, Self.ordinals.count - 1)] + " finger"
  }

  /// Such as "100 pt right and then 50 pt up". Nil if it has hardly moved.
  private func path(of finger: Finger) -> String? {
    let legs = finger.legs.map(\.way).filter { $0.length >= (finger.isTold ? 1 : Self.shortestDrag) }
    guard !legs.isEmpty else { return nil }
    guard legs.count <= Self.mostLegs else {
      return legs.prefix(Self.mostLegs).map(\.direction).joined(separator: ", ") + " and so on"
    }
    return legs.map { way in
      let aside = way - way.heading * way.along(way.heading)
      let direction = way.direction + (aside.length > way.length / 3 ? " and " + aside.direction : "")
      return "\(way.length.text(decimals: 0)) pt \(direction)"
    }.joined(separator: " and then ")
  }

  /// Such as "the left edge of drawer". The topmost view that a property holds has a name that its author knows.
  private func target(at point: Point, time: Double) -> String {
    let boxes =
      snapshots.last { $0.time ?? -.infinity < time }?.boxes.filter {
        Frame(around: $0.corners).contains(point)
      } ?? []
    let held = boxes.last { $0.name.first?.isLowercase == true && $0.name != "view" }
    guard let box = held ?? boxes.last(where: { !$0.name.hasPrefix("UIView") }) ?? boxes.last else {
      return "the view"
    }
    let frame = Frame(around: box.corners)
    let share = Point(x: (point.x - frame.x) / frame.width - 0.5, y: (point.y - frame.y) / frame.height - 0.5)
    let isSmall = max(frame.width, frame.height) < 6 * Self.shortestDrag
    let side = [
      "left": "the left of ", "right": "the right of ", "up": "the top of ", "down": "the bottom of ",
    ][share.direction]
    let part = isSmall ? "" : share.along(share.heading) < 0.2 ? "the middle of " : side ?? ""
    // The views that SwiftUI makes go by the type whose body they are in.
    let isUnnamed = box.name == "view" || box.name.hasPrefix("UIView") || box.name.hasPrefix("_")
    let name =
      held != nil || box.name.contains("[") ? box.name : String(box.name.prefix { !".#<".contains($0) })
    return part + (isUnnamed ? "the screen" : name)
  }
}
