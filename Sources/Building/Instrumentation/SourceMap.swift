/// What the adapter knows of the source that it adapted. It is compiled in beside that source, as JSON, so a
/// test and the command line read it in the same way.
package struct SourceMap: Codable, Sendable {
  package struct Statement: Codable, Sendable {
    /// An index into `files`.
    package var file: Int
    package var line: Int
    /// The user's type that it is in, or else a key for the declaration around it.
    package var owner: String

    /// Whether a touch method, an action or a scroll delegate's method could reach it.
    package var isTouchCode: Bool

    package init(file: Int, line: Int, owner: String, isTouchCode: Bool) {
      self.isTouchCode = isTouchCode
      self.file = file
      self.line = line
      self.owner = owner
    }
  }

  package var files: [String] = []
  /// Each statement that reports when it runs, at the index that it reports.
  package var statements: [Statement] = []
  /// Statements of the subjects' classes that only the app would call, and that were not even compiled.
  package var leftOut: [Statement] = []
  /// Indices of the files that hold a user's stubs and set-up, which are no part of a subject.
  package var setupFiles: [Int] = []
  /// Each at the index that it reports when it is passed.
  package var harmlessGaps: [Gap] = []
  package var spoilingGaps: [Gap] = []
  /// Optional properties that their own types never set. An implicitly unwrapped one is listed by its name, and
  /// every one by its name and `!`.
  package var unsetProperties: [String] = []

  package init() {}
}
