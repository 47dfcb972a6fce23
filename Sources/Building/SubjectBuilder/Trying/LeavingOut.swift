import Instrumentation
import SourceAdapter

/// A statement of an app's screen that a trial build showed not to run here.
package struct LeftOut: Codable, Hashable {
  /// What `Scene.leaveOut` knows it by.
  package let key: String
  /// Its place, and why it cannot run.
  package let gap: Gap
}

extension Candidate {
  /// Leaves out, for each of the trial build's stops, the innermost dispensable statement that was running. Returns whether
  /// any is new.
  mutating func leaveOutWhatStopped() -> Bool {
    let before = choice.leftOut.count
    for stop in trial?.stops ?? [] {
      guard let statement = stop.places.lazy.compactMap(innermostDispensable).first,
        !choice.leftOut.contains(where: { $0.key == statement.key })
      else { continue }
      let gap = Gap(
        file: statement.path, line: statement.lines.lowerBound, symbol: stop.gap.symbol,
        reason: "it is left out: " + stop.gap.reason)
      choice.leftOut.append(LeftOut(key: statement.key, gap: gap))
    }
    return choice.leftOut.count > before
  }

  /// The shells that still stop it, if it does nothing as it is.
  var wantedShells: [Gap] {
    responds ? [] : (trial?.stops ?? []).map(\.gap).filter(library.source.shells.contains)
  }

  private func innermostDispensable(at place: TrialBuild.Stop.Place) -> DispensableStatement? {
    library.source.dispensable.filter { $0.path == place.file && $0.lines.contains(place.line) }
      .max { ($0.lines.lowerBound, $1.lines.count) < ($1.lines.lowerBound, $0.lines.count) }
  }
}
