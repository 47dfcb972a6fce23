import TouchTraces
import TouchTranscripts

/// Cuts a trace down for as long as it still fails. It needs no generator, so it works on recordings too.
///
/// Passes only propose. `accept` mends each candidate, and plays it if it is legal and strictly simpler.
package struct TraceShrinker {
  package private(set) var best: Trial
  package internal(set) var budget: ShrinkBudget
  private var complexity: TraceComplexity
  private var tried: Set<Trial> = []
  /// A recording may start out as no modelled device would send it, and then only has to stay playable.
  private let staysPlausible: Bool
  /// Once no lift lies away from its finger's last move, no edit leaves one there.
  private var liftsInPlace: Bool
  private let fails: (Trial) throws -> Bool

  var events: [TouchEvent] { best.trace.events }

  package init(_ trial: Trial, budget: ShrinkBudget, fails: @escaping (Trial) throws -> Bool) {
    best = trial
    self.budget = budget
    self.fails = fails
    complexity = TraceComplexity(trial)
    staysPlausible = trial.trace.implausibility == nil
    liftsInPlace = complexity.offsetLifts == 0
  }

  package mutating func run() throws {
    try accept(events.map { TouchEvent(time: $0.time, touches: $0.touches) })
    try repeatWhileSimpler { shrinker in
      try shrinker.liftInPlace()
      try shrinker.usePlainFingers()
      try shrinker.repeatWhileSimpler { shrinker in
        try shrinker.dropGestures()
        try shrinker.cutTail()
        try shrinker.dropFingers()
        try shrinker.dropMoves()
        try shrinker.cutHead()
        try shrinker.mergeEvents()
      }
      try shrinker.joinGestures()
      try shrinker.stillFingers()
      try shrinker.liftInsteadOfCancelling()
      try shrinker.useDefaultConditions()
      try shrinker.roundTimes()
      try shrinker.roundAppCalls()
      try shrinker.roundPositions()
      try shrinker.stretchMoves()
      try shrinker.retraceMoves()
    }
  }

  private mutating func repeatWhileSimpler(_ passes: (inout TraceShrinker) throws -> Void) throws {
    var before: Trial?
    while before != best, !budget.isExhausted {
      before = best
      try passes(&self)
    }
  }

  @discardableResult
  mutating func accept(_ events: [TouchEvent], conditions: Conditions? = nil) throws -> Bool {
    guard !budget.isExhausted else { return false }
    let candidate = mended(events, conditions: conditions ?? best.conditions)
    return try TraceComplexity(candidate) < complexity && tried.insert(candidate).inserted && keep(candidate)
  }

  /// Like `accept`, for an edit that need not be simpler. It may not take a finger off the screen.
  mutating func adopt(_ events: [TouchEvent]) throws -> Bool {
    let candidate = mended(events, conditions: best.conditions)
    func strays(_ trace: Trace) -> Int {
      trace.events.flatMap(\.touches).count { !trace.device.screen.contains($0.position) }
    }
    return try candidate == best || strays(candidate.trace) <= strays(best.trace) && keep(candidate)
  }

  private func mended(_ events: [TouchEvent], conditions: Conditions) -> Trial {
    var candidate = Trial(trace: Trace(device: best.trace.device, events: events), conditions: conditions)
    candidate.conditions.appCalls = conditions.appCalls.following(events, from: self.events)
    candidate.trace.mend(
      longestLiftOffset: liftsInPlace ? 0 : staysPlausible ? Device.longestLiftOffset : .infinity)
    return candidate
  }

  private mutating func keep(_ candidate: Trial) throws -> Bool {
    guard isLegal(candidate.trace), budget.spend(), try fails(candidate) else { return false }
    best = candidate
    complexity = TraceComplexity(candidate)
    liftsInPlace = complexity.offsetLifts == 0
    return true
  }

  private func isLegal(_ trace: Trace) -> Bool {
    guard !staysPlausible else { return trace.implausibility == nil }
    var validator = TraceValidator()
    return !trace.events.isEmpty && trace.events.allSatisfy { validator.accept($0) == nil }
  }

  private mutating func useDefaultConditions() throws {
    for setting in best.conditions.settings.keys.sorted(by: { $0.key < $1.key }) {
      var conditions = best.conditions
      conditions.settings[setting] = nil
      try accept(events, conditions: conditions)
    }
    for number in [\Conditions.layout, \Conditions.firstRefusal] {
      var conditions = best.conditions
      conditions[keyPath: number] = 0
      try accept(events, conditions: conditions)
    }
    for order in 0...1 {
      var conditions = best.conditions
      conditions.touchOrder = order
      try accept(events, conditions: conditions)
      conditions = best.conditions
      conditions.recognizerOrder = order
      try accept(events, conditions: conditions)
    }
  }
}

extension Trace {
  /// Makes edited events legal again: a finger lands at its first touch, and lifts no further than
  /// `longestLiftOffset` points from where it last was. Fingers are numbered in order of landing, and time starts at zero.
  fileprivate mutating func mend(longestLiftOffset: Double) {
    var down: [Int: (number: Int, position: Point)] = [:]
    var landings = 0
    var mended: [TouchEvent] = []
    for var event in events {
      let gap = event.time - (mended.last?.time ?? event.time)
      event.coalesced = event.coalesced.compactMap { sample in
        let isMoving =
          sample.age < gap && event.touches.contains { $0.finger == sample.finger && $0.phase == .moved }
        return down[sample.finger].flatMap {
          isMoving ? TouchEvent.Sample(finger: $0.number, age: sample.age, position: sample.position) : nil
        }
      }
      event.touches = event.touches.compactMap { touch in
        var mended = touch
        guard let finger = down[touch.finger] else {
          guard !touch.phase.isFinal else { return nil }
          landings += 1
          down[touch.finger] = (landings, touch.position)
          mended.finger = landings
          mended.phase = .began
          return mended
        }
        down[touch.finger] = touch.phase.isFinal ? nil : (finger.number, touch.position)
        mended.finger = finger.number
        let leeway = touch.phase == .ended ? longestLiftOffset : 0
        if touch.phase.isFinal, (touch.position - finger.position).length > leeway {
          mended.position = finger.position
        }
        return mended
      }
      event.touches.sort { $0.finger < $1.finger }
      if !event.touches.isEmpty { mended.append(event) }
    }
    let start = mended.first?.time ?? 0
    for index in mended.indices { mended[index].time = ((mended[index].time - start) * 1e6).rounded() / 1e6 }
    events = mended
  }
}
