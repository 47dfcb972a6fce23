import TouchChecks
import TouchGenerators
import TouchTraces
import TouchTranscripts

/// Plays a trial in any situation: it first learns what is normal there, and takes misuse out of the verdict. A search's own
/// runs pass through it untouched.
@MainActor
package final class SituatedExecutor: Executor {
  private let base: any Executor
  private let experiment: Experiment
  private let isFixed: (Offer) -> Bool
  /// Whether each trial with no finger dies or goes non-finite.
  private var unsoundAlone: [Trial: Bool] = [:]

  package init(
    _ base: any Executor, for experiment: Experiment, isFixed: @escaping (Offer) -> Bool = { _ in false }
  ) {
    self.base = base
    self.experiment = experiment
    self.isFixed = isFixed
  }

  package func search(next: () -> [Input], consume: (Input, Verdict) throws -> Bool) throws {
    try base.search(next: next, consume: consume)
  }

  package func judge(_ input: Input) throws -> Verdict { try judge(input, by: base.judge) }

  package func judgeAfresh(_ input: Input, detail: Detail) throws -> Verdict {
    var verdict = try judge(input) { try base.judgeAfresh($0, detail: detail) }
    verdict.transcript?.offers.removeAll(where: isFixed)
    return verdict
  }

  private func judge(_ input: Input, by play: (Input) throws -> Verdict) throws -> Verdict {
    guard case .trial(let trial) = input, trial.conditions.isVaried else { return try play(input) }
    if let reason = try prepare(for: trial.conditions) {
      return refusal(reason)
    }
    var verdict = try play(input)
    let death = verdict.transcript?.ending.death
    if let death, death.isRefusal(of: trial.conditions) {
      return refusal("it is refused: \(death)")
    }
    guard !verdict.findings.isEmpty, !trial.conditions.appCalls.isEmpty else { return verdict }
    if try isUnsound(trial.untouched) {
      return refusal("the app's calls go wrong with no finger")
    }
    if death?.isInAppCall == true, trial.conditions.appCalls.contains(where: \.call.passesWholeNumber) {
      for index in verdict.findings.indices { verdict.findings[index].caveats.append(.doubtfulArgument) }
    }
    return verdict
  }

  private func refusal(_ reason: String) -> Verdict {
    experiment.judge(Death(cause: .unplayable(reason: reason), site: nil, location: nil, event: -1))
  }

  /// Returns why the trial cannot be played, if it cannot.
  private func prepare(for conditions: Conditions) throws -> String? {
    if let missing = conditions.variations.first(where: { experiment.offer(of: $0) == nil }) {
      return missing.absence
    }
    if let reason = try experiment.prepare(conditions.situation, with: base) { return reason }
    guard experiment.wants(.stranded), let after = conditions.situationAfterAppCall else { return nil }
    return try experiment.prepare(after, with: base)
  }

  private func isUnsound(_ trial: Trial) throws -> Bool {
    if let known = unsoundAlone[trial] { return known }
    let verdict = try base.judge(.trial(trial))
    let isUnsound = verdict.summary.fate != .finished || verdict.findings.contains { $0.check == .nonFinite }
    unsoundAlone[trial] = isUnsound
    return isUnsound
  }
}

extension Death {
  /// Whether the code stopped itself, with an assertion or its like.
  var isDeliberate: Bool {
    guard case .trap = cause, let statement = site?.statement else { return false }
    return ["precondition", "preconditionFailure", "assert", "assertionFailure", "fatalError"].contains {
      statement.hasPrefix($0 + "(")
    }
  }

  /// Whether it did so in answer to the app: inside a call, or in a statement that names what the app changed.
  fileprivate func isRefusal(of conditions: Conditions) -> Bool {
    guard isDeliberate else { return false }
    let words = Set((site?.statement ?? "").split { !$0.isLetter && !$0.isNumber && $0 != "_" })
    return isInAppCall
      || conditions.variations.contains { words.contains($0.member.split(separator: ".").last ?? "") }
  }
}

extension Variation {
  /// Such a number is mostly an index.
  fileprivate var passesWholeNumber: Bool { swift.contains(/[(:=] ?\d+([,)]|$)/) }
}
