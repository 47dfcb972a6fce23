import HostSystem
import Instrumentation
import TouchChecks
import TouchSearch
import TouchTraces

/// Something that a reader should know before trusting a result.
package enum Note: Sendable {
  // What was not tested.
  case usesRealTime(api: String)
  case nothingToObserve([CheckID])
  case stoppedEarly(StopReason)
  case unreportedDeaths(runs: Int)
  case shrinkingRanOutOfTime(CheckID)

  /// It has a fault that is reported for an earlier subject, in code that both run.
  case sharesFinding(CheckID, with: String)

  case playedPencil
  /// A check had a suspect, and this exemption spared it.
  case spared(String)
  /// Each with its reason, simplest first.
  case situationsRefused([String])
  /// So many got no probe, since the others died too often or took too long.
  case situationsNotTried(Int)
  /// In too many situations it only seemed to break this check.
  case suspicionsNotFollowed(CheckID)
  /// Nothing kept the subject from writing outside its sandbox.
  case notConfined

  // Stored files.
  case damagedFailure(TraceError)
  case damagedCorpusFile(TraceError)
  case noLongerFails(file: String)
  /// A saved failure or a baseline's trace, whose situation the subject no longer takes.
  case notPlayed(String, reason: String)
  case savedFindingDoesNotShow(CheckID)
  case corpusPlayed(scenarios: Int)
  case corpusNotSaved(FileError)
  case acceptedFindingHasGone(Acceptance)

  // Studies.
  /// `guessed` names the gestures whose sizes no recording stands behind.
  case ratesOfPeople(hand: String, guessed: [String])
  case ratesOfBroadGestures
  case rateCutShort(gesture: String, by: CheckID)
  case bothVersionsGoTwoWays
  case runsNotCompared(Gap, isInOldVersion: Bool)
  case baselineOfEarlierModel
  /// So many did not fit into a baseline.
  case longestTracesLeftOut(Int)
  case fewerCompared(because: StopReason)
}
