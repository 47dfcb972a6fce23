extension Check {
  public static let lateTimer: Check = Check(
    id: "late-timer", summary: "A timer from one attempt assigns the state after that attempt was reset.",
    needs: .timer
  ) { playback, findings in
    let transcript = playback.transcript
    guard playback.evidence.contains(.timer) else { return }
    for index in transcript.recognizers.indices {
      var (resets, isInAttempt) = (0, false)
      // By timer: how many resets had passed when it, or the timer that set it going, was scheduled.
      var origins: [Int32: Int] = [:]
      var firing: Int32?
      for entry in transcript.entries {
        switch entry.kind {
        case .delivered where entry.recognizer == index: isInAttempt = true
        case .reset where entry.recognizer == index: (resets, isInAttempt) = (resets + 1, false)
        case .scheduled(let timer):
          origins[timer] = isInAttempt ? firing.flatMap { origins[$0] } ?? resets : nil
        case .fired(let timer): firing = timer
        case .firingEnded: firing = nil
        case .assigned(_, let new) where entry.recognizer == index:
          guard let firing, let origin = origins[firing], origin < resets else { continue }
          findings.add(
            .error, at: entry, callback: "timer", in: transcript,
            "a timer from an earlier attempt assigns .\(new.name)",
            advice:
              "It can end or fire the next gesture. Cancel the timer in reset(), and before replacing it.")
        default: break
        }
      }
    }
  }
}
