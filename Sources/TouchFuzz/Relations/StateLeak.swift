import TouchTraces

extension Check {
  public static let stateLeak: Check = Check(
    relation: "state-leak",
    summary: "A gesture goes differently after another, and a long pause, than on a fresh instance.",
    period: 1, needs: .secondGesture
  ) { playback, evidence in
    let (used, events) = (playback.transcript, playback.trace.events)
    guard let idle = used.entries.lastIndex(where: { $0.kind.isIdle && $0.event + 1 < events.count }),
      used.isAtRest(before: idle)
    else { return nil }
    evidence.insert(.secondGesture)
    let offset = used.entries[idle].event + 1
    var alone = Trial(
      trace: Trace(device: playback.trace.device, events: Array(events[offset...])),
      conditions: playback.trial.conditions)
    // On the same clock, so that both runs round the same differences of time in the same way.
    alone.conditions.origin = events[0].time
    let fresh = playback.play(alone)

    // The app's own values carry on by design.
    guard
      var parting = Parting(
        used, fresh, offset: offset, closeness: { $0.recognizer == nil ? nil : .withinAClockReading })
    else { return nil }
    var carriesOn = false
    if used.milestones(from: offset) != fresh.milestones(from: 0) {
      parting = Parting(used, fresh, offset: offset) { _ in nil } ?? parting
    } else {
      carriesOn = used.outputs.indices.contains {
        Leftover(of: $0, in: used, idle: idle, offset: offset, fresh: fresh)?.carriesOn == true
      }
    }
    let appHasMovedOn = used.outputs.indices.contains { output in
      used.outputs[output].recognizer == nil
        && used.value(of: output, at: idle) != used.initialValue(of: output)
    }
    let (after, new) = parting.outcomes(used, fresh)
    var entry = parting.cause(used, fresh)
    let reset = used.entries[..<idle].last { $0.kind.isReset && $0.recognizer == entry?.recognizer }
    entry?.mark = reset?.mark
    return Disagreement(
      severity: carriesOn || appHasMovedOn ? .warning : .error,
      message: "after an earlier gesture \(after), and on a fresh instance \(new)",
      advice: carriesOn
        ? "The value carries on from the last gesture. Unless that is meant, clear it in reset()."
        : "The last gesture spoils this one. Clear all that an attempt changes in reset().",
      sides: [("after an earlier gesture", playback.trial, used), ("on a fresh instance", alone, fresh)],
      entry: entry,
      function: "reset")
  }
}

/// An output at the first action where it differs between a used instance and a fresh one.
private struct Leftover {
  let role: OutputRole?
  let initial: Point?
  /// As the earlier gesture left it.
  let left: Point?
  let used: Point?
  let fresh: Point?

  init?(of index: Int, in transcript: Transcript, idle: Int, offset: Int, fresh other: Transcript) {
    let output = transcript.outputs[index]
    guard output.recognizer != nil else { return nil }
    let (ours, theirs) = (
      transcript.samples(of: index).filter { $0.event >= offset }, other.samples(of: output.key)
    )
    let pairs = ours.map { sample in
      (sample.value, theirs.first { $0.event == sample.event - offset && $0.state == sample.state }?.value)
    }
    guard let (used, fresh) = pairs.first(where: { !Closeness.withinAClockReading.holds($0, $1) }) else {
      return nil
    }
    (role, initial, left) = (
      output.role, transcript.initialValue(of: index), transcript.value(of: index, at: idle)
    )
    (self.used, self.fresh) = (used, fresh)
  }

  /// Whether it only goes on from where it was left: as it is, or by this gesture's change, maybe clamped or wrapped.
  var carriesOn: Bool {
    // What this gesture has not set may be a memory of the last, unless it is known to mean this one's movement.
    guard let used, let fresh, fresh != initial || role != nil else { return true }
    let start = initial ?? role?.neutral ?? .zero
    guard let left, left != start else { return false }
    let (sum, near) = (left + (fresh - start), Closeness(absolute: 1e-3, relative: 1e-4))
    let product = Point(x: left.x * fresh.x / start.x, y: 0)
    let wraps = [2 * Double.pi, 360].contains { abs((used.x - sum.x).remainder(dividingBy: $0)) < 1e-3 }
    func isClamped(towards end: Point) -> Bool {
      (used.x - left.x) * (end.x - used.x) >= 0 && (used.y - left.y) * (end.y - used.y) >= 0
    }
    return near.holds(used, sum) || near.holds(used, left) || near.holds(used, product)
      || role != .velocity
        && (wraps || isClamped(towards: sum) || start.x != 0 && isClamped(towards: product))
  }
}

extension Transcript.Entry.Kind {
  fileprivate var isIdle: Bool { if case .idle = self { true } else { false } }
  fileprivate var isReset: Bool { if case .reset = self { true } else { false } }
}

extension Transcript {
  /// Whether every recognizer that had a touch has been reset since. One that has not is `stuck`.
  fileprivate func isAtRest(before index: Int) -> Bool {
    recognizers.indices.allSatisfy { recognizer in
      entries[..<index].last { $0.recognizer == recognizer }?.kind.isReset ?? true
    }
  }

  /// The actions but those in `.changed`.
  fileprivate func milestones(from offset: Int) -> [[Int]] {
    actionEntries(from: offset).map { entries[$0] }.filter { $0.state != .changed }.map {
      [$0.recognizer, Int($0.state.rawValue), $0.event - offset]
    }
  }

  /// As it was stored at an idle entry, or else as it was last read before.
  fileprivate func value(of output: Int, at idle: Int) -> Point? {
    guard case .idle(let range) = entries[idle].kind else { return nil }
    return idleReadings[Int(range.lowerBound)..<Int(range.upperBound)].first { $0.output == output }?.value
      ?? samples(of: output).last { $0.entry < idle }?.value
  }
}
