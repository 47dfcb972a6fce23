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

  /// The second drag leaves the knob astray even with a lift, unless the first one had a lift too.
  @Test func aControlKeepsAnEarlierCancel() throws {
    let script = Script().across(225, 245, y: 600).cancel().across(215, 265, finger: 2).cancel(2)
      .across(225, 245, finger: 3, y: 600).cancel(3)
    let example = Example(script) { toy, pan in
      if pan.location(in: nil).y < 500, pan.isHeld { toy.x = pan.dx }
      guard pan.state == .ended else { return }
      if toy.drags != 2 || toy.memory == 1 { (toy.x, toy.memory) = (0, 1) }
    }
    let verdict = try example.verdict(of: .stranded)
    #expect(verdict.sparings.contains("stranded: earlier fingers left it there"))
    #expect(verdict.findings.map(\.message) == [])
  }

  @Test(arguments: [(390, Severity.error), (160, .warning)])
  func aDeadEndOutsideTheViewIsOnlyAWarning(width: Int, severity: Severity) throws {
    // The first finger lands beside the narrow toy.
    let script = Script().down(2, 380, 100).up(2).across(215, 265, 345).cancel().atRest
      .followed(by: Script().drag(by: -100))
    let example = Example(script) { scene in
      scene.host(
        Toy(frame: CGRect(x: 195 - width / 2, y: 0, width: width, height: 844)) { toy, _ in
          if toy.x < 100 { toy.x = min(100, max(-100, toy.x + toy.step)) }
        })
    }
    #expect(try example.verdict(of: .deadEnd).findings.map(\.severity) == [severity])
  }

  @Test func aViewThatIsDraggedOutOfTheSubjectIsOnlyAWarning() throws {
    let script = Script().across(215, 265, 380).cancel().atRest.followed(by: Script().drag(by: -100))
    let example = Example(script) { scene in
      let room = UIView(frame: CGRect(x: 0, y: 0, width: 260, height: 844))
      // A recognizer only counts if the user's code has added it.
      markOtherFunction()
      room.addSubview(
        Toy(frame: CGRect(x: 145, y: 372, width: 100, height: 100)) { toy, _ in
          (toy.backgroundColor, toy.knob.isHidden) = (.red, true)
          toy.center.x += toy.step
        })
      return scene.host(room)
    }
    let verdict = try example.verdict(of: .deadEnd)
    #expect(verdict.findings.map(\.severity) == [.warning], "\(verdict.sparings)")
  }

  /// The user's code runs in the first scroll only, as when a list has to make its cells.
  @Test func whatBothInstancesDoIsAnAnswer() throws {
    let pull = Script().down(1, 195, 300).move(1, 195, 320).move(1, 195, 400).up()
    let example = Example(pull.atRest.followed(by: pull)) { scene in
      let (toy, scrollView) = (Toy(frame: scene.view.bounds) { _, _ in }, scene.addScrollView())
      scrollView.addSubview(toy)
      toy.mayBegin = { [unowned toy] _ in
        if toy.memory == 0 { markOtherFunction() }
        toy.memory = 1
        return false
      }
      return scene.host(toy)
    }
    #expect(try example.verdict(of: .stateLeak).findings.map(\.message) == [])
  }

  @Test func everyExemptionHasAnExample() {
    for check in Check.builtIn {
      let shown = Rule.all.filter { $0.check.id == check.id }.flatMap(\.spared.keys)
      #expect(shown.sorted() == check.exemptions.sorted(), "\(check.id)")
    }
  }
}
