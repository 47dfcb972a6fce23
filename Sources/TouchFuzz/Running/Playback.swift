import SourceMarks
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

  let knowledge: SubjectKnowledge
  /// Whether a person will read the findings, so that they should hold all that there is to show.
  let describes: Bool
  private let willPlay: ((Trial) -> Void)?

  init(
    _ trial: Trial, at subject: any Playable, knowledge: SubjectKnowledge, describes: Bool,
    willPlay: ((Trial) -> Void)?
  ) {
    (self.trial, self.subject, self.knowledge, self.describes, self.willPlay) = (
      trial, subject, knowledge, describes, willPlay
    )
    (transcript, instance) = subject.perform(trial)
    evidence = Evidence(transcript)
  }

  /// Plays a related trial at a fresh instance.
  func play(_ related: Trial) -> Transcript {
    willPlay?(related)
    Probe.current.pointee.isRelated = true
    defer { Probe.current.pointee.isRelated = false }
    return subject.play(related)
  }

  /// Plays other events under this run's conditions, and stops at the last, to see what a value hangs on.
  func control(_ events: [TouchEvent]) -> Transcript {
    var related = Trial(trace: Trace(device: trace.device, events: events), conditions: trial.conditions)
    related.conditions.settles = false
    return play(related)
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
