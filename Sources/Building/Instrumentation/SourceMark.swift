/// A statement in adapted source. It points at a literal, so it is cheap to copy and stays valid across a fork.
///
/// The literal holds the fields of `Fields`, in order, with a tab between them.
public struct _SourceMark: @unchecked Sendable, Hashable {
  package struct Fields {
    package var line: Int
    package var type: String
    /// Without its argument labels.
    package var function: String
    /// The statement's own text on one line, which tells it from the others of its function.
    package var statement: String
    /// Last, since a path may hold a tab.
    package var file: String

    package init(line: Int, type: String, function: String, statement: String, file: String) {
      self.line = line
      self.type = type
      self.function = function
      self.statement = statement
      self.file = file
    }

    /// What a scene calls the statement. Unlike a line, it survives edits elsewhere.
    package var key: String { "\(type).\(function): \(statement)" }

    /// What the adapter puts in the literal.
    package var text: String { [String(line), type, function, statement, file].joined(separator: "\t") }
  }

  @usableFromInline let literal: UnsafePointer<UInt8>

  public init(_ literal: StaticString) { self.literal = literal.utf8Start }

  @inlinable package var address: Address { Address(of: literal) }

  package var fields: Fields {
    let parts = String(cString: literal).unicodeScalars
      .split(separator: "\t", maxSplits: 4, omittingEmptySubsequences: false).map(String.init)
    return Fields(
      line: Int(parts[0]) ?? 0, type: parts[1], function: parts[2], statement: parts[3], file: parts[4])
  }

  /// Reads no more of the literal than it has to, since a loop that hangs asks on every round.
  var line: Int {
    var line = 0
    var digit = literal
    while digit.pointee != UInt8(ascii: "\t") {
      line = line * 10 + Int(digit.pointee - UInt8(ascii: "0"))
      digit += 1
    }
    return line
  }
}

package typealias SourceMark = _SourceMark
