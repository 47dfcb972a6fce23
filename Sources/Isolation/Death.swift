import Foundation
import SourceMarks
import TouchFuzz

/// How a worker ended, and where its subject had got to.
struct Death {
  enum Cause: Equatable {
    case signal(Int32)
    case exit(Int32)
    case spinning
    case blocked
  }

  let cause: Cause
  let probe: Probe
  let footprint: Footprint?
  /// The end of what it printed.
  let output: String
  /// The most bytes that it was seen to hold.
  let peakMemory: UInt64

  /// Lines of the subject's own output that are shown with a crash.
  private static let linesShown: Int = 5

  static let exhaustedMemory: String = "the subject exhausts its memory"

  var isHang: Bool { cause == .spinning || cause == .blocked }

  var verdict: Verdict {
    let summary = RunSummary(events: probe.eventsStarted, evidence: [], ending: isHang ? .hung : .crashed)
    var verdict = Verdict(summary: summary, findings: [finding])
    (verdict.diedInRelatedRun, verdict.footprint) = (probe.isRelated, footprint)
    let printed = lines.prefix(trap?.lineIndex ?? .max).suffix(Self.linesShown)
    verdict.lastOutput = printed.isEmpty ? nil : printed.joined(separator: "\n")
    return verdict
  }

  var finding: Finding {
    let isRunaway = cause == .signal(SIGSEGV) && probe.runaway != nil
    let mark = (isRunaway ? probe.runaway : cause == .spinning ? probe.loop : nil) ?? probe.mark
    let trap = trap
    let (message, advice) = wording(trap: trap?.message, isRunaway: isRunaway)
    // A trap in the user's own file knows its line better than the mark on a statement of several lines.
    let own = trap?.location.flatMap { location -> Finding.Location? in
      guard let mark else { return location }
      let name = location.file.lastComponent
      return mark.file.lastComponent == name
        ? Finding.Location(file: mark.file, line: location.line) : nil
    }
    return Finding(
      check: isHang ? Check.hang.id : Check.crash.id, severity: .error, message: message, advice: advice,
      function: mark?.function ?? "unknown", location: own ?? mark.map(Finding.Location.init),
      event: probe.eventsStarted - 1)
  }

  private func wording(trap: String?, isRunaway: Bool) -> (message: String, advice: String) {
    let (freeze, crash) = ("The app freezes here.", "The app crashes here.")
    switch cause {
    case .spinning: return ("a callback does not return", freeze + " Look at what ends this loop.")
    case .blocked:
      return ("a callback waits and does not return", freeze + " Nothing may block the main thread.")
    case .exit(let status): return ("the subject calls exit(\(status))", "The app quits here.")
    case .signal(SIGKILL): return ("the subject was killed, probably for its memory", crash)
    case .signal(let signal):
      if isRunaway { return ("stack overflow", crash + " This function calls itself without end.") }
      if trap?.contains("allocate") == true || trap == nil && peakMemory > Worker.memoryLimit / 3 {
        return (Self.exhaustedMemory, crash)
      }
      let isTrap = signal == SIGILL || signal == SIGTRAP
      return (
        trap
          ?? (isTrap ? "a runtime trap, such as an arithmetic overflow" : String(cString: strsignal(signal))),
        crash
      )
    }
  }

  private var lines: [Substring] { output.split(whereSeparator: \.isNewline) }

  /// The runtime's last words: `File.swift:12: Fatal error: text`, with or without the place and the text.
  private var trap: (message: String, location: Finding.Location?, lineIndex: Int)? {
    guard case .signal = cause else { return nil }
    for (index, line) in lines.enumerated().reversed() {
      for prefix in ["Fatal error", "Precondition failed", "Assertion failed"] {
        guard let range = line.range(of: prefix) else { continue }
        let text = line[range.upperBound...].drop { $0 == ":" || $0 == " " }
        let place = line[..<range.lowerBound].split(separator: ":").dropLast()
        let location = place.last.flatMap { Int($0) }.map {
          Finding.Location(file: place.dropLast().joined(separator: ":"), line: $0)
        }
        let message = prefix == "Fatal error" && !text.isEmpty ? text : line[range.lowerBound...]
        return (String(message), location, index)
      }
    }
    return nil
  }
}
