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

/// How far an output may move without counting as a change.
public struct Tolerance: Sendable {
  private let points: Double

  /// A scale or a rotation is held to a hundredth of it.
  public static func points(_ points: Double) -> Tolerance { Tolerance(points: points) }

  /// Less than anyone could see, and more than a reordered sum or a baseline's rounding can cause.
  public static var unnoticeable: Tolerance { .points(0.1) }

  /// The share of its size by which any value may move, since a velocity's last digits mean nothing.
  private static let share: Double = 0.001

  fileprivate func holds(_ old: [Double], _ new: [Double], for name: String) -> Bool {
    guard old != new else { return true }
    guard old.count == new.count, !old.isEmpty else { return false }
    let isLength = old.count == 2 || ![.scale, .rotation].contains(OutputRole(guessedFrom: name))
    let closeness = Closeness(
      absolute: max(isLength ? points : points / 100, Behavior.precision), relative: Self.share)
    return closeness.holds(
      Point(x: old[0], y: old.count > 1 ? old[1] : 0), Point(x: new[0], y: new.count > 1 ? new[1] : 0))
  }
}

/// One way in which two versions differ on a trace.
package struct Difference: Sendable {
  package enum Kind: Hashable, Comparable, Sendable {
    case lost, gained, later, earlier, actions
    case output(String)
    case newFinding(String)
    case fixedFinding(String)
  }

  package let kind: Kind
  package let message: String
  /// Seconds from the first event to where they part.
  package let time: Double
}

extension Behavior {
  /// What a baseline rounds values to, and seconds that it rounds times to.
  static let precision: Double = 0.001
  static let timePrecision: Double = 0.0015

  /// The one comparison behind `diff`, `record` and their forms in tests.
  func differences(to new: Behavior, within tolerance: Tolerance) -> [Difference] {
    var found =
      new.findings.filter { !findings.contains($0) }.map {
        Difference(kind: .newFinding($0), message: "a new finding: \($0)", time: 0)
      }
      + findings.filter { !new.findings.contains($0) }.map {
        Difference(kind: .fixedFinding($0), message: "a finding has gone: \($0)", time: 0)
      }
    // A subject that died has no steps to compare.
    guard ![self, new].contains(where: \.hasDied) else { return found }
    switch (recognition, new.recognition) {
    case (let old?, nil):
      return found + [Difference(kind: .lost, message: "was recognized, and now is not", time: old)]
    case (nil, let now?):
      return found + [Difference(kind: .gained, message: "was not recognized, and now is", time: now)]
    case (let old?, let now?) where abs(now - old) > Self.timePrecision:
      let message = "is recognized \(abs(now - old).milliseconds) \(now > old ? "later" : "earlier")"
      return found + [Difference(kind: now > old ? .later : .earlier, message: message, time: min(old, now))]
    default: break
    }
    for index in 0..<max(steps.count, new.steps.count) {
      let (old, now) = (
        index < steps.count ? steps[index] : nil, index < new.steps.count ? new.steps[index] : nil
      )
      guard let old, let now,
        (old.recognizer, old.state, old.count) == (now.recognizer, now.state, now.count),
        abs(old.time - now.time) <= Self.timePrecision
      else {
        let message = "had \(old?.summary ?? "nothing more"), and now has \(now?.summary ?? "nothing more")"
        return found + [
          Difference(
            kind: .actions, message: message, time: min(old?.time ?? .infinity, now?.time ?? .infinity))
        ]
      }
      // An output that only one version has was renamed, added or taken away. No user sees that.
      for name in old.values == now.values ? [] : Set(old.values.keys).union(now.values.keys).sorted() {
        guard let initial = outputs[name], let newInitial = new.outputs[name],
          !found.contains(where: { $0.kind == .output(name) }),
          case (let was, let value) = (old.values[name] ?? initial, now.values[name] ?? newInitial),
          !tolerance.holds(was, value, for: name)
        else { continue }
        found.append(
          Difference(
            kind: .output(name), message: "\(name) was \(was.text), and now is \(value.text)", time: old.time)
        )
      }
    }
    return found
  }

  private var hasDied: Bool {
    findings.contains { $0.hasSuffix(" " + Check.crash.id) || $0.hasSuffix(" " + Check.hang.id) }
  }
}

extension Behavior.Step {
  fileprivate var summary: String {
    (recognizer.isEmpty ? "" : recognizer + " ") + ".\(state.name)"
      + (count > 1 ? " \(count) times from" : " at") + " \(time.milliseconds)"
  }
}

extension [Double] {
  var text: String {
    let numbers = map { $0.text(decimals: 3) }
    return count == 1 ? numbers[0] : isEmpty ? "nil" : "(\(numbers.joined(separator: ", ")))"
  }
}

extension Trial {
  /// Nudged by far less than a pixel or a frame. A result that this changes hangs on the last bit of a sum.
  func nudged(_ sign: Double) -> Trial {
    let (points, seconds) = (1e-7 * sign, 1e-9 * sign)
    var trial = self
    for index in trace.events.indices {
      trial.trace.events[index].time += seconds * Double(index)
    }
    let origin = trace.events.first?.touches.first?.position ?? .zero
    // Stretched more along one axis, so that it breaks a tie between the two as well.
    trial.trace = trial.trace.mappingPositions(snaps: false) {
      Point(x: $0.x + ($0.x - origin.x) * points, y: $0.y + ($0.y - origin.y) * points * 2)
    }
    return trial
  }
}
