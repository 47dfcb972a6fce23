import Foundation
import TestSupport
import Testing

/// Random functions of one integer, in the forms of statement that the adapter treats apart.
private struct RandomProgram {
  static let functionCount: Int = 25
  private var random: SeededNumbers

  init(seed: UInt64) { random = SeededNumbers(seed: seed) }

  /// It declares `results()`.
  mutating func text() -> String {
    let types = """
      protocol Scaling { func scaled(_ x: Int) -> Int }
      extension Scaling { func scaled(_ x: Int) -> Int { x }; func twice(_ x: Int) -> Int { scaled(scaled(x)) } }
      struct Plain: Scaling {}
      struct Triple: Scaling { func scaled(_ x: Int) -> Int { x &* 3 } }
      struct Loose: Equatable { let x: Int; static func == (a: Loose, b: Loose) -> Bool { a.x % 2 == b.x % 2 } }
      struct Named: CustomStringConvertible { var description: String { "four" } }
      class Base { var count = 0 { didSet { sum &+= oldValue } }; var sum = 0; func next() -> Int { count += 1; return sum } }
      class Derived: Base { override func next() -> Int { super.next() &+ 5 } }
      func f0(_ x: Int) -> Int { x }

      """
    let functions = (1...Self.functionCount).map {
      "func f\($0)(_ start: Int) -> Int {\nvar x = start\n\(block(in: $0, depth: 2))\nreturn x\n}\n"
    }
    let calls = (1...Self.functionCount).map { "f\($0)(\($0))" }.joined(separator: ", ")
    return types + functions.joined() + "func results() -> [Int] { [\(calls)] }\n"
  }

  private mutating func block(in function: Int, depth: Int) -> String {
    (0..<Int.random(in: 1...3, using: &random)).map { _ in
      let number = Int.random(in: 2...9, using: &random)
      let simple = [
        "x = x &* \(number) &+ 1", "x = if x % \(number) == 0 { x / 2 } else { x &+ \(number) }",
        "x = switch x % 3 { case 0: \(number) default: x &- 1 }",
        "x = [x, \(number)].map { $0 &+ 1 }.reduce(0, &+)",
        "x = f\(Int.random(in: 0..<min(function, 4), using: &random))(x)",
        "guard x % 7 != \(number) else { return x &+ 1 }",
        "x = ([Plain(), Triple()] as [any Scaling])[\(number % 2)].twice(x)",
        "if [Loose(x: x)].contains(Loose(x: \(number))) { x &+= 2 }",
        "x &+= \"\\(Named())\".count",
        "do { let it: Base = Derived(); it.count = \(number); x &+= it.next() }",
      ]
      guard depth > 0, Bool.random(using: &random) else { return simple.randomElement(using: &random) ?? "" }
      let inner = block(in: function, depth: depth - 1)
      let nested = [
        "for _ in 0..<\(number % 3 + 1) {\n\(inner)\n}",
        "if x % 2 == 0 {\n\(inner)\n} else if x > \(number) { x -= 1 }",
        "do { defer { x &+= \(number) }\n\(inner)\n}",
        "switch x % 2 { case 0: fallthrough\ndefault:\n\(inner)\n}",
      ]
      return nested.randomElement(using: &random) ?? ""
    }.joined(separator: "\n")
  }
}

@Suite struct BuilderTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  @Test(arguments: [UInt64(1), 2])
  func adaptedCodeBehavesAsItsOriginal(seed: UInt64) throws {
    var program = RandomProgram(seed: seed)
    let text = program.text()
    try scratch.write("original/main.swift", text + "print(results())")
    let original = try scratch.shell(
      "swiftc -suppress-warnings original/main.swift -o original/run && original/run")
    try #require(original.status == 0, "\(original)")
    let source = recognizer("\(began) { precondition(results() == \(original.output)) }") + text
    let outcome = try scratch.fuzz(
      source: source, "--runs", "20", "--only", "crash", "--strict", "--min-reached", "0")
    #expect(try outcome.findings == [], "\(outcome)")
    #expect(try outcome.report.subjects[0].spoilt == 0)
    #expect(try outcome.report.subjects[0].recognized > 0)
  }

  @Test func aReplayAfterAnEditTakesOneRoundAndTriesNoWays() throws {
    let members =
      "var x = 0\n\(Touches.began) {\nTelemetry.track(.began)\nx += 1; precondition(touches.first!.location(in: self).x < 100) }"
    let failure = try #require(
      try scratch.fuzz(source: view(members), "--runs", "200", "--only", "crash").findings.first?.trace)
    try scratch.write("Subject.swift", "\n" + view(members.replacing("x += 1", with: "x += 2; x -= 1")))
    // Only the arguments of a compilation have -emit-library.
    try scratch.write("bin/swiftc", "#!/bin/sh\necho \"$@\" >> \(scratch.path)/log\nexec \"$real\" \"$@\"\n")
    let outcome = try scratch.shell(
      """
      export real=$(command -v swiftc) PATH=$PWD/bin:$PATH; chmod +x bin/swiftc
      $touchfuzz fuzz Subject.swift --runs 20 --only crash --out other >/dev/null; rm log
      sed -i 's/x -= 1/x -= 3; x += 2/' Subject.swift
      $touchfuzz replay \(failure) Subject.swift --verbose
      """)
    #expect(outcome.status == 1, "\(outcome)")
    #expect(!outcome.errors.contains("tried"))
    #expect(try scratch.read("log").matches(of: /-emit-library/).count == 1)
  }

  @Test(.slow) func setupPrintsAFileThatCompilesAndClosesTheGaps() throws {
    let members = """
      var x = 0
      \(Touches.began) { x += 1; Router.shared.open(self, as: .sheet); Router.log("began"); snapToCorner(); superview?.shake(by: 2) }
      """
    try scratch.write("Pad.swift", view(members))
    #expect(try scratch.run("fuzz", "Pad.swift", "--runs", "20").status == 2)
    try scratch.write("Setup.swift", try scratch.run("setup", "Pad.swift").output)
    let outcome = try scratch.run("fuzz", "Pad.swift", "--setup", "Setup.swift", "--runs", "50", "--strict")
    #expect(outcome.status == 0, "\(outcome) \((try? scratch.read("Setup.swift")) ?? "")")
  }

  @Test(arguments: [true, false])
  func aLibrarysHelperIsOnlyTestedInItsOwner(hasGap: Bool) throws {
    let source = """
      import UIKit
      public class Panel: UIViewController {
        private var core: Core?
        public func addPanel(to parent: UIViewController) {
          \(hasGap ? "view.pinToEdges()" : "")
          parent.view.addSubview(view)
          core = Core(view: view)
        }
      }
      class Core: NSObject {
        init(view: UIView) {
          super.init()
          view.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(panned)))
        }
        @objc func panned(_ pan: UIPanGestureRecognizer) { pan.view?.center.x += 1 }
      }
      """
    try scratch.write("Panel.swift", source)
    let outcome = try scratch.run("fuzz", "Panel.swift", "--runs", "50", "--only", "crash")
    let text = outcome.output + outcome.errors
    #expect(text.contains(hasGap ? "Panel was not tested" : "Panel  no errors"), "\(outcome)")
    #expect(outcome.status == (hasGap ? 2 : 0), "\(outcome)")
  }

  @Test(.slow) func aBlankSpoilsTheRunThatNeedsIt() throws {
    try scratch.write("Pad.swift", view("@IBOutlet var knob: UIView!\n\(Touches.began) { knob.alpha = 0 }"))
    try scratch.write("Setup.swift", try scratch.run("setup", "Pad.swift").output)
    let outcome = try scratch.run("fuzz", "Pad.swift", "--setup", "Setup.swift", "--runs", "20")
    #expect(outcome.status == 2, "\(outcome)")
    #expect(
      (outcome.output + outcome.errors).contains(/Setup.swift:\d+: a blank\(\) is not filled in/),
      "\(outcome)")
  }
}
