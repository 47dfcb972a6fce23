import TouchChecks
import TouchSearch
import TouchTranscripts

/// Why a subject that was played was not really tested.
package enum Shortfall: Sendable {
  case interrupted
  case everyRunDied
  /// No run lived, or none that lived recognized anything, and some ended at a gap.
  case spoilt(everyRun: Bool)
  /// Its runs went past a limit, which the clause names.
  case limit(excess: String)
  /// It crashed or hung in a given trace, and the check for that is off.
  case died(Death)
  /// In a diff, no run that could be compared got to this line.
  case changeBehindGap(Location, isInOldVersion: Bool)
  case noTouch
  case nothingRecognized
  /// None of the checks that were asked for met what it judges.
  case noCheckApplies([CheckID], lacking: Evidence)
}

extension Tally {
  private var shortfallOfSpoiltRuns: Shortfall? {
    runsBySpoilingGap.isEmpty ? commonestExcess.map(Shortfall.limit) : .spoilt(everyRun: spoilt == runs)
  }

  /// Nil if some run lived, and a touch was delivered in it.
  var shortfallOfTouches: Shortfall? {
    if survivors == 0 { return shortfallOfSpoiltRuns ?? .everyRunDied }
    return evidence.contains(.touch) ? nil : .noTouch
  }

  /// Nil if a touch was delivered, something was recognized, and one of `checks` had something to judge.
  func shortfall(of checks: [Check]) -> Shortfall? {
    // A test that got to its own expectation has said what it wants, which may be that nothing happens.
    if evidence.contains(.expectation) { return nil }
    if let shortfall = shortfallOfTouches { return shortfall }
    if evidence.isDisjoint(with: [.recognition, .onlyWatching]) {
      return shortfallOfSpoiltRuns ?? .nothingRecognized
    }
    if checks.contains(where: { evidence.isSuperset(of: $0.needs) }) { return nil }
    return .noCheckApplies(
      checks.map(\.key), lacking: checks.reduce(Evidence()) { $0.union($1.needs) }.subtracting(evidence))
  }
}
