import TouchFuzz

extension Report {
  /// For a person. Findings are in the compiler's form, so that editors can jump to them.
  package func terminalText(showsSeed: Bool = true) -> String {
    var blocks = subjects.flatMap { $0.blocks(seed: showsSeed ? seed : nil) }
    blocks += skipped.map { ["\($0.name.printable): skipped: \($0.reason)"] }
    if subjects.count + skipped.count > 1 {
      let (errors, warnings) = (
        subjects.reduce(0) { $0 + $1.count(.error) }, subjects.reduce(0) { $0 + $1.count(.warning) }
      )
      blocks.append([
        "\(subjects.count.counting("subject")) tested, \(skipped.count) skipped: "
          + tally(errors: errors, warnings: warnings)
      ])
    }
    return blocks.map { $0.joined(separator: "\n") + "\n" }.joined(separator: "\n")
  }
}

private func tally(errors: Int, warnings: Int) -> String {
  (errors == 0 ? "no errors" : errors.counting("error"))
    + (warnings == 0 ? "" : " and " + warnings.counting("warning"))
}

extension SubjectReport {
  /// All that comes before the findings.
  package func summaryLines(seed: UInt64?) -> [String] {
    var lines = [
      "\(name.printable): \(tally(errors: count(.error), warnings: count(.warning))) in \(runs.counting("run"))"
        + (events > 0 ? ", \(recognized.grouped) recognized" : "") + (seed.map { " (seed \($0))" } ?? "")
    ]
    if let construction { lines.append("  built as: \(construction)") }
    if stop == .interrupted {
      lines.append("  note: interrupted, so findings may be neither shrunk nor confirmed")
    }
    lines += notes.map { "  note: \($0.printable)" }
    lines += accepted.map { "  accepted: \($1.check) in \($1.function): \($1.reason)".printable }
    return lines + rates.table
  }

  fileprivate func blocks(seed: UInt64?) -> [[String]] {
    return [summaryLines(seed: seed)]
      + failures.map { failure in
        let place = failure.finding.location.map { $0.description } ?? name
        return ["\(place.printable): \(failure.finding.severity): \(failure.headline)"] + details(of: failure)
      }
  }

  /// All that follows a finding's first line.
  package func details(of failure: Failure) -> [String] {
    var lines = (failure.drawn.map { ["  drawn: " + $0.printable] } ?? []) + failure.table
    if let output = failure.lastOutput {
      lines += ["  last output:"] + output.split(separator: "\n").map { "    | " + $0.prefix(200).printable }
    }
    if !failure.finding.advice.isEmpty { lines.append("  " + failure.finding.advice) }
    if let command = replayCommand(for: failure) { lines.append("  replay: " + command) }
    return lines
  }

  package func replayCommand(for failure: Failure) -> String? {
    guard let file = failure.file, let (before, after) = replayWords else { return nil }
    return (before + [file.hasPrefix("-") ? "./" + file : file] + after).map(
      \.shellQuoted
    ).joined(separator: " ")
  }
}

extension Failure {
  package var headline: String { "\(finding.check): \(finding.message)".printable }
}
