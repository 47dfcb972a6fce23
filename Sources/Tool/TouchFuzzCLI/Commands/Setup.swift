import HostSystem
import SourceAdapter
import TouchFuzzRunner
import TouchTranscripts

extension Command {
  static let setup: Command = Command(
    name: "setup", operands: "SUBJECT... --class NAME",
    summary: """
      Print a setup file that builds a class, with stubs for what it lacks.
      Fill it in, and give it to the other commands with --setup.
      """,
    options: [.className], example: "Sources --class DrawerView > DrawerSetup.swift", run: runSetup)
}

@MainActor
private func runSetup(_ arguments: Arguments) throws -> ExitStatus {
  Interrupts.catchThem()
  let (text, problem) = try arguments.withBuilder(of: try arguments.requiredSources()) { _ in
  } run: {
    try $0.setupFile()
  }
  try Console.result(text)
  if let problem {
    Console.remark("touchfuzz: the file does not compile as it is\n" + problem.printableLines)
  }
  return .success
}
