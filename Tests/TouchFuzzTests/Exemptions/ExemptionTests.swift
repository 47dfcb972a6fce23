import TestSupport
import Testing
import TouchFuzzUIKit
import TouchSearch

/// A subject, and a gesture at it.
struct Example: Sendable {
  let script: Script
  var conditions: Conditions = Conditions()
  let build: @MainActor (Scene) -> Any

  init(_ script: Script, build: @escaping @MainActor (Scene) -> Any) {
    self.script = script
    self.build = build
  }

  /// A toy that fills the scene.
  init(
    _ script: Script, setUp: @escaping @MainActor (Toy) -> Void = { _ in }, pan handle: @escaping Toy.Handler
  ) {
    self.init(script) { scene in
      let toy = scene.host(Toy(frame: scene.view.bounds, handle))
      setUp(toy)
      return toy
    }
  }

  @MainActor
  func verdict(of check: Check) throws -> Verdict {
    let experiment = Experiment(
      Subject("example", build: build), playing: .recorded, on: script.trace.device, seed: 0, checks: [check])
    try experiment.prepare(with: DirectExecutor(experiment))
    return try experiment.judge(.trial(Trial(trace: script.trace, conditions: conditions)), detail: .full)
  }
}

/// One kind of suspect of a check: an example that gets past all its exemptions, and for each of them one that it spares.
struct Rule: Sendable, CustomTestStringConvertible {
  let check: Check
  /// A part of the message that the example which is caught gets.
  let message: String
  let caught: Example
  var spared: [String: Example] = [:]

  static let all: [Rule] = ofRest + ofLeaps + ofFollowing + ofReach + ofRecognizers

  var testDescription: String { "\(check.id): \(message)" }
}

@MainActor @Suite struct ExemptionTests {
  @Test(arguments: Rule.all)
  func noExemptionSparesTheFault(rule: Rule) throws {
    let verdict = try rule.caught.verdict(of: rule.check)
    let messages = verdict.findings.map(\.message)
    #expect(messages.contains { $0.contains(rule.message) }, "\(messages) \(verdict.sparings)")
  }

  @Test(arguments: Rule.all)
  func eachExemptionSparesItsExample(rule: Rule) throws {
    for (name, example) in rule.spared {
      let verdict = try example.verdict(of: rule.check)
      #expect(verdict.sparings.contains("\(rule.check.id): \(name)"), "\(name): \(verdict.sparings)")
      #expect(verdict.findings.map(\.message) == [], "\(name)")
    }
  }

  @Test func everyExemptionHasAnExample() {
    for check in Check.builtIn {
      let shown = Rule.all.filter { $0.check.id == check.id }.flatMap(\.spared.keys)
      #expect(shown.sorted() == check.exemptions.sorted(), "\(check.id)")
    }
  }
}
