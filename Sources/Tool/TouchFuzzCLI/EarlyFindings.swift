import TouchFuzzReports
import TouchFuzzRunner

/// Prints each finding as soon as it is shrunk, in the words of the final report, which then leaves it out.
@MainActor
struct EarlyFindings {
  private(set) var printed: [[String]] = []

  /// Nil for JSON, which is one document, and for GitHub, whose annotations come first.
  private let style: TerminalStyle?

  init(_ arguments: Arguments) throws {
    style = try arguments.has(.json) || arguments.reporter() == .github ? nil : Console.style(for: arguments)
  }

  mutating func print(from report: Report<SearchResult>) {
    guard let style else { return }
    for block in report.blocksOfFindings(style).filter({ !printed.contains($0) }) {
      ProgressLine.clear()
      let text = block.joined(separator: "\n") + "\n\n"
      // The final report tries again, and says why it cannot be written.
      guard (try? Console.result(text)) != nil else { return }
      printed.append(block)
    }
  }
}
