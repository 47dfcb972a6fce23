import Foundation
import TouchFuzz
import TouchFuzzReports

/// One line on standard error that is written over, if that is a terminal.
struct Progress {
  private static let interval: Duration = .milliseconds(100)
  private static let clearLine: String = "\r\u{1B}[K"

  private let name: String
  private let length: Campaign.Length
  private let isShown: Bool = Console.isTerminal(STDERR_FILENO)
  private let start: ContinuousClock.Instant = .now
  private var next: ContinuousClock.Instant = .now

  init(_ name: String, length: Campaign.Length, shard: Shard) {
    (self.name, self.length) = (name, length.runs.map { .runs(shard.part(of: $0).count) } ?? length)
  }

  mutating func show(runs: Int) {
    guard isShown, .now >= next else { return }
    next = .now + Self.interval
    let elapsed = (.now - start) / .seconds(1)
    let left: Double =
      switch length {
      case .runs(let count): elapsed / Double(runs) * Double(count - runs)
      case .seconds(let seconds): max(0, seconds - elapsed)
      }
    let line =
      "\(name.printable.prefix(30)): \(runs.counting("run")), \(Int(Double(runs) / elapsed).grouped) a second, \(left.rounded(.up).exactText) s left"
    _ = writeAll(Self.clearLine + line, to: STDERR_FILENO)
  }

  func clear() { if isShown { _ = writeAll(Self.clearLine, to: STDERR_FILENO) } }
}
