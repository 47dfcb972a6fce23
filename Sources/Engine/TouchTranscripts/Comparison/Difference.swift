import TouchTraces

/// One way in which two runs differ.
package struct Difference: Codable, Sendable {
  package enum Kind: Codable, Hashable, Comparable, Sendable {
    /// The first run is recognized, and the second is not.
    case lost
    case gained
    /// The second run is recognized later than the first.
    case later
    case earlier
    /// One run has a step that the other lacks.
    case actions
    case output(name: String)
    /// An output of the scene ends elsewhere.
    case rest(name: String)
    /// Only one run makes a call.
    case call(name: String)
    /// Both make it, but not as often or not as soon.
    case callTiming(name: String)
  }

  /// What one of the two runs did where they part.
  package struct Side: Codable, Sendable {
    /// Nil if the run has no more steps.
    package var step: Outline.Step?
    /// What the step's participant is known by.
    package var participant: String = ""
    /// Of the output that differs.
    package var value: Point?
    /// Seconds from the first event to recognition.
    package var recognition: Double?
    /// How often it makes the call that differs.
    package var callCount: Int = 0
    /// Seconds from the first event to that call, or to the value of the scene's output.
    package var moment: Double?
  }

  package var kind: Kind
  package var first: Side
  package var second: Side
  /// The output that differs.
  package var output: Output?

  /// Lower for what a user would notice more.
  package var prominence: Int {
    switch kind {
    case .call(let name), .callTiming(let name):
      name.hasPrefix(Transcript.sideEffectPrefix) ? Output.sideEffectProminence : 0
    case .rest where isFaint: Output.unseenProminence
    default: output?.prominence ?? 0
    }
  }

  private var isFaint: Bool {
    guard let output, output.quantity == .length else { return false }
    return Tolerance.hardlyVisible.holds(first.value, second.value, for: output)
  }

  /// When the runs part, on their outlines' clock.
  package var time: Double {
    let times = [first, second].flatMap { [$0.recognition, $0.step?.time, $0.moment] }
    return times.compactMap { $0 }.min() ?? 0
  }
}
