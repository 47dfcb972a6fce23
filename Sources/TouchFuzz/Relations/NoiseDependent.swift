import TouchTraces

/// Noisy runs of each clean one, and how many of all those may be recognized.
private let triesOfEach: Int = 3
private let mostRecognized: Double = 0.25

extension Check {
  public static let noiseDependent: Check = Check(
    relation: "noise-dependent",
    summary: "A clean motion is recognized, and with ordinary jitter it mostly is not.", period: 5,
    needs: .recognition
  ) { playback, _ in
    let (trace, winners) = (playback.trace, playback.transcript.winners)
    guard winners != 0, trace.isOneGesture else { return nil }
    @MainActor func isRecognized(_ trace: Trace) -> Bool { playback.side("", trace).transcript.winners != 0 }
    // Jitter also makes a finger that has just landed report a move. The last kind has both, so it goes first
    // as a sieve.
    let kinds: [(name: String, apply: (Trace, Int) -> Trace)] = [
      ("zero-length moves", { $0.withZeroLengthMoves(seed: $1) }),
      ("sub-point jitter", { $0.withZeroLengthMoves(seed: $1).jittered(seed: $1) }),
    ]
    guard !isRecognized(kinds[1].apply(trace, 0)) else { return nil }
    let clean = [trace] + trace.neighbours
    guard clean.allSatisfy(isRecognized) else { return nil }
    for (name, apply) in kinds {
      let noisy = clean.enumerated().flatMap { index, trace in
        (0..<triesOfEach).map { apply(trace, index * triesOfEach + $0) }
      }
      let missed = noisy.filter { !isRecognized($0) }
      guard Double(noisy.count - missed.count) <= Double(noisy.count) * mostRecognized else { continue }
      let sides: [Disagreement.Side] = [
        ("clean", playback.trial, playback.transcript), playback.side("with \(name)", missed[0]),
      ]
      return Disagreement(
        severity: .warning,
        message:
          "recognized in \(clean.count) of \(clean.count) clean runs, and in \(noisy.count - missed.count) of \(noisy.count) with \(name)",
        advice:
          "Real fingers tremble, and a change of force is a move. Let a movement of a few points count for nothing.",
        sides: sides, entry: sides.loneRecognition?.entry)
    }
    return nil
  }
}
