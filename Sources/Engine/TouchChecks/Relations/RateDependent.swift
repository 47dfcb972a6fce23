import TouchTraces
import TouchTranscripts

extension Check {
  /// One motion is recognized at one delivery rate and not at another.
  public static let rateDependent: Check = Check(
    relation: .rateDependent, summary: "One motion is recognized at one delivery rate and not at another.",
    demand: Demand(period: 3, controls: 82), exemptions: exemptionsOfRates.map(\.name)
  ) { context in
    guard context.transcript.hasOwnRecognition, context.trace.isOneGesture,
      context.trace.events.contains(where: \.isOnlyMoves)
    else { return nil }
    guard try context.winners(atRate: 60) != context.winners(atRate: Trace.finestRate) else { return nil }
    let slow = try context.side(atRate: 60)
    let fastest = try context.side(atRate: Trace.finestRate)

    let pairs: [(Fault, Pair)] = [
      (.dependsOnDeviceRate, Pair(slow, try context.side(atRate: 120))),
      (.dependsOnFutureRate, Pair(slow, fastest)),
    ]
    for (fault, pair) in pairs {
      guard let (winner, loser, cause) = pair.loneRecognition,
        try !context.isSpared(pair, by: exemptionsOfRates)
      else {
        continue
      }
      return Breach(fault, "recognized \(winner.title), and not \(loser.title)", pair, cause: cause)
    }
    return nil
  }
}

private let exemptionsOfRates: [Exemption<Pair>] = [
  Exemption("the gesture is on the border") { pair, context in try !pair.sides.allSatisfy(context.isRobust) }
]

extension CheckContext {
  func side(atRate rate: Int) throws -> Pair.Side {
    try side("at \(rate) Hz", trial.resampled(at: rate))
  }

  fileprivate func winners(atRate rate: Int) throws -> [Int] {
    try winners(of: trace.resampled(at: rate, phase: 0))
  }

  private func winners(of motion: Trace) throws -> [Int] {
    try play(trial.with(motion).changing { $0.notesCallbacks = false }).winners
  }

  /// Whether the same recognizers win at the side's rate in every phase, and for every neighbouring gesture.
  ///
  /// A slower rate's frames are some of a faster one's. Between them its phases see every frame, so a result
  /// that hangs on a single frame cannot differ in all of them.
  fileprivate func isRobust(_ side: Pair.Side) throws -> Bool {
    let rate = Int(side.trial.trace.device.rate)
    let winners = side.transcript.winners
    return try ([trace] + trace.neighbours).allSatisfy { motion in
      try (0..<Trace.finestRate / rate).allSatisfy { phase in
        try self.winners(of: motion.resampled(at: rate, phase: phase)) == winners
      }
    }
  }
}
