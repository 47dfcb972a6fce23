/// A place in the user's source.
@usableFromInline
package struct Site: Codable, Hashable, Sendable {
  @usableFromInline package typealias Index = Int32

  /// With the types that it is nested in. Empty outside any type.
  package var type: String
  /// Without its argument labels.
  package var function: String
  /// The statement's text on one line. Unlike a line number, it survives edits elsewhere in the file.
  package var statement: String
  package var location: Location

  package init(type: String, function: String, statement: String = "", location: Location) {
    self.type = type
    self.function = function
    self.statement = statement
    self.location = location
  }
}

/// A line of a file.
package struct Location: Codable, Hashable, Sendable, CustomStringConvertible {
  package var file: String
  package var line: Int

  package init(file: String, line: Int) {
    self.file = file
    self.line = line
  }

  package var description: String { "\(file):\(line)" }
}

/// A statement that ran.
package struct Footstep: Codable, Sendable {
  package let site: Site.Index
  /// The index of the last event so far.
  package let event: Int

  package init(site: Site.Index, event: Int) {
    self.site = site
    self.event = event
  }
}
