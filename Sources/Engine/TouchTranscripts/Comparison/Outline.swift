import TouchTraces

/// The part of a transcript that the app could notice: actions with their outputs, attempts that failed, and the scene's history.
/// Two runs are compared by their outlines, and a baseline stores them.
package struct Outline: Codable, Sendable {
  package struct Step: Codable, Sendable {
    /// An index into `participants`.
    package var participant: Int
    /// The state that an action was sent in, or `.failed` for an attempt that sent none.
    package var state: RecognizerState
    /// How many actions in a row the step stands for.
    package var count: Int = 1
    /// Seconds from the first event to the first of those actions.
    package var time: Double
    /// How many of the outline's readings hold at the last of those actions.
    package var readingCount: Int
    /// Counted from the outline's first event.
    package var event: Int = 0
    /// An index into the transcript's entries. A step that was read from a baseline has none.
    package var entry: Int?

    package init(participant: Int, state: RecognizerState, time: Double, readingCount: Int) {
      self.participant = participant
      self.state = state
      self.time = time
      self.readingCount = readingCount
    }
  }

  /// What a baseline rounds values to.
  package static let precision: Double = 0.001
  /// Seconds. A baseline rounds times to the millisecond.
  package static let timePrecision: Double = 0.0015

  /// What each is known by in the other run.
  package var participants: [String] = []
  package var outputs: [Output] = []
  package var readings: [Reading] = []
  package var steps: [Step] = []
  /// Seconds from the first event to recognition.
  package var recognition: Double?
  /// Nil in an outline of actions alone, and in one from a baseline that kept none.
  package var history: SceneHistory?
  package var isRecognized: Bool = false

  package init() {}

  /// For comparing two runs of one subject, from an event on. It has actions alone, since they are all that a
  /// user feels of a run. Participants go by their names, since a subject may make new ones for each gesture.
  package init(actionsOf transcript: Transcript, from firstEvent: Int = 0) {
    participants = transcript.participants.map(\.name)
    outputs = transcript.outputs
    readings = transcript.readings
    for index in transcript.actionEntries(from: firstEvent) {
      var step = Step(transcript.entries[index], at: index, start: 0)
      step.event -= firstEvent
      steps.append(step)
    }
  }

  /// For comparing two versions of a subject. Recognizers go by their names, and a lone one by none.
  package init(_ transcript: Transcript, of trace: Trace) {
    let start = trace.events.first?.time ?? 0
    history = SceneHistory(transcript, start: start)
    isRecognized = transcript.isRecognized
    // Which recognizers a view uses is its own business.
    guard !transcript.isJudgedByResponse else { return }
    let isScene = transcript.recognizerCount > 1
    participants = transcript.participants.map { isScene ? $0.name : "" }
    outputs = transcript.outputs
    for (index, output) in outputs.enumerated() where isScene {
      if let owner = output.owner { outputs[index].name = participants[owner] + "." + output.name }
    }
    readings = transcript.readings
    recognition = transcript.recognitions.first.map { transcript.entries[$0].time - start }

    var hasActed = [Bool](repeating: false, count: participants.count)
    for (index, entry) in transcript.entries.enumerated() where entry.isAction || entry.isReset {
      var step = Step(entry, at: index, start: start)
      if entry.isReset { step.state = .failed }
      if entry.isAction || !hasActed[entry.participant] { steps.append(step) }
      hasActed[entry.participant] = entry.isAction
    }
  }

  /// With each recognizer's actions in `.changed` that follow one another made into one step, and with only
  /// the readings that those steps show.
  package var abridged: Outline {
    var merged: [(step: Step, values: OutputValues)] = []
    var values = OutputValues(outputs: outputs, readings: readings)
    for step in steps {
      values.advance(to: step.readingCount)
      let last = merged.lastIndex { participants[$0.step.participant] == participants[step.participant] }
      if let last, step.state == .changed, merged[last].step.state == .changed {
        merged[last].step.count += 1
        merged[last].values = values
      } else {
        merged.append((step, values))
      }
    }
    var outline = self
    outline.history = history?.abridged
    outline.steps = []
    outline.readings = []
    for (step, values) in merged { outline.append(step) { values[$0] ?? outputs[$0].initial } }
    return outline
  }

  /// Adds a step, at which `value` gives each output's value by its index.
  package mutating func append(_ step: Step, value: (Int) -> Point?) {
    for output in outputs.indices {
      readings.append(Reading(output: output, value: value(output), event: step.event, time: step.time))
    }
    steps.append(step)
    steps[steps.count - 1].readingCount = readings.count
  }

  /// Whether the app sees an output at a step.
  package func shows(_ output: Int, at step: Step) -> Bool {
    step.state != .failed && outputs[output].isSeen(inActionsOf: step.participant)
  }
}

extension Outline.Step {
  fileprivate init(_ entry: Entry, at index: Int, start: Double) {
    self.init(
      participant: entry.participant, state: entry.state, time: entry.time - start,
      readingCount: entry.readingCount)
    event = entry.event
    self.entry = index
  }
}
