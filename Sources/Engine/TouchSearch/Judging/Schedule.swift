import TouchChecks
import TouchTranscripts

/// Decides which checks judge a run, and how many controls each may have for it.
enum Schedule {
  /// No check gets more controls for one run, whatever it asks for.
  private static let mostControls: Int = 96

  /// A search's own runs take turns at the checks that cost controls. A saved, a recorded or a shrunk
  /// trial gets them all.
  static func checks(among checks: [Check], for input: Input, _ trial: Trial) -> some Sequence<Check> {
    // A plain run only teaches, and what led up to a death is only played to be shown.
    let isJudged = !input.isOnlyForLearning && trial.conditions.settles
    let run = input.run ?? 0
    let isDefault = trial.conditions.situation.isDefault
    let hasAppCalls = !trial.conditions.appCalls.isEmpty
    return checks.lazy.filter {
      isJudged && run.isMultiple(of: isDefault ? $0.demand.period : $0.demand.periodInSituation)
        && (!hasAppCalls || $0.judgesAppCalls)
    }
  }

  static func allowance(of check: Check) -> Int { min(check.demand.controls, mostControls) }
}
