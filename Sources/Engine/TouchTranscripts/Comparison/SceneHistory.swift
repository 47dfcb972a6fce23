import TouchTraces

/// What a run did to its scene: the calls that it made, and the way that each of the scene's outputs took.
package struct SceneHistory: Codable, Sendable {
  package struct Calls: Codable, Sendable {
    package var count: Int
    /// Seconds from the first event.
    package var firstTime: Double

    package init(count: Int, firstTime: Double = 0) {
      self.count = count
      self.firstTime = firstTime
    }
  }

  package struct Track: Codable, Sendable {
    package struct Step: Codable, Sendable {
      /// Seconds from the first event.
      var time: Double
      var value: Point?
    }

    package var output: Output
    var steps: [Step] = []

    /// One of which only the end is known.
    package init(_ output: Output, restingAt value: Point?) {
      self.output = output
      steps = [Step(time: 0, value: value)]
    }

    init(_ output: Output) { self.output = output }

    package var rest: Point? { value(at: .infinity) }

    func value(at time: Double) -> Point? {
      guard let step = steps.last(where: { $0.time <= time }) else { return output.initial }
      return step.value
    }
  }

  /// By name.
  package var calls: [String: Calls] = [:]
  /// Only of the outputs that changed.
  package var tracks: [Track] = []
  /// The properties that were watched, changed or not. Only a run that was watched in full lists them.
  var properties: [String] = []

  package init() {}

  init(_ transcript: Transcript, start: Double) {
    for entry in transcript.entries {
      guard case .called(let call) = entry.kind else { continue }
      calls[transcript.calls[Int(call)], default: Calls(count: 0, firstTime: entry.time - start)].count += 1
    }
    var all = transcript.outputs.map(Track.init)
    for reading in transcript.readings where transcript.outputs[reading.output].owner == nil {
      all[reading.output].steps.append(Track.Step(time: reading.time - start, value: reading.value))
    }
    tracks = all.filter { !$0.steps.isEmpty }
    properties = transcript.properties
  }

  package var isEmpty: Bool { calls.isEmpty && tracks.isEmpty }

  /// Baselines from before these calls were noted have none of them.
  package mutating func forgetCallsIntoMissingCode() {
    calls = calls.filter { !$0.key.hasSuffix(Transcript.missingSuffix) }
  }

  /// With no times, and only what came to rest away from where it started.
  var abridged: SceneHistory {
    var history = SceneHistory()
    history.calls = calls.mapValues { Calls(count: $0.count) }
    history.tracks = tracks.filter {
      !Tolerance.unnoticeable.holds($0.rest, $0.output.initial, for: $0.output)
    }
    .map { Track($0.output, restingAt: $0.rest) }
    return history
  }
}
