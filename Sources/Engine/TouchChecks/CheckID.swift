/// Names a check in options, reports and stored files. A user's own check may have any name.
package struct CheckID: RawRepresentable, Codable, Hashable, Comparable, Sendable, CustomStringConvertible {
  package let rawValue: String

  package init(rawValue: String) { self.rawValue = rawValue }
  package init(_ rawValue: String) { self.rawValue = rawValue }

  package var description: String { rawValue }

  package static func < (a: CheckID, b: CheckID) -> Bool { a.rawValue < b.rawValue }

  package static let crash: CheckID = CheckID("crash")
  package static let hang: CheckID = CheckID("hang")
  package static let illegalTransition: CheckID = CheckID("illegal-transition")
  package static let stuck: CheckID = CheckID("stuck")
  package static let cancelIgnored: CheckID = CheckID("cancel-ignored")
  package static let nonFinite: CheckID = CheckID("non-finite")
  package static let lateTimer: CheckID = CheckID("late-timer")
  package static let starvation: CheckID = CheckID("starvation")
  package static let failureCycle: CheckID = CheckID("failure-cycle")
  package static let fingerJump: CheckID = CheckID("finger-jump")
  package static let outputJump: CheckID = CheckID("output-jump")
  package static let staleVelocity: CheckID = CheckID("stale-velocity")
  package static let stranded: CheckID = CheckID("stranded")
  package static let unbalanced: CheckID = CheckID("unbalanced")
  package static let restless: CheckID = CheckID("restless")
  package static let creep: CheckID = CheckID("creep")
  package static let againstFinger: CheckID = CheckID("against-finger")
  package static let unreachable: CheckID = CheckID("unreachable")
  package static let swallowed: CheckID = CheckID("swallowed")
  package static let deadEnd: CheckID = CheckID("dead-end")
  package static let crossTalk: CheckID = CheckID("cross-talk")
  package static let nondeterministic: CheckID = CheckID("nondeterministic")
  package static let stateLeak: CheckID = CheckID("state-leak")
  package static let rateDependent: CheckID = CheckID("rate-dependent")
  package static let orderDependent: CheckID = CheckID("order-dependent")
  package static let noiseDependent: CheckID = CheckID("noise-dependent")
  package static let frameDependent: CheckID = CheckID("frame-dependent")

  // What a test or a command expects of its own accord.
  package static let property: CheckID = CheckID("property")
  package static let unchanged: CheckID = CheckID("unchanged")
  package static let rate: CheckID = CheckID("rate")
  package static let expect: CheckID = CheckID("expect")
}
