import Foundation
import HostSystem
import TouchFuzzReports
import TouchFuzzRunner

/// Results go to standard output, and all else to standard error.
enum Console {
  static func result(_ text: String) throws(FileError) {
    do {
      try FileHandle.standardOutput.write(contentsOf: Data(text.utf8))
    } catch {
      throw FileError(path: "standard output", error)
    }
  }

  static func remark(_ text: String, terminator: String = "\n") {
    try? FileHandle.standardError.write(contentsOf: Data((text + terminator).utf8))
  }

  static func complain(_ problem: String) { remark("touchfuzz: error: \(problem)".printableLines) }

  static func isTerminal(_ descriptor: Int32) -> Bool {
    isatty(descriptor) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
  }

  static func style(for arguments: Arguments) throws -> TerminalStyle {
    var style = TerminalStyle()
    style.isColored =
      isTerminal(STDOUT_FILENO) && ProcessInfo.processInfo.environment["NO_COLOR", default: ""].isEmpty
    style.isVerbose = arguments.has(.verbose)
    style.showsWholeTraces = arguments.command.name == Command.replay.name
    style.showsEveryWarning = arguments.has(.only) || style.showsWholeTraces
    style.isForXcode = try arguments.reporter() == .xcode
    return style
  }

  /// Prints and writes `report` as the arguments ask, and returns the status that it calls for. Whatever cannot be
  /// written, the rest still is.
  ///
  /// The findings in `printed` have been shown already.
  static func present(
    _ report: Report<some Presentable>, _ arguments: Arguments, after printed: [[String]] = []
  ) throws -> ExitStatus {
    var report = report
    let style = try style(for: arguments)
    let reporter = try arguments.reporter()
    do {
      // With nothing to show but why, that is an error and no result.
      var text =
        report.subjects.isEmpty && !report.hadNothingToDo ? "" : report.terminalText(style, after: printed)
      if reporter == .github {
        let root = ProcessInfo.processInfo.environment["GITHUB_WORKSPACE"]
        text = report.githubAnnotations(root: root) + withoutWorkflowCommands(text)
      }
      try result(arguments.has(.json) ? report.json : text)
    } catch {
      if error.code == EPIPE { throw error }
      remark(report.terminalText(), terminator: "")
      report.writeErrors.append(error)
    }
    for (path, text) in report.pictures + ReportFiles(arguments).contents(for: report) {
      do { try writeWhole(text, to: path) } catch { report.writeErrors.append(error) }
    }
    report.problems.forEach(complain)
    for subject in report.untested where report.tested.isEmpty && !report.wasInterrupted {
      complain("\(subject.subject) was not tested: \(subject.reason)")
    }
    return report.exitStatus
  }
}
