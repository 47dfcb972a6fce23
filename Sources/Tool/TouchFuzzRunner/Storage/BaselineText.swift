import Foundation
import TouchChecks
import TouchTraces
import TouchTranscripts

/// The lines of a baseline's text. Each step has a line, so that a change to one is a change to one line.
struct BaselineText {
  /// Those that the text refers to, by their numbers from 1.
  var traces: [Trace] = []
  private(set) var baseline: Baseline = Baseline()
  /// Of the section that is being read.
  private var outputs: [Output] = []
  private var hasHistories: Bool = false

  /// The line with which a section says that its records have histories. The first release kept none.
  static let historyLine: String = "scene"

  // MARK: Writing

  static func initialValues(of outputs: [Output]) -> String {
    var seen: Set<String> = []
    return list(outputs.filter { seen.insert($0.name).inserted }.map { ($0, $0.initial) })
  }

  /// A step lists the values that differ from those in `initial`, which are the section's.
  static func lines(of record: Baseline.Record, initial: [Output]) -> [String] {
    let outline = record.outline
    let conditions = record.trial.conditions
    let starts = outline.outputs.map { output in (initial.first { $0.name == output.name } ?? output).initial
    }
    var lines =
      conditions.situation.variations.map { "with " + $0.jsonLine.dropLast() }
      + conditions.appCalls.map { "app " + $0.jsonLine.dropLast() }
    lines += outline.recognition.map { ["recognized at \($0.milliseconds)"] } ?? []
    var values = OutputValues(outputs: outline.outputs, readings: outline.readings)
    for step in outline.steps {
      values.advance(to: step.readingCount)
      let moved = outline.outputs.indices.filter {
        outline.shows($0, at: step) && values[$0] != starts[$0]
      }
      var line = "\(step.time.milliseconds) \(step.state.name)"
      if step.count > 1 { line += " x\(step.count)" }
      let participant = outline.participants[step.participant]
      if !participant.isEmpty { line += " by " + participant.baselineName }
      if !moved.isEmpty { line += ": " + list(moved.map { (outline.outputs[$0], values[$0]) }) }
      lines.append(line)
    }
    return lines + (outline.history.map(Self.lines) ?? []) + record.findings.map { "finding \($0)" }
  }

  private static func lines(of history: SceneHistory) -> [String] {
    let calls = history.calls.sorted { $0.key < $1.key }.map {
      "calls \($0.key.baselineName) x\($0.value.count)"
    }
    let rests = history.tracks.map { track in
      (track.output.quantity == nil ? "holds " : "shows ") + list([(track.output, track.rest)])
    }
    return calls + rests.sorted()
  }

  private static func list(_ values: [(output: Output, value: Point?)]) -> String {
    values.sorted { $0.output.name < $1.output.name }
      .map { output, value in
        // Flags and choices are stored as the numbers that they are compared by.
        let plain = Output(name: output.name, form: output.form == .point ? .point : .number)
        return "\(output.name.escaped(allowing: ":")) = \(plain.text(of: value, decimals: 3))"
      }
      .joined(separator: "; ")
  }

  // MARK: Reading

  /// Returns false if it is no line of a baseline.
  mutating func read(_ line: String) -> Bool {
    let word = line.prefix { $0 != " " }
    let rest = line[word.endIndex...].dropFirst()
    switch word {
    case "checks":
      baseline.checks = rest.split(separator: " ").map { CheckID(String($0)) }
    case "subject":
      baseline.sections.append(Baseline.Section(SubjectID(stored: rest.unescaped), records: []))
      outputs = []
      hasHistories = false
    case Self.historyLine[...]:
      hasHistories = true
    case "model":
      guard let section = baseline.sections.indices.last, let revision = Int(rest) else { return false }
      baseline.sections[section].modelRevision = revision
    case "outputs":
      guard let values = Self.values(in: rest) else { return false }
      outputs = values.map { Output(name: $0.name, form: .number, initial: $0.value) }
    case "trace":
      guard let section = baseline.sections.indices.last, let number = Int(rest.prefix { $0 != ":" }),
        number >= 1, number <= traces.count
      else { return false }
      var record = Baseline.Record(trial: Trial(trace: traces[number - 1]))
      record.outline.outputs = outputs
      if hasHistories { record.outline.history = SceneHistory() }
      baseline.sections[section].records.append(record)
    default:
      guard let section = baseline.sections.indices.last,
        let last = baseline.sections[section].records.indices.last
      else { return false }
      return Self.read(line, into: &baseline.sections[section].records[last])
    }
    return true
  }

  private static func read(_ line: String, into record: inout Baseline.Record) -> Bool {
    if line.hasPrefix("with "), let variation = try? Variation(jsonLine: Data(line.dropFirst(5).utf8)) {
      record.trial.conditions.situation = Situation(
        record.trial.conditions.situation.variations + [variation])
      return true
    }
    if line.hasPrefix("app "), let call = try? AppCall(jsonLine: Data(line.dropFirst(4).utf8)) {
      record.trial.conditions.appCalls.append(call)
      return true
    }
    if let match = line.wholeMatch(of: /recognized at (-?\d+) ms/), let milliseconds = Double(match.1) {
      record.outline.recognition = milliseconds / 1000
      record.outline.isRecognized = true
      return true
    }
    if let match = line.wholeMatch(of: /calls (.+) x(\d+)/), let count = Int(match.2) {
      record.outline.history?.calls[match.1.unescaped] = SceneHistory.Calls(count: count)
      return record.outline.history != nil
    }
    if let match = line.wholeMatch(of: /(shows|holds) (.+)/), let rest = values(in: match.2)?.first {
      var output = Output(name: rest.name, form: .number)
      output.source = match.1 == "shows" ? .screen(.length) : .property
      record.outline.history?.tracks.append(SceneHistory.Track(output, restingAt: rest.value))
      record.outline.isRecognized = true
      return record.outline.history != nil
    }
    if let match = line.wholeMatch(of: /finding (\w+) (.+)/),
      let severity = Severity(rawValue: String(match.1))
    {
      record.findings.append(FindingLabel(severity: severity, check: CheckID(String(match.2))))
      return true
    }
    guard let match = line.wholeMatch(of: /(-?\d+) ms ([a-z]+)(?: x(\d+))?(?: by ([^:]+))?(?:: (.+))?/),
      let milliseconds = Double(match.1),
      let state = RecognizerState.allCases.first(where: { $0.name == match.2 }),
      let values = values(in: match.5 ?? "")
    else { return false }
    record.outline.participants.append(match.4?.unescaped ?? "")
    var step = Outline.Step(
      participant: record.outline.participants.count - 1, state: state, time: milliseconds / 1000,
      readingCount: 0)
    step.count = match.3.flatMap { Int($0) } ?? 1
    let outputs = record.outline.outputs
    record.outline.append(step) { output in
      values.first { $0.name == outputs[output].name }?.value ?? outputs[output].initial
    }
    return true
  }

  /// Reads a list such as `scale = 1; tip = (2, 3); speed = nil`.
  private static func values(in list: Substring) -> [(name: String, value: Point?)]? {
    var values: [(name: String, value: Point?)] = []
    for item in list.split(separator: "; ") {
      let parts = item.split(separator: " = ")
      guard parts.count == 2 else { return nil }
      let words = parts[1] == "nil" ? [] : parts[1].split { "(), ".contains($0) }
      let numbers = words.compactMap { Double($0) }
      guard numbers.count == words.count, numbers.count <= 2 else { return nil }
      values.append(
        (parts[0].unescaped, numbers.first.map { Point(x: $0, y: numbers.dropFirst().first ?? 0) }))
    }
    return values
  }
}

extension String {
  /// With what would end a name in a baseline percent-encoded.
  var baselineName: String { escaped(allowing: "") }

  fileprivate func escaped(allowing kept: String) -> String {
    var allowed = CharacterSet(charactersIn: " "..."~").subtracting(CharacterSet(charactersIn: "%:;="))
    allowed.insert(charactersIn: kept)
    // Lines are read without the space around them.
    if hasPrefix(" ") || hasSuffix(" ") { allowed.remove(" ") }
    return addingPercentEncoding(withAllowedCharacters: allowed) ?? self
  }
}

extension Substring {
  fileprivate var unescaped: String { removingPercentEncoding ?? String(self) }
}
