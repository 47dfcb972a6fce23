/// What an app keeps outside its scene: its files and its static variables.
///
/// Runs nest, since a check plays its controls while the run that it judges is still there.
package protocol AppState: AnyObject {
  /// Puts what there is aside, and starts as a fresh install does.
  func beginRun()
  /// Throws away what the run has left, and brings back what was put aside for it.
  func endRun()
}

/// Empty in a process that is not a subject's own.
nonisolated(unsafe) package var appStates: [any AppState] = []
