import TouchFuzz
import TouchFuzzReports

extension Option {
  fileprivate static let reason: Option = Option(
    "--reason", "TEXT", help: "Why the finding is no fault. It is required.")
}

extension Command {
  static let accept: Command = Command(
    name: "accept", operands: "FINDING",
    summary: """
      Stop a finding from failing runs, and leave its check on.
      FINDING is its failure file. It is recorded in \(AcceptedFindings.fileName), which is meant to be committed.
      """,
    options: [.reason],
    example: ".touchfuzz/failures/Ink/cancel-ignored-4ad990d4.jsonl --reason 'A cancelled stroke is kept'",
    run: runAccept)
}

private func runAccept(_ arguments: Arguments) throws -> ExitStatus {
  let file = try arguments.operands(1...1)[0]
  guard let reason = arguments[.reason], !reason.allSatisfy(\.isWhitespace) else {
    throw CommandError("say why the finding is no fault, with --reason TEXT")
  }
  let saved = try SavedFailure(file: file)
  guard let subject = saved.subject, let check = saved.check, let function = saved.function else {
    throw CommandError(
      "\(file) is a plain trace; give the failure file that a finding's replay command names")
  }
  var accepted = try AcceptedFindings(near: ".")
  try accepted.add(AcceptedFinding(subject: subject, check: check, function: function, reason: reason))
  try Console.result(
    "Accepted \(check) in \(function) of \(subject). Commit \(accepted.path).".printable + "\n")
  return .success
}
