import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Noise

extension Check {
  /// A clean motion is recognized, and with ordinary jitter it mostly is not.
  public static let noiseDependent: Check = Check(
    relation: .noiseDependent,
    summary: "A clean motion is recognized, and with ordinary jitter it mostly is not.",
    needs: .recognition, demand: Demand(period: 5, controls: 52)
  ) { context in
    let trace = context.trace
    guard context.transcript.hasOwnRecognition, !context.transcript.recognitions.isEmpty else { return nil }
    guard trace.isOneGesture, trace.isClean else { return nil }
    // Jitter has both kinds of noise in it, so it goes first as a sieve.
    if try context.recognizes(Noise.jitter.added(to: trace, seed: 0)) { return nil }
    let clean = [trace] + trace.neighbours
    guard try clean.allSatisfy(context.recognizes) else { return nil }

    for noise in Noise.allCases {
      let noisy = (0..<clean.count * Limits.triesOfEach).map {
        noise.added(to: clean[$0 / Limits.triesOfEach], seed: $0)
      }
      let missed = try noisy.filter { try !context.recognizes($0) }
      let recognized = noisy.count - missed.count
      guard Double(recognized) <= Double(noisy.count) * Limits.mostRecognized else { continue }
      let pair = Pair(context.ownSide("clean"), try context.side("with \(noise.rawValue)", missed[0]))
      return Breach(
        .dependsOnNoise,
        "recognized in \(clean.count) of \(clean.count) clean runs, "
          + "and in \(recognized) of \(noisy.count) with \(noise.rawValue)",
        pair, cause: pair.loneRecognition?.cause)
    }
    return nil
  }
}

extension Trace {
  /// Whether every move goes somewhere, and no finger joins or replaces others. Noise tips a muddle of fingers
  /// one way or the other for reasons that have nothing to do with a trembling hand.
  fileprivate var isClean: Bool {
    var fingersBefore: Int32 = 0
    return zip(events, steps).allSatisfy { event, step in
      defer { fingersBefore = step.fingers }
      if event.isOnlyMoves { return step.distance > 0 }
      return fingersBefore == 0 || !event.touches.contains { $0.phase == .began }
    }
  }
}

private enum Noise: String, CaseIterable {
  case stillMoves = "zero-length moves"
  /// It also makes a finger that has just landed report a move.
  case jitter = "sub-point jitter"

  func added(to trace: Trace, seed: Int) -> Trace {
    let still = trace.withZeroLengthMoves(seed: seed)
    return self == .jitter ? still.jittered(seed: seed) : still
  }
}

extension CheckContext {
  fileprivate func recognizes(_ related: Trace) throws -> Bool {
    try !play(trial.with(related)).recognitions.isEmpty
  }
}
