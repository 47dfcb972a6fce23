import TouchTraces

extension Check {
  public static let rateDependent: Check = Check(
    relation: "rate-dependent", summary: "One motion is recognized at one delivery rate and not at another.",
    period: 3
  ) { playback, _ in
    let trace = playback.trace
    guard trace.isOneGesture, trace.events.contains(where: \.isOnlyMoves) else { return nil }
    @MainActor func side(_ rate: Int) -> Disagreement.Side {
      playback.side("at \(rate) Hz", trace.resampled(at: rate, phase: 0))
    }
    let (slow, fast) = (side(60), side(Trace.finestRate))
    guard slow.transcript.winners != fast.transcript.winners else { return nil }
    let middle = side(120)

    // A slower rate's frames are some of a faster one's. Between them its phases see every frame, so a result
    // that hangs on a single frame cannot differ in all of them.
    @MainActor func holds(_ side: Disagreement.Side) -> Bool {
      let rate = Int(side.trial.trace.device.rate)
      return ([trace] + trace.neighbours).allSatisfy { motion in
        (0..<Trace.finestRate / rate).allSatisfy {
          playback.side("", motion.resampled(at: rate, phase: $0)).transcript.winners
            == side.transcript.winners
        }
      }
    }
    for (severity, sides) in [(Severity.error, [slow, middle]), (.warning, [slow, fast])] {
      guard let (winner, entry) = sides.loneRecognition, sides.allSatisfy(holds) else { continue }
      return Disagreement(
        severity: severity, message: "recognized \(sides[winner].title), and not \(sides[1 - winner].title)",
        advice: (severity == .error
          ? "The gesture works on some iPhones only." : "No device delivers 240 Hz yet.")
          + " Measure in points and seconds, from an anchor, never by the sample.",
        sides: sides, entry: entry)
    }
    return nil
  }
}
