import HostSystem
import TouchChecks
import TouchFuzzReports
import TouchFuzzRunner

extension Option {
  fileprivate static let reason: Option = Option(
    "--reason", "TEXT", help: "Why the finding is no fault. It is required.")
  fileprivate static let all: Option = Option(
    "--all", help: "In place of FINDING, every finding of the last fuzz.")
}

extension Command {
  static let accept: Command = Command(
    name: "accept", operands: "(FINDING | --all)",
    summary: """
      Stop a finding from failing runs, and leave its check on.
      FINDING is its failure file. It is recorded in \(AcceptanceFile.name), which is meant to be committed.
      """,
    options: [.reason, .all, .out],
    example: ".touchfuzz/failures/Ink/cancel-ignored-4ad990d4.jsonl --reason 'A cancelled stroke is kept'",
    run: runAccept)
}

private func runAccept(_ arguments: Arguments) throws -> ExitStatus {
  let operands = try arguments.operands(arguments.has(.all) ? 0...0 : 1...1)
  guard let reason = arguments[.reason], !reason.allSatisfy(\.isWhitespace) else {
    throw CommandError("say why the finding is no fault, with --reason TEXT")
  }
  guard let file = operands.first else { return try acceptLastRun(in: arguments.out, because: reason) }
  try arguments.refuse(.out, because: "it says where --all finds the last run")
  guard let header = try SavedFailure(file: file).header, let subject = header.subject,
    let function = header.function
  else {
    throw CommandError(
      "\(file) is a plain trace; give the failure file that a finding's replay command names")
  }
  let accepted = AcceptanceFile()
  try accepted.add([
    Acceptance(
      subject: subject, check: header.check, function: function, type: header.type, trap: header.trap,
      severity: header.severity.flatMap(Severity.init), reason: reason)
  ])
  try Console.result(
    "Accepted \(header.check) in \(function) of \(subject). Commit \(accepted.path).".printable + "\n")
  return .success
}

private func acceptLastRun(in out: String, because reason: String) throws -> ExitStatus {
  guard let findings = try LastRun(out: out).acceptances(because: reason) else {
    throw CommandError("\(out) holds no findings of a run; run touchfuzz fuzz first, or give its --out")
  }
  guard !findings.isEmpty else {
    try Console.result("The last run had no findings to accept.\n")
    return .success
  }
  let accepted = AcceptanceFile()
  try accepted.add(findings)
  try Console.result(
    "Accepted \(Set(findings).count.counting("finding")). Commit \(accepted.path).".printable + "\n")
  return .success
}
