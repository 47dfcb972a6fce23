import HostSystem
import SourceAdapter

/// What a command asks the builder for.
package struct BuildRequest {
  package var paths: [String]
  package var setupPath: String?
  /// Patterns of files in those folders that are to be passed over.
  package var excluded: [String] = []
  package var className: String?
  /// The user's own expression for the class.
  package var initializer: String?
  /// The real paths of the files that have changed. With them, only what those reach is built.
  package var changedFiles: Set<String>?
  /// For a replay: the class that its failure is of, if it says. Any class is built as it last was.
  package var replayedClass: String?
  /// The Swift of its situation and its app calls, whose numbers stay on offer though the source has changed.
  package var replayedLines: [String] = []
  package var isReplay = false
  /// As for one side of a diff, where it is no error to find nothing.
  package var mayBeEmpty = false
  package var isForDebugger = false

  package init(paths: [String]) { self.paths = paths }
}

/// What came of a request.
package struct BuiltSubjects {
  /// Touch code that has no subject.
  package struct Skipped {
    package let name: String
    /// Its file, if another class has its name.
    package var distinguishingFile: String?
    package let reason: String
    /// The same for two versions of its touch code only if that has not changed.
    package let fingerprint: String
    /// The line of each statement that a touch could run, by path.
    package let touchStatements: [String: [Int]]
    package let handlerLines: [String: [ClosedRange<Int>]]
  }

  /// The candidates' classes refer back to it.
  var index: SourceIndex?
  package var candidates: [Candidate] = []
  /// In their place, the library that lists the subjects of a setup file.
  package var declared: Library?
  package var skipped: [Skipped] = []
  /// The touch code beside a setup file's subjects, which they may or may not reach.
  package var undeclared: [Skipped] = []
  /// What is wrong with each source file or folder that could not be read or parsed.
  package var unreadable: [String] = []
  /// How many holders the changed files do not reach. Nil if there is nothing to say of that.
  package var unaffectedCount: Int?
  package var setupFile: SourceFile?
  /// Those that the setup file declares.
  package var checks: [Any] = []
  /// Files of the project around the paths that the subjects turned out to need.
  package var borrowedFiles: Set<String> = []
  /// The xibs and storyboards that they need.
  package var nibFiles: Set<String> = []
  /// Whether a replay finds its subject with no `--class`.
  package var isUnambiguous = false
}

extension SourceClass {
  /// The same for two versions of its touch code only if that has not changed.
  package var fingerprint: String { ContentDigest(sourceText, touchCode.text, nibText).hex }
}
