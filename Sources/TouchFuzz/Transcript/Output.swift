import Foundation
import TouchTraces

/// What an output means, so that the checks know how it should behave.
public enum OutputRole: Sendable {
  case translation, scale, rotation, velocity

  private static let words: [(role: OutputRole, words: [String])] = [
    (.velocity, ["velocity", "speed"]), (.translation, ["translation", "offset", "displacement"]),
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
    // Not by a regular expression, which each worker would have to compile anew.
    let words = name.flatMap { $0.isUppercase ? " " + $0.lowercased() : String($0) }.split { !$0.isLowercase }
      .map { String($0) }
    guard Self.disqualifiers.isDisjoint(with: words),
      let role = Self.words.first(where: { $0.words.contains(where: words.contains) })?.role
    else { return nil }
    self = role
  }

  /// The name that leaves no doubt, and the value that means no movement.
  var name: String { Self.words.first { $0.role == self }?.words[0] ?? "" }
  var neutral: Point { Point(x: self == .scale ? 1 : 0, y: 0) }
}

/// A number, point or vector that a subject publishes.
package struct Output {
  package var name: String
  /// An index into the transcript's recognizers, or nil for an output of the scene.
  package var recognizer: Int?
  package var isScalar: Bool
  /// Stated by the scene, or guessed from a recognizer's property.
  package var role: OutputRole?

  package init(name: String, recognizer: Int?, isScalar: Bool, role: OutputRole?) {
    (self.name, self.recognizer, self.isScalar, self.role) = (name, recognizer, isScalar, role)
  }

  package func text(of value: Point) -> String { isScalar ? value.x.text(decimals: 3) : value.description }

  /// Such as a pan's `translation(in:)`.
  var isBuiltInMethod: Bool { name.hasSuffix("(in:)") }

  /// What the same output is known by in another run, where it may have another index.
  package struct Key: Hashable {
    package let name: String
    package let recognizer: Int?

    package init(name: String, recognizer: Int?) { (self.name, self.recognizer) = (name, recognizer) }
  }

  package var key: Key { Key(name: name, recognizer: recognizer) }
}

/// An output's value at one moment. A scalar is in `x`.
package struct Reading {
  package var output: Int
  package var value: Point

  @inlinable package init(output: Int, value: Point) {
    self.output = output
    self.value = value
  }

  var isFinite: Bool { value.x.isFinite && value.y.isFinite }
}

extension Transcript {
  /// The outputs that surely have one of `roles`. Of a recognizer's several with one role, some may be parts
  /// that are meant to jump, so only the one with the plain name is taken.
  func outputs(withRole roles: OutputRole...) -> [(index: Int, role: OutputRole)] {
    outputs.enumerated().compactMap { index, output in
      guard let role = output.role, roles.contains(role) else { return nil }
      func isRival(_ other: Output) -> Bool {
        other.role == role && other.recognizer == output.recognizer && other.name != output.name
          && !other.isBuiltInMethod
      }
      let isSure =
        output.recognizer == nil || !outputs.contains(where: isRival) || output.name == role.name
        || output.isBuiltInMethod
      return isSure ? (index, role) : nil
    }
  }

  /// One output's value at an action.
  struct Sample {
    let entry: Int
    let event: Int
    let state: RecognizerState
    let value: Point
    /// Whether the sample before is from the same attempt.
    let continues: Bool
  }

  func samples(of output: Int) -> [Sample] {
    var (samples, continues) = ([Sample](), false)
    let owner = outputs[output].recognizer
    for index in entries.indices {
      switch entries[index].kind {
      case .reset where entries[index].recognizer == owner: continues = false
      case .action(let range):
        guard let reading = readings(in: range).first(where: { $0.output == output }) else { continue }
        let entry = entries[index]
        samples.append(
          Sample(
            entry: index, event: entry.event, state: entry.state, value: reading.value,
            continues: continues && entry.state != .began))
        continues = entry.state.isActive
      default: break
      }
    }
    return samples
  }

  /// Empty if this run never read it.
  func samples(of key: Output.Key) -> [Sample] { outputs.firstIndex { $0.key == key }.map(samples) ?? [] }

  func initialValue(of output: Int) -> Point? { initialReadings.first { $0.output == output }?.value }
}
