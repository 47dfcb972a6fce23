import TouchChecks
import TouchFuzzRunner

extension Report where Result: Presentable {
  /// A suite for each subject and a case for each check. Errors fail; warnings are the case's output. What was not
  /// tested is skipped.
  package var junit: String {
    var suites = subjects.map(\.junitSuite)
    suites += skipped.map {
      Suite(name: $0.subject.description, cases: [Case(name: "build", outcome: .skipped($0.reason))])
    }
    suites += shardedSearches.filter { !$0.missing.isEmpty }.map {
      Suite(name: "shards", cases: [Case(name: "seed \($0.seed)", outcome: .failed($0.message, details: ""))])
    }
    if !problems.isEmpty {
      suites.append(Suite(name: "touchfuzz", cases: problems.map { Case(name: $0, outcome: .broken($0)) }))
    }
    return document(named: "touchfuzz, seed \(seed ?? 0)", suites)
  }
}

/// What stands in a JUnit file until the run has ended.
package var unfinishedJUnit: String {
  let unfinished = Case(name: "run", outcome: .skipped("the run did not finish, so nothing was tested"))
  return document(named: "touchfuzz", [Suite(name: "touchfuzz", cases: [unfinished])])
}

private func document(named name: String, _ suites: [Suite]) -> String {
  let content = "\n" + suites.map(\.xml).joined(separator: "\n") + "\n"
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + element("testsuites", ["name": name], content)
    + "\n"
}

private struct Case {
  enum Outcome {
    case passed
    case failed(String, details: String)
    case skipped(String)
    /// Something other than the subject went wrong.
    case broken(String)
  }

  let name: String
  let outcome: Outcome
  var output: String = ""

  var hasFailed: Bool { if case .failed = outcome { true } else { false } }
  var isBroken: Bool { if case .broken = outcome { true } else { false } }
  var isSkipped: Bool { if case .skipped = outcome { true } else { false } }

  func xml(in suite: String) -> String {
    let verdict =
      switch outcome {
      case .passed: ""
      case .failed(let message, let details):
        element("failure", ["type": name, "message": message], details.markupEscaped)
      case .broken(let problem): element("error", ["message": problem])
      case .skipped(let reason): element("skipped", ["message": reason])
      }
    return element("testcase", ["classname": suite, "name": name], verdict + systemOut(output))
  }
}

private struct Suite {
  let name: String
  let cases: [Case]
  var output: String = ""

  var xml: String {
    let counts: KeyValuePairs<String, String> = [
      "name": name, "tests": String(cases.count), "failures": String(cases.count(where: \.hasFailed)),
      "errors": String(cases.count(where: \.isBroken)),
      "skipped": String(cases.count(where: \.isSkipped)),
    ]
    return element(
      "testsuite", counts, "\n" + cases.map { $0.xml(in: name) + "\n" }.joined() + systemOut(output))
  }
}

private func systemOut(_ text: String) -> String {
  text.isEmpty ? "" : element("system-out", [:], text.markupEscaped)
}

extension SubjectReport where Result: Presentable {
  fileprivate var junitSuite: Suite {
    var checks = result.checks
    for failure in result.failures where !checks.contains(failure.finding.check) {
      checks.append(failure.finding.check)
    }
    let rest = whyPartlyTested.map {
      [Case(name: "all touch code", outcome: .skipped("partly tested: " + $0))]
    }
    return Suite(
      name: subject.description, cases: checks.map(junitCase) + (rest ?? []),
      output: summaryLines(isVerbose: true).joined(separator: "\n"))
  }

  private func junitCase(of check: CheckID) -> Case {
    func exhibits(_ severity: Severity) -> [Exhibit] {
      result.failures.filter { $0.finding.check == check && $0.finding.severity == severity }.map(
        Exhibit.init)
    }
    func text(of exhibits: [Exhibit]) -> String {
      exhibits.flatMap { [firstLine(of: $0)] + details(of: $0) }.joined(separator: "\n")
    }
    let errors = exhibits(.error)
    let failure = errors.first.map { Case.Outcome.failed($0.message, details: text(of: errors)) }
    let outcome = failure ?? reasonToSkip(check).map(Case.Outcome.skipped) ?? .passed
    return Case(name: check.rawValue, outcome: outcome, output: text(of: exhibits(.warning)))
  }

  private func reasonToSkip(_ check: CheckID) -> String? {
    if result.stop == .interrupted { return Shortfall.interrupted.text }
    if let shortfall = result.shortfall { return shortfall.text }
    for case .nothingToObserve(let idle) in result.notes where idle.contains(check) {
      return "there was nothing to observe"
    }
    return nil
  }
}
