import TouchFuzzRunner
import TouchSearch
import TouchTraces

extension Note {
  package var text: String {
    switch self {
    case .sharesFinding(let check, let subject): "it shares the \(check) that is reported for \(subject)"
    case .usesRealTime(let api):
      "it uses \(api), which escapes virtual time, so what depends on that was not tested"
    case .notConfined:
      "this kernel has no Landlock, so only the subject's own folders were throw-away, and it could write to others"
    case .nothingToObserve(let checks):
      "nothing to observe for " + checks.map(\.rawValue).joined(separator: ", ")
    case .stoppedEarly(.tooManyHangs):
      "stopped early, after \(DeathToll.Limits.ofSearch.hangs) hangs; mend those and run again"
    case .stoppedEarly(.tooManySpoilt): "stopped early, since so many runs reached a gap"
    case .stoppedEarly(.tooManyCutShort):
      "stopped early, after \(DeathToll.Limits.ofSearch.cutShort) runs that went past a limit"
    case .stoppedEarly(.tooSlow): "stopped early, since its runs are so slow; --time sets no such limit"
    case .fewerCompared(.tooManyCutShort):
      "a version goes past a limit so often that fewer gestures were compared"
    case .fewerCompared(.tooManySpoilt): "a version reaches a gap so often that fewer gestures were compared"
    case .stoppedEarly:
      "stopped early, after \(DeathToll.Limits.ofSearch.crashes) crashes; mend those and run again"
    case .unreportedDeaths(let runs):
      "it crashed or hung in \(runs.counting("run")), which are no findings since that check is off"
    case .shrinkingRanOutOfTime(let check):
      "shrinking \(check) ran out of time, so its trace may not be the shortest"
    case .damagedFailure(let error): "passed over a damaged saved failure: \(error)"
    case .damagedCorpusFile(let error): "passed over a damaged corpus file: \(error)"
    case .situationsRefused(let reasons):
      "situations left out: \(reasons[0])" + (reasons.count > 1 ? "; and \(reasons.count - 1) more" : "")
    case .situationsNotTried(let count):
      "\(count.counting("situation")) went untried, since runs in others died so often or took so long; --fixed leaves some out"
    case .suspicionsNotFollowed(let check):
      "in many situations a suspected \(check) came to nothing, so later suspicions of it were not looked into"
    case .spared(let exemption): "a suspect was spared by \(exemption)"
    case .notPlayed(let what, let reason): "\(what) was not played: \(reason)"
    case .noLongerFails(let file): "\(file) no longer fails"
    case .savedFindingDoesNotShow(let check):
      "the \(check) finding that this trace was saved for does not show"
    case .corpusPlayed(let count): "the corpus was played too: \(count.counting("saved scenario"))"
    case .corpusNotSaved(let error): "the corpus was not saved: \(error)"
    case .acceptedFindingHasGone(let acceptance):
      "the accepted \(acceptance.check) in \(acceptance.function) has gone; take it out of \(AcceptanceFile.name)"
    case .playedPencil: "it asks for a Pencil or for force, so Pencil touches were played too"
    case .ratesOfPeople(let hand, let guessed):
      "these are people's sizes and speeds, with the \(hand) hand; --broad plays a search's wider ones"
        + (guessed.isEmpty ? "" : "; guessed, for lack of recordings: " + guessed.joined(separator: ", "))
    case .ratesOfBroadGestures:
      "these sizes and speeds are broad on purpose, so the figures are no rates for people"
    case .rateCutShort(let gesture, let check): "the rate of \(gesture) is from the runs before the \(check)"
    case .runsNotCompared(let gap, let isOld):
      "runs that reach a gap in the \(isOld ? "old" : "new") version were not compared: \(gap.text)"
    case .bothVersionsGoTwoWays:
      "both versions go two ways on one trace, so only their findings were compared"
    case .longestTracesLeftOut(let count):
      "to keep the baseline under 200 kB, it leaves out \(count.counting("long trace"))"
    case .baselineOfEarlierModel:
      "the baseline is from an earlier model of UIKit, whose corrections may be the cause; to rule that out, record it "
        + "again from the old source, with touchfuzz record or TOUCHFUZZ_RECORD=1"
    case .fewerCompared(let reason):
      "a version \(reason == .tooManyHangs ? "hangs" : "crashes") so often that fewer gestures were compared"
    }
  }
}

extension Note {
  /// Whether it is only for a reader who asks for more.
  var isDetail: Bool {
    switch self {
    case .nothingToObserve, .playedPencil, .situationsRefused, .spared: true
    default: false
    }
  }
}

extension ShardedSearch {
  var message: String {
    guard !missing.isEmpty else { return "note: all \(count) shards of seed \(seed) finished" }
    let names = missing.map { "\($0)/\(count)" }.joined(separator: ", ")
    let isOne = missing.count == 1
    return
      "error: \(isOne ? "shard" : "shards") \(names) of seed \(seed) never finished, so this is no pass; "
      + "run \(isOne ? "it" : "them") again, or delete \(receipts.printable)"
  }
}
