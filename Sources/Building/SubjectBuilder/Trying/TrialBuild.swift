import Instrumentation

/// How far a few gestures got into a subject's code. It decides between ways to build the subject.
package struct TrialBuild: Codable {
  /// What became of a subject that died as it was built.
  package struct Refusal: Codable {
    package let cause: String
    package let isGap: Bool

    package init(cause: String, isGap: Bool) {
      self.cause = cause
      self.isGap = isGap
    }
  }

  /// A gap that was reached, or a death before any touch.
  package struct Stop: Codable, Hashable {
    package struct Place: Codable, Hashable {
      let file: String
      let line: Int

      package init(file: String, line: Int) {
        self.file = file
        self.line = line
      }
    }

    let gap: Gap
    /// The statements that were running, innermost first.
    let places: [Place]

    package init(_ gap: Gap, places: [Place]) {
      self.gap = gap
      self.places = places
    }
  }

  package var refusal: Refusal?
  package var stops: [Stop] = []
  /// The statements that ran before any touch.
  package var reachedAtRest: Set<Int> = []
  /// Every statement that ran, including those before the first touch.
  package var reached: Set<Int> = []
  package var recognitions = 0
  package var deaths = 0
  package var firstDeath: String?
  /// Whether so many runs died that the rest were not played.
  package var diesOften = false

  package init() {}
}

/// Runs the user's code for the builder, which knows nothing of the engine so that the plugin need not build that twice.
@MainActor
package protocol TrialPlayer {
  /// Throws `BuildFailure` if only this library is at fault.
  func load(library path: String, hasSetupFile: Bool) throws -> LibraryContents
  /// Throws `BuildFailure` if something other than the subject went wrong.
  func play(_ candidate: Candidate) throws -> TrialBuild
}
