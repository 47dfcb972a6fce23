import TouchTraces

/// What users of a subject could notice of one run: its actions with their outputs, and when it failed.
package struct Behavior: Codable, Equatable, Sendable {
  package struct Step: Codable, Equatable, Sendable {
    /// Empty if the subject has only one.
    var recognizer: String
    var state: RecognizerState
    /// How many actions in a row the step stands for.
    var count: Int = 1
    /// Seconds from the first event to the first of them.
    var time: Double
    /// The outputs at the last of them, leaving out those that still have their initial value.
    var values: [String: [Double]] = [:]
  }

  var steps: [Step] = []
  /// Every output, with its value before any touch. That is empty for one that is only read at an action.
  var outputs: [String: [Double]] = [:]
  /// Seconds from the first event to recognition.
  var recognition: Double?
  /// Each as "error stuck". Only a baseline has them.
  var findings: [String] = []

  init() {}

  /// With `isBrief`, actions in a row that have one state are one step.
  init(_ transcript: Transcript, of trace: Trace, isBrief: Bool) {
    let (start, isScene) = (trace.events.first?.time ?? 0, transcript.recognizers.count > 1)
    func name(_ recognizer: Int) -> String { isScene ? transcript.recognizers[recognizer].name : "" }
    let names = transcript.outputs.map { output in
      (isScene ? output.recognizer.map { name($0) + "." } ?? "" : "") + output.name
    }
    func numbers(_ reading: Reading) -> [Double] {
      transcript.outputs[reading.output].isScalar ? [reading.value.x] : [reading.value.x, reading.value.y]
    }
    for name in names { outputs[name] = [] }
    for reading in transcript.initialReadings { outputs[names[reading.output]] = numbers(reading) }
    recognition = transcript.recognitions.first.map { transcript.entries[$0].time - start }

    var hasActed = [Bool](repeating: false, count: transcript.recognizers.count)
    for entry in transcript.entries {
      switch entry.kind {
      case .action(let range):
        var step = Step(recognizer: name(entry.recognizer), state: entry.state, time: entry.time - start)
        for reading in transcript.readings(in: range) where numbers(reading) != outputs[names[reading.output]]
        {
          step.values[names[reading.output]] = numbers(reading)
        }
        hasActed[entry.recognizer] = true
        let last =
          isBrief && entry.state == .changed ? steps.lastIndex { $0.recognizer == step.recognizer } : nil
        if let last, steps[last].state == .changed {
          (steps[last].count, steps[last].values) = (steps[last].count + 1, step.values)
        } else {
          steps.append(step)
        }
      case .reset:
        if !hasActed[entry.recognizer] {
          steps.append(Step(recognizer: name(entry.recognizer), state: .failed, time: entry.time - start))
        }
        hasActed[entry.recognizer] = false
      default: break
      }
    }
  }
}
