import TouchTraces
import TouchTranscripts

// What keeps the app's calls in their places as a trace is cut down.
extension TraceShrinker {
  /// Seconds from an event to the call after it, simplest first. The last is long enough to come to rest.
  static let roundDelays: [Double] = [0.005, 0.05, 0.1, 0.2, 0.5, 1, 11]

  /// Moves each call to a round time after its event.
  mutating func roundAppCalls() throws {
    for (index, call) in best.conditions.appCalls.enumerated() {
      let start = events.last { $0.time <= call.time }?.time ?? 0
      for delay in Self.roundDelays {
        var conditions = best.conditions
        conditions.appCalls[index].time = ((start + delay) * 1e6).rounded() / 1e6
        conditions.appCalls.sort { $0.time < $1.time }
        if try accept(events, conditions: conditions) { break }
      }
    }
  }
}

extension [AppCall] {
  /// The calls of `old`, for an edit of it that will start at zero. If the edit has as many events, each call stays after
  /// the same one. Otherwise it keeps its time.
  func following(_ edited: [TouchEvent], from old: [TouchEvent]) -> [AppCall] {
    let start = edited.first { !$0.touches.isEmpty }?.time ?? 0
    return map { call in
      var time = call.time
      if edited.count == old.count, let index = old.lastIndex(where: { $0.time <= call.time }) {
        let delay = call.time - old[index].time
        let gap = index + 1 < edited.count ? edited[index + 1].time - edited[index].time : .infinity
        time = edited[index].time + (delay < gap ? delay : gap / 2)
      }
      return AppCall(call.call, at: Swift.max(0, ((time - start) * 1e6).rounded() / 1e6))
    }
  }
}

extension Trial {
  /// Lower where the app's calls come at rounder times.
  var roughnessOfAppCalls: Int {
    conditions.appCalls.reduce(0) { sum, call in
      let delay = call.time - (trace.events.last { $0.time <= call.time }?.time ?? 0)
      return sum
        + (TraceShrinker.roundDelays.firstIndex { abs($0 - delay) < 1e-7 } ?? TraceShrinker.roundDelays.count)
    }
  }
}
