import TouchFuzz

extension Report {
  /// For a person. Findings are in the compiler's form, so that editors can jump to them.
  package func terminalText(showsSeed: Bool = true, isColored: Bool = false) -> String {
    var blocks = subjects.flatMap {
      $0.blocks(seed: showsSeed ? seed : nil, shard: shard, isColored: isColored)
    }
    blocks += skipped.map { ["\($0.name.printable): skipped: \($0.reason)"] }
    if subjects.count + skipped.count > 1 {
      let (errors, warnings) = (
        subjects.reduce(0) { $0 + $1.count(.error) }, subjects.reduce(0) { $0 + $1.count(.warning) }
      )
      let changed = subjects.count { $0.changes?.isEmpty == false }
      let outcome =
        subjects.contains { $0.changes != nil }
        ? "\(changed) changed" : countText(errors: errors, warnings: warnings)
      blocks.append(["\(subjects.count.counting("subject")) tested, \(skipped.count) skipped: \(outcome)"])
    }
    blocks.append(shardedSearches.map(\.message))
    return blocks.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") + "\n" }.joined(separator: "\n")
  }
}

private func countText(errors: Int, warnings: Int) -> String {
  (errors == 0 ? "no errors" : errors.counting("error"))
    + (warnings == 0 ? "" : " and " + warnings.counting("warning"))
}

extension SubjectReport {
  /// What it all came to, in a few words.
  var outcome: String {
    changes?.headline
      ?? "\(countText(errors: count(.error), warnings: count(.warning))) in \(runs.counting("run"))"
      + (events > 0 ? ", \(recognized.grouped) recognized" : "")
  }

  /// All that comes before the findings.
  package func summaryLines(seed: UInt64?, shard: Shard? = nil) -> [String] {
    let part = shard.map { ", shard \($0)" } ?? ""
    var lines = ["\(name.printable): \(outcome)" + (seed.map { " (seed \($0)\(part))" } ?? "")]
    if let construction { lines.append("  built as: \(construction.printable)") }
    lines += coverage?.summaryLines ?? []
    if let (resumed, kept) = corpus {
      lines.append(
        "  corpus: \(kept.counting("scenario"))" + (resumed > 0 ? ", going on from \(resumed.grouped)" : ""))
    }
    if stop == .interrupted {
      lines.append("  note: interrupted, so findings may be neither shrunk nor confirmed")
    }
    lines += notes.map { "  note: \($0.printable)" }
    lines += accepted.map { "  accepted: \($1.check) in \($1.function): \($1.reason)".printable }
    return lines + rates.table + (changes?.table ?? [])
  }

  fileprivate func blocks(seed: UInt64?, shard: Shard?, isColored: Bool) -> [[String]] {
    let findings = shown.map { [firstLine(of: $0, isColored: isColored)] + details(of: $0) }
    let chart = seed != nil && changes == nil && rates.isEmpty ? tally.chart : []
    return [summaryLines(seed: seed, shard: shard)] + findings + [played?.table ?? [], chart]
  }

  /// "error", "warning", or in a diff, what became of it.
  func label(of failure: Failure) -> String {
    guard let changes else { return failure.finding.severity.rawValue }
    switch changes.examples.first(where: {
      $0.failure.finding.isSame(as: failure.finding) && $0.failure.trial == failure.trial
    })?.kind {
    case .newFinding? where failure.finding.location != nil: return "new \(failure.finding.severity)"
    case .fixedFinding? where failure.finding.location != nil: return "fixed"
    default: return "change"
    }
  }

  package func firstLine(of failure: Failure, isColored: Bool = false) -> String {
    let (place, label) = ((failure.finding.location?.description ?? name).printable, label(of: failure))
    guard isColored else { return "\(place): \(label): \(failure.headline)" }
    let (bold, tint, plain) = (
      "\u{1B}[1m", label.hasSuffix("error") ? "\u{1B}[31m" : "\u{1B}[33m", "\u{1B}[0m"
    )
    return "\(bold)\(place): \(tint)\(label):\(plain)\(bold) \(failure.headline)\(plain)"
  }

  /// All that follows a finding's first line.
  package func details(of failure: Failure) -> [String] {
    var lines = (failure.drawn.map { ["  drawn: " + $0.printable] } ?? []) + failure.table
    if let output = failure.lastOutput {
      lines += ["  last output:"] + output.split(separator: "\n").map { "    | " + $0.prefix(200).printable }
    }
    if !failure.finding.advice.isEmpty { lines.append("  " + failure.finding.advice.printable) }
    if let command = replayCommand(for: failure) { lines.append("  replay: " + command) }
    return lines
  }

  package func replayCommand(for failure: Failure) -> String? {
    guard let file = failure.file, let (before, after) = replayWords else { return nil }
    // These fail for as long as the change stands.
    let expectations = [Difference.Kind.lost.name: "recognized", Difference.Kind.gained.name: "rejected"]
    let expectation = expectations[failure.finding.check].map { ["--expect", $0] } ?? []
    return (before + [file.hasPrefix("-") ? "./" + file : file] + after + expectation).map(\.shellQuoted)
      .joined(separator: " ")
  }
}

extension Failure {
  package var headline: String { "\(finding.check): \(finding.message)".printable }
}
