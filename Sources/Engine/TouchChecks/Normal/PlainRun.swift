import TouchTraces
import TouchTranscripts

/// What one row of plain gestures showed of a subject's outputs, calls and timers.
struct PlainRun: Codable, Sendable {
  /// What came of one gesture of the row.
  struct Outcome: Codable, Sendable {
    /// Points: the furthest that a finger got from where it landed.
    let reach: Double
    let responded: Bool
    /// By name, each output that it changed.
    var rests: [String: Rest] = [:]
    /// In order. A call that comes with most moves is only listed a few times.
    var calls: [Notice] = []
    /// The recognizers that sent actions.
    var actors: Set<String> = []
    /// Whether one of the subject's own recognizers took the touches from a view.
    var losesTouches: Bool = false
    /// For each function that one of its timers ran, whether that went on to the end.
    var timers: [String: Bool] = [:]

    /// Nothing says that missing code waits for an answer, or takes a call for a decision. Nor does the framework promise that
    /// its own calls pair: a drag that ends where it rests never decelerates.
    var withOwnCallsToApp: Outcome {
      var outcome = self
      outcome.calls.removeAll { $0.name.hasSuffix(Transcript.missingSuffix) || $0.isPassedOn }
      return outcome
    }
  }

  struct Rest: Codable, Sendable {
    /// Nil if nobody could see it then.
    let value: Point?
    let initial: Point?
    let tolerance: Double
    /// The functions that changed it.
    let writers: Set<String>
  }

  /// A call, and when it came.
  struct Notice: Codable, Sendable {
    let name: String
    let time: Double
    let isAfterLift: Bool
    /// Whether it only passes on one of the framework's own.
    let isPassedOn: Bool
  }

  private static let mostNoticesOfOneCall: Int = 5

  let layout: Int
  let hasOneFinger: Bool
  let movesTheScreen: Bool
  let outcomes: [Outcome]
  /// For each output that followed a finger, how far it went for each point that the finger did.
  let gains: [String: Double]
  /// How the views under its first finger went with it.
  let followings: [Following]

  /// Nil if only recognizers have anything to show.
  init?(_ transcript: Transcript, of trial: Trial, profile: any FrameworkProfile) {
    guard !transcript.calls.isEmpty || transcript.outputs.contains(where: { $0.owner == nil }) else {
      return nil
    }
    layout = trial.conditions.layout
    hasOneFinger = trial.trace.hasOneFingerAtATime
    movesTheScreen = transcript.outputs.contains {
      $0.quantity != nil && $0.isNumeric && $0.quantity != .opacity
    }
    outcomes = transcript.stretches.map { Self.outcome(of: $0, in: transcript, trial.trace, profile) }
    gains = Self.gains(in: transcript, trial.trace)
    followings = transcript.grips.filter { $0.landing == 0 }.map { Following(Drag($0, in: trial.trace)) }
  }

  private static func outcome(
    of stretch: Stretch, in transcript: Transcript, _ trace: Trace, _ profile: any FrameworkProfile
  ) -> Outcome {
    let events = trace.events[stretch.events]
    let landing = trace.events[stretch.events.lowerBound].touches[0].position
    let calls = transcript.calls(in: stretch)
    var outcome = Outcome(
      reach: events.reduce(0) { max($0, ($1.touches[0].position - landing).length) },
      responded: !calls.isEmpty || transcript.readings[stretch.readings].contains { $0.site != nil })
    for (index, last) in transcript.lastReadings(in: stretch).enumerated() {
      let output = transcript.outputs[index]
      guard let last, output.owner == nil else { continue }
      let value = transcript.readings[last].value
      let isSeen = transcript.isSeen(index, after: stretch) && value?.isFinite == true
      outcome.rests[output.normalName] = Rest(
        value: isSeen ? value : nil, initial: output.initial?.isFinite == true ? output.initial : nil,
        tolerance: output.restTolerance, writers: transcript.writers(of: index, in: stretch))
    }
    var counts: [String: Int] = [:]
    for call in calls {
      counts[call.name, default: 0] += 1
      guard counts[call.name, default: 0] <= mostNoticesOfOneCall else { continue }
      outcome.calls.append(
        Notice(
          name: call.name, time: call.entry.time, isAfterLift: call.entry.event == stretch.events.upperBound,
          isPassedOn: profile.passesOn(call.name, in: transcript[call.entry.site]?.function ?? "")))
    }
    outcome.losesTouches = transcript.losesTouches(in: stretch)
    outcome.actors = transcript.actors(in: stretch)
    for timer in transcript.timerRuns(in: stretch) { outcome.timers[timer.function] = timer.isLate }
    return outcome
  }

  private static func gains(in transcript: Transcript, _ trace: Trace) -> [String: Double] {
    let steps = trace.steps
    var ratios: [Int: [Double]] = [:]
    for shift in transcript.shifts(where: { $0.owner == nil }) {
      let step = steps[shift.event]
      guard !step.changesFingers, step.distance >= Tolerances.Gain.shortestMove else { continue }
      ratios[shift.output, default: []].append(shift.size / step.distance)
    }
    var gains: [String: Double] = [:]
    for (output, ratios) in ratios.sorted(by: { $0.key < $1.key })
    where ratios.count >= Tolerances.Gain.fewestMoves {
      let gain = ratios.sorted()[ratios.count / 2]
      if gain.isFinite { gains[transcript.outputs[output].normalName] = gain }
    }
    return gains
  }
}

// A search hands thousands of these from its workers, and keys would take most of that time.
extension PlainRun.Rest {
  init(from decoder: any Decoder) throws {
    var values = try decoder.unkeyedContainer()
    func point() throws -> Point? {
      try values.decodeNil() ? nil : Point(x: values.decode(Double.self), y: values.decode(Double.self))
    }
    (value, initial, tolerance) = try (point(), point(), values.decode(Double.self))
    var writers: Set<String> = []
    while !values.isAtEnd { writers.insert(try values.decode(String.self)) }
    self.writers = writers
  }

  func encode(to encoder: any Encoder) throws {
    var values = encoder.unkeyedContainer()
    for point in [value, initial] {
      if let point { try values.encode(contentsOf: [point.x, point.y]) } else { try values.encodeNil() }
    }
    try values.encode(tolerance)
    try values.encode(contentsOf: writers)
  }
}

extension Transcript {
  /// The functions that changed an output.
  func writers(of output: Int, in stretch: Stretch) -> Set<String> {
    let sites = Set(readings[stretch.readings].lazy.filter { $0.output == output }.compactMap(\.site))
    return Set(sites.compactMap { self[$0]?.function })
  }

  /// Whether a view's touches were cancelled.
  func losesTouches(in stretch: Stretch) -> Bool {
    entries[stretch.entries].contains {
      $0.kind == .delivered(.cancelled) && participant(of: $0)?.kind == .responder
    }
  }

  /// The recognizers that sent actions. Two of one class are told apart by their handlers.
  func actors(in stretch: Stretch) -> Set<String> {
    let indices = Set(entries[stretch.entries].lazy.filter(\.isAction).map(\.participant))
    return Set(indices.map { participants[$0].name + " " + (participants[$0].handler ?? "") })
  }
}
