import Foundation
import TouchSearch
import TouchTranscripts
import Workers

/// Options in, a finished report out. The command line and the test library both run everything through this.
@MainActor
package struct Runner {
  package var seed: UInt64
  /// Worker processes.
  package var jobs: Int = ProcessInfo.processInfo.activeProcessorCount
  /// Where failures, the corpus and receipts are kept.
  package var out: String
  /// Whether warnings count as errors.
  package var isStrict: Bool = false
  /// A test's known findings. Those in the file of acceptances count as well.
  package var knownFindings: [Acceptance] = []
  /// Whether other threads run in this process, as they do in a test.
  package var hasThreads: Bool = false
  package var fixed: FixedMembers = FixedMembers()

  package init(seed: UInt64, out: String) {
    self.seed = seed
    self.out = out
  }

  func executor(for experiment: Experiment) -> any Executor {
    SituatedExecutor(WorkerPool(experiment, jobs: jobs, parentHasThreads: hasThreads), for: experiment) {
      fixed.contains($0, of: experiment.driver.subject)
    }
  }

  /// Makes a report of what `test` gives for each subject, passing over any that cannot be played.
  ///
  /// With `isThorough`, the test would have met any accepted finding that is still there. Its store lies in `folder`,
  /// or else in `out`. Its last argument gives the report so far, with a part of this subject's result.
  func report<Result>(
    on subjectList: SubjectList, seed: UInt64?, isThorough: Bool = false, savingIn folder: String? = nil,
    _ test: (any Driver, FailureStore, (Result) -> Report<Result>) throws -> Result
  ) throws -> Report<Result> {
    let filed = try AcceptanceFile().acceptances
    var report = Report<Result>(seed: seed)
    report.skipped = subjectList.skipped
    report.unreadable = subjectList.unreadable
    report.unaffected = subjectList.unaffected
    report.isStrict = isStrict
    for entry in subjectList.entries {
      let store = FailureStore(out: folder ?? out, for: entry.driver, script: entry.script)
      do {
        if report.wasInterrupted { throw ExecutionError.interrupted }
        let result = try test(entry.driver, store) { [report] part in
          var soFar = report
          soFar.subjects.append(subjectReport(of: entry, part, accepting: filed))
          return soFar
        }
        var subject = subjectReport(of: entry, result, accepting: filed)
        if isThorough { subject.noteAbsent(among: filed) }
        if !Sandbox.canConfine { subject.result.notes.append(.notConfined) }
        report.subjects.append(subject)
        report.wasInterrupted = subject.result.stop == .interrupted
      } catch ExecutionError.unbuildable(let death) {
        report.skipped.append(entry.skipped(for: death))
      } catch ExecutionError.broken(let cause) {
        report.skipped.append(entry.skipped(because: cause))
      } catch ExecutionError.interrupted {
        report.wasInterrupted = true
        report.skipped.append(entry.skipped(because: "the run was interrupted"))
      }
      if let error = store.writeError { report.writeErrors.append(error) }
    }
    return report
  }

  private func subjectReport<Result>(
    of entry: SubjectList.Entry, _ result: Result, accepting filed: [Acceptance]
  ) -> SubjectReport<Result> {
    var subject = SubjectReport(entry.driver.subject, result)
    subject.kind = entry.kind ?? subject.kind
    subject.construction = entry.construction
    subject.gaps = entry.gaps(of: result)
    subject.coverage = result.reach.flatMap(entry.coverage)
    subject.replayWords = entry.replayWords.map { ($0.before, $0.after + (isStrict ? ["--strict"] : [])) }
    for index in result.failures.indices { subject.result.failures[index].finding.isStrict = isStrict }
    subject.setAside(knownFindings + filed)
    return subject
  }
}

extension SubjectReport {
  /// Moves the failures that were accepted out of the result.
  fileprivate mutating func setAside(_ acceptances: [Acceptance]) {
    let own = acceptances.filter { $0.concerns(subject) }
    var others: [Failure] = []
    for failure in result.failures {
      if let acceptance = own.first(where: { $0.matches(failure.finding) }) {
        accepted.append((failure, acceptance))
      } else {
        others.append(failure)
      }
    }
    result.failures = others
  }

  fileprivate mutating func noteAbsent(among acceptances: [Acceptance]) {
    guard result.stop == .finished, result.shortfall == nil else { return }
    for acceptance in acceptances
    where acceptance.concerns(subject) && result.checks.contains(acceptance.check) {
      if accepted.contains(where: { acceptance.matches($0.failure.finding) }) { continue }
      result.notes.append(.acceptedFindingHasGone(acceptance))
    }
  }
}
