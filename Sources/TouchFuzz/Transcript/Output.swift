import TouchTraces

/// What an output means, so that the checks know how it should behave.
public enum OutputRole: Sendable {
  case translation, scale, rotation, velocity
}

/// A number, point or vector that a subject publishes.
package struct Output {
  package var name: String
  /// An index into the transcript's recognizers, or nil for an output of the scene.
  package var recognizer: Int?
  package var isScalar: Bool
  package var role: OutputRole?

  package init(name: String, recognizer: Int?, isScalar: Bool, role: OutputRole?) {
    (self.name, self.recognizer, self.isScalar, self.role) = (name, recognizer, isScalar, role)
  }

  package func text(of value: Point) -> String {
    isScalar ? value.x.text(decimals: 3) : value.description
  }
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
