import Foundation
import HostSystem
import SubjectBuilder
import TouchFuzzReports
import TouchFuzzRunner
import TouchGenerators
import TouchSearch
import Workers

@main
@MainActor
enum Main {
  static let commands: [Command] = [
    .fuzz, .replay, .rates, .diff, .record, .generate, .convert, .accept, .initialize, .setup, .list,
    .completions,
  ]

  static func main() {
    ReferenceCounting.assumeOneThread()
    signal(SIGPIPE, SIG_IGN)
    Sandbox.parentFolder = Cache.usual.workFolders
    do {
      exit(try run(CommandLine.arguments.dropFirst()).rawValue)
    } catch ExecutionError.interrupted, ProgramError.interrupted {
      exit(ExitStatus.interrupted.rawValue)
    } catch let error as FileError where error.code == EPIPE {
      // The reader has had enough, as `head` does.
      exit(ExitStatus.couldNotRun.rawValue)
    } catch {
      Console.complain("\(error)")
      exit(ExitStatus.couldNotRun.rawValue)
    }
  }

  private static func run(_ words: ArraySlice<String>) throws -> ExitStatus {
    guard let first = words.first else {
      Console.remark(overview)
      return .couldNotRun
    }
    if first == "--version" {
      try Console.result("touchfuzz \(Installation.version)\n")
      return .success
    }
    // The plugin of an installed build has no adapter of its own.
    if first == "adapt-for-plugin" {
      try PluginBuild.run(words.dropFirst())
      return .success
    }
    if ["--help", "-h", "help"].contains(first) {
      try Console.result(
        try words.dropFirst().first.map { try Self.command(named: $0).help } ?? overview + "\n")
      return .success
    }
    let command = try Self.command(named: first)
    if words.prefix(while: { $0 != "--" }).contains(where: { $0 == "--help" || $0 == "-h" }) {
      try Console.result(command.help)
      return .success
    }
    var arguments = try Arguments(words.dropFirst(), for: command)
    if command.readsSource { arguments.adopt(try Configuration.nearest()) }
    _ = try arguments.reporter()
    try ReportFiles(arguments).prepare()
    return try command.run(arguments)
  }

  private static func command(named name: String) throws(CommandError) -> Command {
    guard !name.hasSuffix(".swift") else {
      throw CommandError("a command is missing; try touchfuzz fuzz \(name.shellQuoted)")
    }
    return try lookUp(name, among: commands, kind: "command", name: \.name)
  }

  private static var overview: String {
    let lines =
      [
        "usage: touchfuzz COMMAND [arguments]", "",
        "Finds the bugs in iOS touch code, with no simulator.", "", "commands:",
      ]
      + columns(commands.map { [$0.name, String($0.summary.prefix { $0 != "\n" })] }, indent: "  ")
      + [
        "", "exit status: 0 no error, 1 an error was found, 2 could not run, 130 interrupted",
        "Each command has --help. --version prints the version.",
      ]
    return lines.joined(separator: "\n")
  }
}
