import Foundation
import TouchFuzz
import TouchFuzzReports

/// Results go to standard output, and all else to standard error.
enum Console {
  static func result(_ text: String) throws(FileError) {
    guard writeAll(text, to: STDOUT_FILENO) else { throw FileError(path: "standard output") }
  }

  static func remark(_ line: String) { _ = writeAll(line + "\n", to: STDERR_FILENO) }

  static func isTerminal(_ descriptor: Int32) -> Bool {
    isatty(descriptor) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
  }

  /// Prints and writes `report` as the arguments ask, and returns the status that it calls for.
  static func present(_ report: Report, _ arguments: Arguments, showsSeed: Bool = true) throws -> ExitStatus {
    if arguments.has(.json) {
      try result(report.json.text + "\n")
    } else if !report.subjects.isEmpty {
      let isColored =
        isTerminal(STDOUT_FILENO) && ProcessInfo.processInfo.environment["NO_COLOR", default: ""].isEmpty
      try result(report.terminalText(showsSeed: showsSeed, isColored: isColored))
    }
    for subject in report.subjects { try subject.savePictures() }
    if let path = arguments[.html] { try writeWhole(report.html, to: path) }
    if let path = arguments[.junit] { try writeWhole(report.junit, to: path) }
    guard !report.subjects.isEmpty else {
      // Nothing was tested, which is an error and no result.
      for skipped in report.skipped {
        remark("touchfuzz: error: \(skipped.name.printable): \(skipped.reason)")
      }
      return .couldNotRun
    }
    if report.wasInterrupted { return .interrupted }
    return report.hasErrors
      ? .errorFound : report.shardedSearches.allSatisfy(\.missing.isEmpty) ? .success : .couldNotRun
  }
}
