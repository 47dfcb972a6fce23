import HostSystem
import TouchTraces

/// What an output means, so that the checks know how it should behave.
public enum OutputRole: Codable, Sendable {
  case translation, scale, rotation, velocity

  /// The words in a name that give each role away. The first word of each leaves no doubt.
  private static let words: [(role: OutputRole, words: [String])] = [
    (.velocity, ["velocity", "speed"]),
    (.translation, ["translation", "offset", "displacement"]),
    (.scale, ["scale", "zoom", "magnification"]),
    (.rotation, ["rotation", "angle", "twist", "radians", "degrees"]),
  ]

  /// Words that mark a setting, a record, or books that are meant to be rebased.
  private static let disqualifiers: Set<String> = [
    "start", "starting", "initial", "anchor", "origin", "original", "last", "previous", "prev", "base", "min",
    "minimum", "max", "maximum", "peak", "average", "mean", "threshold", "required", "wanted", "allowable",
    "allowed", "limit", "touch", "finger", "grab", "reference", "tolerance", "target",
  ]

  /// Goes by the words in a property's name.
  package init?(guessedFrom name: String) {
    let words = name.lowercasedWords
    guard Self.disqualifiers.isDisjoint(with: words),
      let match = Self.words.first(where: { $0.words.contains(where: words.contains) })
    else { return nil }
    self = match.role
  }

  /// The name that leaves no doubt of the role.
  package var plainName: String { Self.words.first { $0.role == self }?.words[0] ?? "" }

  /// The value that means no movement.
  package var neutral: Point { Point(x: self == .scale ? 1 : 0, y: 0) }
}
