import TouchTraces

/// Where a subject can be touched, and where it has been seen to respond.
package struct TargetMap: Sendable {
  /// What may take touches itself.
  private let listeners: [Frame]
  /// All that shows.
  private let frames: [Frame]
  /// The aims that got a response, in groups that reached the same code. A small thumb so counts for as much as
  /// a large background.
  package var openings: [[Aim]] = []
  /// Those that scouts have found from here.
  package var restingPlaces: [RestingPlace] = []

  package init(listeners: [Frame], frames: [Frame]) {
    self.listeners = listeners.isEmpty ? frames : listeners
    self.frames = frames
  }

  /// The shares of hostile gestures that go to an opening, and that are of the sort that it answered.
  private static let shareAtOpenings: Double = 0.97
  private static let shareOfItsApproach: Double = 0.96
  /// The share of aimed gestures that are of the very kind that got a response.
  private static let shareOfProvenKind: Double = 0.25
  /// The share of later gestures that land where the last one lifted, since that is where its target now is.
  private static let shareAtLastLift: Double = 0.4
  /// The share of runs that start from a resting place.
  private static let shareFromRestingPlaces: Double = 0.3
  /// Points by which a finger misses an opening, and radians by which it strays from its heading.
  private static let slip: Double = 2
  private static let veer: Double = 0.15
  /// Points from an edge within which a finger lands on it.
  private static let edgeBand: Double = 14

  /// Tries anything that could be touched: the middle of a view, any point of it, or an edge.
  func guess(_ choices: Choices) -> Aim {
    let approach = Approach.allCases[choices.index(weights: Approach.allCases.map(\.weight))]
    let frame = choices.element(of: choices.chance(0.5) ? frames : listeners)
    let share = Point(x: choices.number(0...1), y: choices.number(0...1))
    var aim = Aim(approach, at: frame.center, heading: choices.direction())
    let place = choices.index(weights: [3, 5, 2])
    if place > 0 {
      aim.point = Point(x: frame.x + share.x * frame.width, y: frame.y + share.y * frame.height)
    }
    guard place == 2 else { return aim }
    let side = choices.integer(0...3)
    let inset = choices.number(0...min(Self.edgeBand, frame.width / 2, frame.height / 2))
    switch side {
    case 0: aim.point.x = frame.x + inset
    case 1: aim.point.y = frame.y + inset
    case 2: aim.point.x = frame.x + frame.width - inset
    default: aim.point.y = frame.y + frame.height - inset
    }
    aim.heading = Double(side) * .pi / 2
    return aim
  }

  /// Mostly an opening. `last` is where the gesture before lifted.
  func aim(after last: Point?, _ choices: Choices) -> Aim {
    guard !openings.isEmpty, !choices.chance(1 - Self.shareAtOpenings) else { return guess(choices) }
    var aim = choices.element(of: choices.element(of: openings))
    aim.point = aim.point + Point(length: choices.number(0...Self.slip), angle: choices.angle())
    if let last, choices.chance(Self.shareAtLastLift) { aim.point = last }
    // What one gesture opens, the opposite one closes.
    switch choices.index(weights: last == nil ? [18, 1, 1] : [5, 4, 1]) {
    case 0: aim.heading = aim.heading.map { $0 + choices.number(-Self.veer...Self.veer) }
    case 1: aim.heading = aim.heading.map { $0 + .pi }
    default: aim.heading = nil
    }
    return aim
  }

  /// Now and then one of its resting places. With none, it draws nothing.
  package func restingPlace(_ choices: Choices) -> RestingPlace? {
    restingPlaces.isEmpty
      ? nil : choices.optional(Self.shareFromRestingPlaces) { choices.element(of: restingPlaces) }
  }

  /// The smallest of all that shows at a point.
  package func frame(at point: Point) -> Frame? {
    frames.filter { $0.contains(point) }.min { $0.area < $1.area }
  }

  /// How often each of `kinds` is drawn for an aim.
  static func weights(of kinds: [GestureKind], for aim: Aim, _ choices: Choices) -> [Double] {
    if choices.chance(shareOfProvenKind), kinds.contains(where: { $0.name == aim.provenKind }) {
      return kinds.map { $0.name == aim.provenKind ? 1 : 0 }
    }
    let fits = !choices.chance(1 - shareOfItsApproach) && kinds.contains(where: aim.approach.includes)
    return kinds.map { !fits || aim.approach.includes($0) ? $0.weight : 0 }
  }

  /// With only the openings that so many fingers reach, unless there are none.
  package func keeping(severalFingers: Bool) -> TargetMap {
    var targetMap = self
    let kept = openings.map { $0.filter { ($0.approach == .severalFingers) == severalFingers } }
    if kept.contains(where: { !$0.isEmpty }) { targetMap.openings = kept.filter { !$0.isEmpty } }
    return targetMap
  }
}

extension Choices {
  fileprivate func element<Element>(of elements: [Element]) -> Element {
    elements[integer(0...elements.count - 1)]
  }
}
