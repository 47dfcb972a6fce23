import TouchTraces

/// The thing under test. Each trial is played at a fresh instance.
@MainActor
package protocol Playable {
  var name: String { get }
  /// The part of the screen that gestures are made in.
  func view(on device: Device) -> Frame
  func perform(_ trial: Trial) -> (transcript: Transcript, instance: any Instance)
}

/// A subject that has been played, kept so that a property can look at it.
@MainActor
package protocol Instance: AnyObject {
  func tearDown()
}

extension Playable {
  package func play(_ trial: Trial) -> Transcript {
    let (transcript, instance) = perform(trial)
    instance.tearDown()
    return transcript
  }
}

/// A trace, and what the subject made of it.
@MainActor
public struct Playback {
  /// An action that a recognizer sent.
  public struct Action: Sendable {
    /// Its `name`, or else its class's.
    public let recognizer: String
    public let state: RecognizerState
    /// On the trace's clock, in seconds.
    public let time: Double
    /// The outputs by name, as they were then. A plain number is in `x`.
    public let outputs: [String: Point]
  }

  package let trial: Trial
  package let transcript: Transcript
  package let evidence: Evidence
  package let subject: any Playable
  package let instance: any Instance

  package init(_ trial: Trial, at subject: any Playable) {
    (self.trial, self.subject) = (trial, subject)
    (transcript, instance) = subject.perform(trial)
    evidence = Evidence(transcript)
  }

  public var trace: Trace { trial.trace }

  /// Whether an action was sent in `.began` or `.ended`, other than by an attempt that was cancelled at once.
  public var isRecognized: Bool { evidence.contains(.recognition) }

  public var actions: [Action] {
    transcript.entries.compactMap { entry in
      guard case .action(let range) = entry.kind else { return nil }
      let outputs = transcript.readings(in: range).map { (transcript.outputs[$0.output].name, $0.value) }
      return Action(
        recognizer: transcript.recognizers[entry.recognizer].name, state: entry.state, time: entry.time,
        outputs: Dictionary(outputs) { $1 })
    }
  }
}
