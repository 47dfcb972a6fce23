import Foundation
import Isolation
import TouchFuzz

extension Option {
  fileprivate static let since: Option = Option(
    "--since", "GIT-REF", help: "Take the old version from git, in place of OLD.")
  fileprivate static let diffRuns: Option = Option(
    "--runs", "N", help: "Plain gestures, and as many hostile ones (default: 5000).")
}

extension Command {
  static let diff: Command = Command(
    name: "diff", operands: "(OLD | --since GIT-REF) NEW",
    summary: """
      Say what users will notice between two versions of a recognizer or a library.
      OLD is a file, a folder, or a baseline that record wrote. The status is 1 if anything changed.
      """,
    options: Option.subject + [.since, .diffRuns, .seed, .jobs, .gestures, .device, .out, .json, .html],
    example: "--since main Sources",
    run: runDiff)
}

@MainActor
private func runDiff(_ arguments: Arguments) throws -> ExitStatus {
  let operands = try arguments.operands(arguments.has(.since) ? 1...Int.max : 2...2)
  let newPaths = arguments.has(.since) ? operands : [operands[1]]
  let jobs = try arguments.jobs()
  var diff = Diff(seed: try arguments.seed()) { WorkerPool($0, jobs: jobs) }
  (diff.device, diff.gestures) = (try arguments.device(), try arguments.gestures())
  diff.runs = try arguments.integer(.diffRuns, in: 1...Int.max) ?? diff.runs
  Interrupts.catchThem()

  let baseline =
    !arguments.has(.since) && Baseline.exists(in: operands[0]) ? try Baseline(folder: operands[0]) : nil
  let checkout = try arguments[.since].map { try GitCheckout(of: newPaths, at: $0) }
  defer { checkout?.remove() }
  let old =
    baseline != nil
    ? nil : try SubjectLoader(paths: checkout?.paths ?? [operands[0]], arguments, mayBeEmpty: true)
  let new = try SubjectLoader(paths: newPaths, arguments, mayBeEmpty: true)

  // Of two classes with one name, each is known by its path as well, and that differs between the versions.
  func plain(_ name: String) -> String { name.replacing(/\ \(.*\.swift\)$/, with: "") }
  let picked = arguments[.className]
  var unmatched =
    baseline?.subjects.map(\.name).filter { name in
      picked.map { name == $0 || name.hasPrefix($0 + "(") } ?? true
    } ?? old?.subjects.map(\.subject.name) ?? []
  let oldSkipped = old?.skipped ?? []
  guard !unmatched.isEmpty || !oldSkipped.isEmpty || !new.subjects.isEmpty || !new.skipped.isEmpty else {
    throw CommandError("neither version has a recognizer" + (picked.map { " called \($0)" } ?? ""))
  }
  var report = try new.report(seed: diff.seed) { subject in
    guard let index = unmatched.firstIndex(where: { plain($0) == plain(subject.name) }) else {
      return SubjectReport(name: subject.name, presence: .added)
    }
    let (name, store) = (
      unmatched.remove(at: index), FailureStore(out: arguments.out + "/changes", subject: subject.name)
    )
    if let baseline, let entries = baseline.entries(of: name) {
      let keeper = BaselineKeeper(subject, checks: baseline.checks) { WorkerPool($0, jobs: jobs) }
      return try keeper.compare(with: entries, within: .unnoticeable, store: store)
    }
    diff.store = store
    return try diff.run(
      from: old?.subjects.first { $0.subject.name == name }?.subject ?? subject, to: subject)
  }
  // One that cannot be built has neither come nor gone.
  func isSkipped(_ name: String, in skipped: [SkippedSubject]) -> Bool {
    skipped.contains { plain($0.name).prefix { $0 != "(" } == plain(name).prefix { $0 != "(" } }
  }
  report.subjects += unmatched.filter { !isSkipped($0, in: report.skipped) }.map {
    SubjectReport(name: $0, presence: .removed)
  }
  report.subjects.removeAll { $0.changes?.presence == .added && isSkipped($0.name, in: oldSkipped) }
  let hasBroken = unmatched.contains { isSkipped($0, in: report.skipped) }
  report.skipped += oldSkipped.filter { !isSkipped($0.name, in: report.skipped) }.map {
    SkippedSubject(name: $0.name, reason: "in the old version, " + $0.reason)
  }
  checkout?.relabel(&report)
  let status = try Console.present(report, arguments, showsSeed: baseline == nil)
  return status == .success && hasBroken ? .couldNotRun : status
}
