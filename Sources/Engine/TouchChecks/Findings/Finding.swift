import TouchTranscripts

/// A broken check.
package struct Finding: Codable, Sendable {
  /// Within one subject, this tells two bugs apart. It has no line, so that it survives edits.
  package struct Identity: Hashable, Sendable {
    package var check: CheckID
    package var culprit: Culprit
  }

  package var check: CheckID
  package var fault: Fault
  package var culprit: Culprit
  package var location: Location?
  /// The index of the event at or after which it showed.
  package var event: Int?
  /// The index of the reading that is wrong, if a closer look may find the very statement that made it.
  package var reading: Int?
  /// Points by which something on the screen is off, up to what is plain to see. Shrinking keeps at least that much.
  package var visibleSize: Double = 0
  /// The output or the view that it is about, or the app call that leaves something where it should not be.
  package var matter: String?
  /// The function of the SwiftUI gesture that was cut off. All that it leaves behind is one fault.
  package var cutOffGesture: Culprit?
  /// Where plain gestures leave the view that is stranded, for a picture.
  package var restingPlaces: RestingPlaces?
  /// A trial that shows the fault itself, where the one that was judged only leads up to it.
  package var demonstration: Trial?
  /// In how many things its trial's app departs from the default.
  package var variationCount: Int = 0
  /// What speaks against calling it an error.
  package var caveats: [Caveat] = []
  /// Whether the user asked for warnings to count as errors.
  package var isStrict: Bool = false
  /// The two runs of a relation, if they were asked for.
  package var pair: Pair?

  /// What was seen, with no caveat.
  package var observation: String
  private var usualAdvice: String

  package init(_ check: CheckID, _ fault: Fault, _ observation: String, advice: String, culprit: Culprit) {
    self.check = check
    self.fault = fault
    self.observation = observation
    usualAdvice = advice
    self.culprit = culprit
  }

  init(
    _ check: CheckID, _ fault: Fault, _ observation: String, in profile: any FrameworkProfile,
    culprit: Culprit
  ) {
    self.init(check, fault, observation, advice: profile.advice(on: fault), culprit: culprit)
  }

  package var identity: Identity { Identity(check: check, culprit: culprit) }
  package var strength: Strength { isStrict && !isFlaky ? .error : Strength(of: fault, caveats: caveats) }
  package var severity: Severity { strength == .error ? .error : .warning }
  /// Whether or not the user asked for strictness.
  package var ownSeverity: Severity { Strength(of: fault, caveats: caveats) == .error ? .error : .warning }
  package var isFlaky: Bool { caveats.contains(.flaky) }

  package var message: String { observation + caveats.compactMap(\.remark).map { " (\($0))" }.joined() }

  /// Why it matters, and the usual fix.
  package var advice: String { caveats.compactMap(\.advice).last ?? usualAdvice }

  /// The strength counts too, so that a finding never shrinks to a weaker one, or is hidden by it.
  package func isSame(as other: Finding) -> Bool { identity == other.identity && strength == other.strength }
}

/// The stops of one of a view's lengths.
package struct RestingPlaces: Codable, Sendable {
  /// Such as `drawer.x`.
  package let output: String
  /// Points from where it has come to rest to each stop.
  package let distances: [Double]
}

/// The code that a finding blames.
package struct Culprit: Codable, Hashable, Sendable {
  /// Empty outside any type.
  package var type: String
  /// Without its argument labels.
  package var function: String
  /// What tells it from others of its function: for a crash the statement, and for a stuck recognizer its state.
  package var trap: String?

  package init(type: String, function: String, trap: String? = nil) {
    self.type = type
    self.function = function
    self.trap = trap
  }

  package init(_ site: Site) { self.init(type: site.type, function: site.function) }
}

/// Two runs, for showing side by side.
package struct Pair: Codable, Sendable {
  package struct Side: Codable, Sendable {
    package var title: String
    package var trial: Trial
    package var transcript: Transcript

    package init(_ title: String, _ trial: Trial, _ transcript: Transcript) {
      self.title = title
      self.trial = trial
      self.transcript = transcript
    }
  }

  package var first: Side
  package var second: Side
  /// When the runs part, on the traces' clock.
  package var time: Double

  package init(_ first: Side, _ second: Side, partingAt time: Double = 0) {
    self.first = first
    self.second = second
    self.time = time
  }

  package var sides: [Side] { [first, second] }
}
