/// A variation that a scene lets a search make.
package struct Offer: Codable, Sendable {
  package enum Timing: Codable, Sendable {
    /// Only as part of a situation.
    case beforehand
    /// Only as an app call. Its effect is still learnt by making it before the first touch.
    case later
    case either
  }

  package let variation: Variation
  /// Nil where that is the variation's own.
  private let statedMember: String?
  /// The argument that it changes, if it is another initializer.
  package var argument: String?
  package let timing: Timing
  /// Whether it changes what lies round the subject, and not the subject itself.
  package var isOfSurroundings: Bool = false
  /// Whether some checks look for what only shows in it.
  package var hasOwnChecks: Bool = false
  /// If not every app meets it, how a finding that needs it goes on from "only if".
  package var rarity: String?

  package init(_ variation: Variation, member: String? = nil, timing: Timing) {
    self.variation = variation
    statedMember = member
    self.timing = timing
  }

  // Every varied run makes all its scene's offers, and few need these.

  /// A situation has one value of each member.
  package var member: String { statedMember ?? variation.member }

  /// What `--fixed` may call it beside that: an argument's name, or the members of its other statements.
  package var otherNames: [String] {
    argument.map { [$0] }
      ?? variation.name.split(separator: "; ").dropFirst().map { Variation(String($0)).member }
  }
}
