import TouchChecks
import TouchGenerators
import TouchTraces
import TouchTranscripts

/// The calls that the app may make in one situation, each of which is sound with no gesture.
struct AppCallMenu {
  /// When a call comes.
  private enum Moment: CaseIterable {
    case duringGesture, duringAnimation, atRest

    var weight: Double { self == .duringGesture ? 5 : 2.5 }
  }

  /// The share of the runs in the usual layout that have calls: with only those of the surroundings, and with many.
  private static let shares: ClosedRange<Double> = 0.12...0.3
  private static let shareOfEachMember: Double = 0.03
  private static let shareOfSecondCalls: Double = 0.15
  /// Seconds after a lift within which an animation is likely to run.
  private static let animationTime: Double = 0.4

  private let calls: [Variation]
  private let weights: [Double]
  private let share: Double

  /// Nil if there are none. Each member is as likely as another, however many values it has.
  init?(_ offers: [Offer]) {
    guard !offers.isEmpty else { return nil }
    let counts = Dictionary(offers.map { ($0.member, 1.0) }, uniquingKeysWith: +)
    calls = offers.map(\.variation)
    // What takes the subject away ends the run's use.
    weights = offers.map { ($0.isOfSurroundings ? 0.5 : 1) / (counts[$0.member] ?? 1).squareRoot() }
    share = min(
      Self.shares.lowerBound + Self.shareOfEachMember * weights.reduce(0, +), Self.shares.upperBound)
  }

  func draw(during trace: Trace, _ choices: Choices) -> [AppCall] {
    let gestures = trace.gestureRanges
    guard !gestures.isEmpty, choices.chance(share) else { return [] }
    let drawn = (0..<(choices.chance(Self.shareOfSecondCalls) ? 2 : 1)).map { _ in
      let call = calls[choices.index(weights: weights)]
      let moment = Moment.allCases[choices.index(weights: Moment.allCases.map(\.weight))]
      let gesture = gestures[gestures.count - 1 - choices.integer(0...gestures.count - 1)]
      let (start, end) = (trace.events[gesture.lowerBound].time, trace.events[gesture.upperBound - 1].time)
      let share = choices.number(0...1)
      let time =
        switch moment {
        case .duringGesture: start + (end - start) * share
        case .duringAnimation: end + Self.animationTime * share
        case .atRest: trace.events[trace.events.count - 1].time + Transcript.idleTime + 1
        }
      return AppCall(call, at: max(start, (time * 1000).rounded() / 1000))
    }
    return drawn.sorted { $0.time < $1.time }
  }
}
