import Instrumentation
import SourceAdapter

extension Builder {
  /// Each costs a screen another compilation.
  private static let mostWidenings: Int = 2

  /// An app's screen starts with little of the app, and gets more for as long as a shell keeps it from doing anything. What
  /// one screen has needed, such as its theme, the next gets at once.
  mutating func candidates(ofScreen screen: SourceClass) throws -> [Candidate] {
    let known = wantedShells
    var found = try candidatesAsCompiled(of: [screen], reusingWinners: false)
    for _ in 0..<Self.mostWidenings {
      let more = found.flatMap(\.wantedShells).filter {
        !wantedShells.contains($0) && !hopelessShells.contains($0)
      }
      if more.isEmpty { break }
      wantedShells += more
      found = try candidatesAsCompiled(of: [screen], reusingWinners: false)
    }
    if !found.contains(where: \.responds) {
      // A whole class that did not help would only make every later screen slower to build.
      hopelessShells.formUnion(
        wantedShells.dropFirst(known.count).filter(\.isOfWholeType) + found.flatMap(\.wantedShells))
      wantedShells.removeAll(where: hopelessShells.contains)
    }
    if request.initializer == nil, let crash = found.first?.crashOfEveryGesture {
      reasons[screen] =
        "every gesture crashes it, perhaps since its arguments are guesses: \(crash). Construct it with --init."
      return []
    }
    return found
  }
}

extension Candidate {
  /// No app has a screen that dies at any touch, so what was guessed is the likelier fault.
  fileprivate var crashOfEveryGesture: String? {
    guard let trial, !responds, trial.stops.isEmpty, plan.isNoteworthy, !plan.isPreview else { return nil }
    return trial.firstDeath
  }
}
