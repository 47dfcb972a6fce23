import TouchFuzz

extension Report {
  /// A suite for each subject and a case for each check. Errors fail; warnings are the case's output.
  package var junit: String {
    let skippedSuites = skipped.map { subject in
      let testCase = element(
        "testcase", ["classname": subject.name, "name": "build"],
        element("skipped", ["message": subject.reason]))
      return suite(subject.name, tests: 1, skipped: 1, testCase)
    }
    let lostSuites = shardedSearches.filter { !$0.missing.isEmpty }.map { search in
      let testCase = element(
        "testcase", ["classname": "shards", "name": "seed \(search.seed)"],
        element("failure", ["message": search.message]))
      return suite("shards", tests: 1, failures: 1, testCase)
    }
    let suites = (subjects.map(\.junitSuite) + skippedSuites + lostSuites).joined(separator: "\n")
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      + element("testsuites", ["name": "touchfuzz, seed \(seed)"], "\n" + suites + "\n") + "\n"
  }
}

extension SubjectReport {
  fileprivate var junitSuite: String {
    var ids = checks
    for failure in failures where !ids.contains(failure.finding.check) { ids.append(failure.finding.check) }
    func text(_ failures: [Failure]) -> String {
      failures.flatMap { [firstLine(of: $0)] + details(of: $0) }.joined(separator: "\n").markupEscaped
    }
    var failed = 0
    let cases = ids.map { id in
      let own = failures.filter { $0.finding.check == id }
      let (errors, warnings) = (
        own.filter { $0.finding.severity == .error }, own.filter { $0.finding.severity == .warning }
      )
      failed += errors.isEmpty ? 0 : 1
      let failure =
        errors.first.map { element("failure", ["type": id, "message": $0.finding.message], text(errors)) }
        ?? ""
      return element(
        "testcase", ["classname": name, "name": id],
        failure + (warnings.isEmpty ? "" : element("system-out", [:], text(warnings))))
    }
    let summary = element("system-out", [:], summaryLines(seed: nil).joined(separator: "\n").markupEscaped)
    return suite(
      name, tests: ids.count, failures: failed, "\n" + (cases + [summary]).joined(separator: "\n") + "\n")
  }
}

private func suite(_ name: String, tests: Int, failures: Int = 0, skipped: Int = 0, _ cases: String) -> String
{
  element(
    "testsuite",
    ["name": name, "tests": String(tests), "failures": String(failures), "skipped": String(skipped)], cases)
}
