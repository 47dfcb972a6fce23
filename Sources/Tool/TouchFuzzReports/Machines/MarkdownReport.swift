import TouchFuzzRunner
import TouchTranscripts

extension Report where Result: Presentable {
  /// Characters. GitHub refuses a comment of more than 65,536.
  private static var roomForExhibits: Int { 40_000 }
  private static var mostRows: Int { 60 }

  /// A summary that is fit to be a pull request's comment.
  package var markdown: String {
    var blocks = [markdownSignature + "\n## TouchFuzz: " + lastLine.asMarkdown]
    blocks += problems.prefix(Self.mostRows).map { "> **Problem:** " + $0.asMarkdown }
    var room = Self.roomForExhibits
    var others: [String] = []
    for (subject, exhibit) in exhibitsInOrder {
      let section = subject.markdown(of: exhibit)
      if !exhibit.isSlight, section.count <= room {
        blocks.append(section)
        room -= section.count
      } else {
        others.append(
          "- " + "\(exhibit.label) in \(subject.subject): \(exhibit.headline)".cut(to: 200).asMarkdown)
      }
    }
    if !others.isEmpty {
      let list = others.prefix(Self.mostRows).joined(separator: "\n")
      blocks.append("<details><summary>\(others.count.grouped) more</summary>\n\n\(list)\n\n</details>")
    }
    blocks += [
      subjectTable, "<sub>TouchFuzz plays generated gestures on a model of UIKit, not on a device.</sub>",
    ]
    return blocks.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
  }

  private var exhibitsInOrder: [(SubjectReport<Result>, Exhibit)] {
    let all = subjects.flatMap { subject in subject.result.exhibits.map { (subject, $0) } }
    return all.filter { $1.label.isError } + all.filter { !$1.label.isError }
  }

  private var subjectTable: String {
    let rows =
      subjects.map {
        [$0.cells[0], $0.cells[1], ([$0.cells[2]] + $0.result.blindSpots).joined(separator: "; ")]
      }
      + skipped.map { [$0.subject.description, "not tested", String($0.reason.prefix { $0 != "\n" })] }
    guard !rows.isEmpty else { return "" }
    let lines = rows.prefix(Self.mostRows).map {
      "| " + $0.map { $0.cut(to: 200).asMarkdown }.joined(separator: " | ") + " |"
    }
    let rest = rows.count > Self.mostRows ? ["| \(rows.count - Self.mostRows) more | | |"] : []
    return (["| Class | Result | Details |", "|---|---|---|"] + lines + rest).joined(separator: "\n")
  }
}

extension SubjectReport where Result: Presentable {
  fileprivate func markdown(of exhibit: Exhibit) -> String {
    let label = exhibit.label.description
    var blocks = [
      "### \(label.prefix(1).uppercased() + label.dropFirst()) in \(subject.description.asMarkdown): \(exhibit.message.asMarkdown)"
    ]
    if let recipe = exhibit.recipe { blocks.append("**To see it:** " + recipe.asMarkdown) }
    if !exhibit.advice.isEmpty { blocks.append(exhibit.advice.asMarkdown) }
    if let excerpt = SourceExcerpt(around: exhibit.location) {
      blocks += ["At \(excerpt.location.description.asMarkdown):", fenced(excerpt.text, language: "swift")]
    }
    blocks += [
      "The shortest gesture that shows it, with the code that ran and what changed:",
      fenced(traceLines(of: exhibit)),
    ]
    if let command = replayCommand(for: exhibit) {
      let summary = "Play it again (\(exhibit.title.markupEscaped))"
      blocks.append(
        "<details><summary>\(summary)</summary>\n\n\(fenced([command.printable], language: "sh"))\n\n</details>"
      )
    }
    return blocks.joined(separator: "\n\n")
  }
}

/// The fence is longer than any run of backticks inside it.
private func fenced(_ lines: [String], language: String = "") -> String {
  let longest = lines.flatMap { $0.unicodeScalars.split { $0 != "`" } }.map(\.count).max() ?? 0
  let fence = String(repeating: "`", count: max(3, longest + 1))
  return ([fence + language] + lines + [fence]).joined(separator: "\n")
}

extension String {
  /// As text that makes no emphasis, link, tag, formula, mention or table cell.
  fileprivate var asMarkdown: String {
    let escaped = printable.unicodeScalars.map { scalar -> String in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      // GitHub looks for mentions and issue numbers after it has undone escapes.
      case "@", "#": "\\\(scalar)&#8203;"
      case "\\", "`", "*", "_", "[", "]", "|", "~", "$", "!": "\\\(scalar)"
      default: String(scalar)
      }
    }
    return escaped.joined().replacing("://", with: ":&#8203;//")
  }
}
