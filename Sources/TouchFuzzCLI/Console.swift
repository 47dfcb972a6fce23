import Foundation
import TouchFuzz
import TouchFuzzReports

/// Results go to standard output, and all else to standard error.
enum Console {
  static func result(_ text: String) throws(FileError) {
    guard writeAll(text, to: STDOUT_FILENO) else { throw FileError(path: "standard output") }
  }

  static func remark(_ line: String) { _ = writeAll(line + "\n", to: STDERR_FILENO) }

  /// Prints `report` as the arguments ask, and returns the status that it calls for.
  static func present(_ report: Report, _ arguments: Arguments, showsSeed: Bool = true) throws -> ExitStatus {
    if report.subjects.isEmpty {
      // Nothing was tested, which is an error and no result.
      for skipped in report.skipped {
        remark("touchfuzz: error: \(skipped.name.printable): \(skipped.reason)")
      }
      if arguments.has(.json) { try result(report.json.text + "\n") }
      return .couldNotRun
    }
    try result(arguments.has(.json) ? report.json.text + "\n" : report.terminalText(showsSeed: showsSeed))
    if report.subjects.contains(where: { $0.stop == .interrupted }) { return .interrupted }
    return report.hasErrors ? .errorFound : .success
  }
}
