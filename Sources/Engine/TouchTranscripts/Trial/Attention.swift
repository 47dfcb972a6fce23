/// What a run notes beyond the usual, for a check or a comparison that asks. Each would slow every run.
package struct Attention: OptionSet, Hashable, Sendable {
  package let rawValue: UInt8

  package init(rawValue: UInt8) { self.rawValue = rawValue }

  /// Where the views under a finger go.
  package static var grips: Attention { Attention(rawValue: 1 << 0) }
  /// What there is to aim at as the run ends.
  package static var targets: Attention { Attention(rawValue: 1 << 1) }
  /// The listeners that are hard to hit then.
  package static var listeners: Attention { Attention(rawValue: 1 << 2) }
  /// How the rows of lists look then.
  package static var rows: Attention { Attention(rawValue: 1 << 3) }
  /// Shadows, haptics and the like, as outputs and calls.
  package static var sideEffects: Attention { Attention(rawValue: 1 << 4) }
}
