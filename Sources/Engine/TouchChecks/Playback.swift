import TouchTraces
import TouchTranscripts

/// A trace, and what the subject made of it.
@MainActor
public struct Playback {
  /// An action that a recognizer sent.
  public struct Action: Sendable {
    /// The recognizer's `name`, or else its class's.
    public let recognizer: String
    /// The state that the action was sent in.
    public let state: RecognizerState
    /// On the trace's clock, in seconds.
    public let time: Double
    /// The outputs by name, as they were then. A plain number is in `x`.
    public let outputs: [String: Point]
  }

  package let trial: Trial
  package let transcript: Transcript
  /// Nil if the subject died.
  package let instance: (any Instance)?
  /// The value that the trial was made from, if it is one gesture or a test's own.
  package let drawn: Any?

  package init(_ trial: Trial, transcript: Transcript, instance: (any Instance)? = nil, drawn: Any? = nil) {
    self.trial = trial
    self.transcript = transcript
    self.instance = instance
    self.drawn = drawn
  }

  /// The touches that were played.
  public var trace: Trace { trial.trace }

  /// Whether an action was sent in `.began` or `.ended`, other than by an attempt that was cancelled at once.
  /// For a subject with no recognizer, whether its touch code changed an output.
  public var isRecognized: Bool { transcript.isRecognized }

  /// The names of the calls that the subject made, in order: delegate methods, closures and control events.
  public var calls: [String] {
    transcript.entries.compactMap {
      if case .called(let call) = $0.kind { transcript.calls[Int(call)] } else { nil }
    }
  }

  /// By name, where each output of the scene that changed has ended. A plain number is in `x`.
  public var outputs: [String: Point] {
    var values: [String: Point] = [:]
    for reading in transcript.readings where transcript.outputs[reading.output].owner == nil {
      values[transcript.outputs[reading.output].name] = reading.value
    }
    return values
  }

  /// Every action that was sent, in order.
  public var actions: [Action] {
    var values = transcript.outputValues
    return transcript.entries.filter(\.isAction).map { entry in
      values.advance(to: entry.readingCount)
      var outputs: [String: Point] = [:]
      for (index, output) in transcript.outputs.enumerated()
      where output.isSeen(inActionsOf: entry.participant) {
        // The scene's own output wins over a recognizer's of the same name.
        if outputs[output.name] == nil || output.owner == nil { outputs[output.name] = values[index] }
      }
      return Action(
        recognizer: transcript.participants[entry.participant].name, state: entry.state, time: entry.time,
        outputs: outputs)
    }
  }
}
