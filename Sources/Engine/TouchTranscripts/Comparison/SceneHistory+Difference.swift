import TouchTraces

extension SceneHistory {
  private typealias TrackPair = (first: Track, second: Track)

  /// One edit moves many outputs, so this gives only the difference that a user would notice most: a call that came
  /// or went, another resting place, another number of calls, another way to the same place, and last a side effect.
  func difference(to other: SceneHistory, tolerance: (Output) -> Tolerance?) -> Difference? {
    let pairs = pairedTracks(with: other).sorted { $0.second.output.prominence < $1.second.output.prominence }
    let names = Set(calls.keys).union(other.calls.keys).sorted()
    let own = names.filter { !$0.hasPrefix(Transcript.forwardingPrefix) }

    func difference(inSideEffects: Bool) -> Difference? {
      let names = own.filter { $0.hasPrefix(Transcript.sideEffectPrefix) == inSideEffects }
      let pairs = pairs.filter { ($0.second.output.source == .sideEffect) == inSideEffects }
      return differenceInPresence(of: names, other) ?? Self.differenceAtRest(pairs, tolerance)
        ?? differenceInTiming(of: names, other) ?? Self.differenceOnTheWay(pairs, tolerance)
    }
    return difference(inSideEffects: false) ?? difference(inSideEffects: true)
      ?? differenceInPresence(of: names, other)
  }

  /// Whether a property changed in only one of the two, so that it matters whether the other has it at all.
  package func hasUnmatchedProperty(_ other: SceneHistory) -> Bool {
    func names(_ history: SceneHistory) -> Set<String> {
      Set(history.tracks.map(\.output).filter { $0.source == .property }.map(\.name))
    }
    return names(self) != names(other)
  }

  // MARK: Calls

  private func differenceInPresence(of names: [String], _ other: SceneHistory) -> Difference? {
    names.filter { (calls[$0] == nil) != (other.calls[$0] == nil) }
      .map { difference(.call(name: $0), inCallsOf: $0, other) }.min { $0.time < $1.time }
  }

  private func differenceInTiming(of names: [String], _ other: SceneHistory) -> Difference? {
    let name = names.first { name in
      guard let first = calls[name], let second = other.calls[name] else { return false }
      return first.count != second.count || abs(first.firstTime - second.firstTime) > Outline.timePrecision
    }
    return name.map { difference(.callTiming(name: $0), inCallsOf: $0, other) }
  }

  private func difference(_ kind: Difference.Kind, inCallsOf name: String, _ other: SceneHistory)
    -> Difference
  {
    func side(_ calls: Calls?) -> Difference.Side {
      Difference.Side(callCount: calls?.count ?? 0, moment: calls?.firstTime)
    }
    return Difference(kind: kind, first: side(calls[name]), second: side(other.calls[name]))
  }

  // MARK: Outputs

  private static func differenceAtRest(_ pairs: [TrackPair], _ tolerance: (Output) -> Tolerance?)
    -> Difference?
  {
    let differences = pairs.compactMap { first, second -> Difference? in
      let output = second.output
      guard tolerance(output)?.holds(first.rest, second.rest, for: output) == false else { return nil }
      let moment = (first.steps + second.steps).map(\.time).max()
      return Difference(
        kind: .rest(name: output.name), first: Difference.Side(value: first.rest, moment: moment),
        second: Difference.Side(value: second.rest, moment: moment), output: output)
    }
    return differences.min { $0.prominence < $1.prominence }
  }

  private static func differenceOnTheWay(_ pairs: [TrackPair], _ tolerance: (Output) -> Tolerance?)
    -> Difference?
  {
    for (first, second) in pairs {
      let output = second.output
      guard let tolerance = tolerance(output) else { continue }
      for moment in (first.steps + second.steps).map(\.time).sorted() {
        let before = first.value(at: moment + Outline.timePrecision)
        let now = second.value(at: moment + Outline.timePrecision)
        if tolerance.holds(before, now, for: output) { continue }
        return Difference(
          kind: .output(name: output.name), first: Difference.Side(value: before, moment: moment),
          second: Difference.Side(value: now, moment: moment), output: output)
      }
    }
    return nil
  }

  /// Tracks go by their names. One that has no namesake has been renamed, or else is held to an output that stood still.
  private func pairedTracks(with other: SceneHistory) -> [TrackPair] {
    var pairs: [TrackPair] = []
    var unmatched = other.tracks
    var lone: [Track] = []
    for track in tracks {
      if let index = unmatched.firstIndex(where: { $0.output.name == track.output.name }) {
        pairs.append((track, unmatched.remove(at: index)))
      } else {
        lone.append(track)
      }
    }
    for track in lone {
      if let index = unmatched.firstIndex(where: track.mayBeRenamed) {
        pairs.append((track, unmatched.remove(at: index)))
      } else if other.wouldShow(track.output) {
        pairs.append((track, Track(track.output)))
      }
    }
    return pairs + unmatched.filter { wouldShow($0.output) }.map { (Track($0.output), $0) }
  }

  /// Whether this run would have a track for the output if it had changed.
  private func wouldShow(_ output: Output) -> Bool {
    switch output.source {
    case .screen, .sideEffect: true
    case .stated, .property: properties.contains { output.name == $0 || output.name.hasPrefix($0 + ".") }
    case .argument: false
    }
  }
}

extension SceneHistory.Track {
  fileprivate func mayBeRenamed(to other: SceneHistory.Track) -> Bool {
    Point.isSame(rest, other.rest) && fixedName == other.fixedName
  }

  /// The end of its name, if that is the model's word and not the user's.
  private var fixedName: Substring? {
    output.quantity != nil || output.source == .sideEffect ? output.name.split(separator: ".").last : nil
  }
}
