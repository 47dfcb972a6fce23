import TouchChecks
import TouchGenerators
import TouchTraces
import TouchTranscripts

/// Takes a trial towards the default situation for as long as it still fails. Each situation that it tries has to be
/// learnt, so this comes first, and once.
@MainActor
struct SituationShrinker {
  private(set) var best: Trial
  private let offers: [Offer]
  private let fails: (Trial) throws -> Bool

  init(_ trial: Trial, among offers: [Offer], fails: @escaping (Trial) throws -> Bool) {
    best = trial
    self.offers = offers
    self.fails = fails
  }

  mutating func run() throws {
    try accept { $0.appCalls = [] }
    for call in best.conditions.appCalls {
      try accept { $0.appCalls.removeAll { $0 == call } }
    }
    // What shows whenever the call is made is plainer as part of the situation.
    for call in best.conditions.appCalls
    where offers.contains(where: { $0.variation == call.call && $0.timing == .either }) {
      try accept {
        $0.appCalls.removeAll { $0 == call }
        $0.situation = $0.situation.adding(call.call)
      }
    }
    try accept { $0.situation = .default }
    for variation in best.conditions.situation.variations {
      try accept { $0.situation = $0.situation.removing(variation) }
    }
    for variation in best.conditions.variations {
      for simpler in simplerValues(than: variation) where try replace(variation, by: simpler) { break }
    }
  }

  /// A generator's values are offered from the simplest up.
  private func simplerValues(than variation: Variation) -> [Variation] {
    offers.map(\.variation).filter { $0.name == variation.name }.prefix { $0 != variation }
  }

  private mutating func replace(_ old: Variation, by new: Variation) throws -> Bool {
    try accept { conditions in
      conditions.situation = Situation(conditions.situation.variations.map { $0 == old ? new : $0 })
      conditions.appCalls = conditions.appCalls.map { $0.call == old ? AppCall(new, at: $0.time) : $0 }
    }
  }

  @discardableResult
  private mutating func accept(_ edit: (inout Conditions) -> Void) throws -> Bool {
    var candidate = best
    edit(&candidate.conditions)
    guard candidate != best, try fails(candidate) else { return false }
    best = candidate
    return true
  }
}
