extension Check {
  public static let stuck: Check = Check(
    id: "stuck", summary: "Ten seconds after every finger lifted, the state is not terminal.",
    needs: .touch
  ) { playback, findings in
    let transcript = playback.transcript
    for (index, recognizer) in transcript.recognizers.enumerated() {
      var lastCallback: Int?
      var state = RecognizerState.possible
      for (position, entry) in transcript.entries.enumerated() {
        if entry.recognizer == index { state = entry.state }
        switch entry.kind {
        case .delivered where entry.recognizer == index: lastCallback = position
        case .returned where entry.recognizer == index && lastCallback != nil: lastCallback = position
        case .reset where entry.recognizer == index, .ignoredAllTouches where entry.recognizer == index:
          lastCallback = nil
        case .idle:
          guard !state.isTerminal, let last = lastCallback,
            case .returned(let phase, _) = transcript.entries[last].kind,
            // That is `cancel-ignored`, unless the recognizer put off its answer.
            phase != .cancelled || transcript.schedulesTimer(inCallbackEndingAt: last)
          else { continue }
          findings.add(
            recognizer.isExcused ? .warning : .error, at: transcript.entries[last], callback: phase.callback,
            in: transcript, "still .\(state.name) after every finger lifted",
            advice: recognizer.excuse ?? advice(state, phase.callback))
        default: break
        }
      }
    }
  }
}

private func advice(_ state: RecognizerState, _ callback: String) -> String {
  state == .possible
    ? "Recognizers that wait for this one to fail never fire. Set state = .failed in \(callback)."
    : "Targets never see the gesture end, and the next touch carries it on. Set state = .ended in \(callback)."
}

extension Transcript.Recognizer {
  /// Why it may be right for this recognizer to stay as it is.
  var excuse: String? {
    if isObserver {
      return "It never assigns its state, so it may only be watching. Nothing can wait for it to fail."
    }
    return realTimeAPI.map { "It uses \($0), which is not played here, so it may finish on a device." }
  }

  var isExcused: Bool { isObserver || realTimeAPI != nil }
}

extension Transcript {
  /// The entries of the touch callback that returned at `index`, from its delivery on.
  func callback(endingAt index: Int) -> ArraySlice<Entry> {
    let start = entries[..<index].lastIndex {
      if case .delivered = $0.kind { true } else { false }
    }
    return entries[(start ?? index)...index]
  }

  func schedulesTimer(inCallbackEndingAt index: Int) -> Bool {
    callback(endingAt: index).contains {
      if case .scheduled = $0.kind { true } else { false }
    }
  }
}
