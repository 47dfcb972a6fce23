import SourceMarks

public enum Severity: String, Codable, Comparable, Sendable {
  /// Something that correct code may do on purpose.
  case warning
  /// An outcome that a user of the app would suffer.
  case error

  public static func < (a: Severity, b: Severity) -> Bool { a == .warning && b == .error }
}

/// A broken check.
package struct Finding: Codable, Sendable {
  package struct Location: Codable, Hashable, Sendable, CustomStringConvertible {
    package var file: String
    package var line: Int

    package init(file: String, line: Int) { (self.file, self.line) = (file, line) }

    package var description: String { "\(file):\(line)" }
  }

  /// Within one subject, this tells two bugs apart. It has no line, so that it survives edits.
  package struct Identity: Hashable, Sendable {
    package var check: String
    package var function: String
  }

  package var check: String
  package var severity: Severity
  package var message: String
  /// The function at fault, without its argument labels.
  package var function: String
  package var location: Location?
  /// Why it matters, and the usual fix.
  package var advice: String
  /// The index of the event at or after which it showed.
  package var event: Int?
  /// Whether the gesture never ends, so that what follows is played at a recognizer that is still in it.
  var leavesItActive: Bool = false
  /// The two runs of a relation, if the verdict was asked to describe them.
  package var pair: Pair?

  package init(
    check: String, severity: Severity, message: String, advice: String, function: String, location: Location?,
    event: Int?
  ) {
    (self.check, self.severity, self.message, self.advice) = (check, severity, message, advice)
    (self.function, self.location, self.event) = (function, location, event)
  }

  package var identity: Identity { Identity(check: check, function: function) }

  /// Shrinking keeps the severity too, so that an error never shrinks to a warning.
  package func isSame(as other: Finding) -> Bool { identity == other.identity && severity == other.severity }
}

extension Finding.Location {
  package init(_ mark: SourceMark) { self.init(file: mark.file, line: mark.line) }
}
