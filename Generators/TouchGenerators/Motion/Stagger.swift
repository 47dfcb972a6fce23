import TouchTraces

/// How the fingers of one hand land and lift one after another.
struct Stagger: Sendable {
  /// Seconds from one finger to the next.
  private(set) var landing: Double = 0
  private var lift: Double = 0
  private var isLastDownFirstUp: Bool = false
  /// Points a second at which the last finger moves on alone.
  private var trailSpeed: Double = 0
  /// Points.
  private var longestTrail: Double = 0

  /// Of a tap. Measured, but from only 21 gestures in public evemu and getevent recordings.
  private static let pressLandings: Spread = Spread(median: 0.018, sigma: 0.6, limit: 0.04, share: 0.45)
  private static let pressLifts: Spread = Spread(median: 0.013, sigma: 0.6, limit: 0.04, share: 0.76)
  // Measured on the pinches that `Lopsidedness` credits. For twists and drags they are guessed.
  private static let landings: Spread = Spread(median: 0.013, sigma: 0.8, limit: 0.08, share: 0.65)
  private static let lifts: Spread = Spread(median: 0.034, sigma: 0.8, limit: 0.17, share: 0.85)
  private static let lastDownFirstUpShare: Double = 0.56
  private static let trailSpeeds: Spread = Spread(median: 130, sigma: 0.8, limit: 500, share: 0.85)
  /// As a share of the gesture's size. Guessed, to keep its label true.
  private static let longestTrailShare: Double = 0.3

  /// All together.
  init() {}

  /// `size` is the gesture's, in points.
  init(_ choices: Choices, isPress: Bool, size: Double) {
    landing = choices.number(isPress ? Self.pressLandings : Self.landings)
    lift = choices.number(isPress ? Self.pressLifts : Self.lifts)
    longestTrail = size * Self.longestTrailShare
    choices.addition {
      isLastDownFirstUp = choices.chance(Self.lastDownFirstUpShare)
      if !isPress { trailSpeed = choices.number(Self.trailSpeeds) }
    }
  }

  /// A contact that would lift with the others, lifting in its turn.
  func applied(to contact: Contact, finger: Int, of fingers: Int, _ fingerPath: FingerPath) -> Contact {
    let turn = isLastDownFirstUp ? fingers - 1 - finger : finger
    // A whole hand takes no longer to leave than two fingers do.
    let gap = trailSpeed > 0 ? lift / Double(fingers - 1) : lift
    var contact = contact
    contact.lift += gap * Double(turn)
    guard turn == fingers - 1, trailSpeed > 0, gap > 0 else { return contact }
    let trail = Point(length: min(trailSpeed * gap, longestTrail), angle: fingerPath.lastHeading)
    let alone = contact.lift - gap
    contact.position = { [position = contact.position] time in
      position(time) + trail * min(max(0, (time - alone) / gap), 1)
    }
    return contact
  }
}
