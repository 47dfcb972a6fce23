import Foundation
import TouchFuzzRunner
import TouchTranscripts

/// What the command is busy with, on standard error. A terminal gets one line that is written over. A pipe or a log
/// gets a line now and then, and none from a command that is quick.
@MainActor
enum ProgressLine {
  private static let isTerminal: Bool = Console.isTerminal(STDERR_FILENO)
  private static let interval: Duration = isTerminal ? .milliseconds(100) : .seconds(5)
  private static let clearLine: String = "\r\u{1B}[K"
  /// Characters. A line that wraps cannot be written over.
  private static let longest: Int = 78

  private static var next: ContinuousClock.Instant = .now + interval

  /// A terminal shows every step, so that it never names one that is over.
  static func show(step: String) {
    if isTerminal { next = .now }
    show(step)
  }

  static func show(_ text: @autoclosure () -> String) {
    guard .now >= next else { return }
    next = .now + interval
    let line = text().printable.prefix(longest)
    Console.remark(isTerminal ? clearLine + line : "touchfuzz: " + line, terminator: isTerminal ? "" : "\n")
  }

  static func clear() {
    if isTerminal { Console.remark(clearLine, terminator: "") }
  }
}

/// How far the search of each subject has got.
@MainActor
struct Progress {
  /// Characters.
  private static let longestName: Int = 30

  private let length: Campaign.Length
  private var start: ContinuousClock.Instant = .now
  /// When the first run was counted. The plain gestures before it say nothing of the pace.
  private var firstRun: ContinuousClock.Instant?

  init(of plan: SearchPlan) {
    length = plan.length.runs.map { .runs((plan.shard ?? .whole).part(of: $0).count) } ?? plan.length
  }

  /// With nil for `runs`, the subject is done and its line is cleared.
  mutating func show(_ subject: SubjectID, runs: Int?) {
    guard let runs else {
      start = .now
      firstRun = nil
      return ProgressLine.clear()
    }
    guard let firstRun else {
      firstRun = .now
      return ProgressLine.show(step: "\(subject): searching")
    }
    ProgressLine.show(line(for: subject, runs: runs, in: (.now - firstRun) / .seconds(1)))
  }

  private func line(for subject: SubjectID, runs: Int, in elapsed: Double) -> String {
    let left: Double =
      switch length {
      case .runs(let count): elapsed / Double(runs) * Double(count - runs)
      case .seconds(let seconds): max(0, seconds - (.now - start) / .seconds(1))
      }
    let pace = Int(Double(runs) / max(elapsed, 0.001)).grouped
    return
      "\(subject.description.prefix(Self.longestName)): \(runs.counting("run")), \(pace) a second, \(left.rounded(.up).exactText) s left"
  }
}
