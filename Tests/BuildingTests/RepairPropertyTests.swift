import SwiftParser
import SwiftSyntax
import TestSupport
import Testing

@testable import SourceAdapter

private let missing: Set<String> = ["Telemetry", "Clock", ".snapToCorner", ".cornerCurve"]

/// A view with random statements. Its private members are called ONE, TWO, THREE and FOUR.
private func randomView(seed: UInt64) -> String {
  var random = SeededNumbers(seed: seed)
  let simple = [
    "ONE += 1", "ONE = Telemetry.level", "TWO()", "Telemetry.track(\n.moved(ONE),\nnames[0])",
    "card.snapToCorner()",
    "card.layer.cornerCurve = .continuous", "THREE = Clock.text(for: ONE)", "label.text = THREE",
    "level = THREE.count",
    "let event = Telemetry.event(ONE)\nevent.send()", "FOUR.snapToCorner()", "Telemetry.track(FOUR)",
    "guard Telemetry.isOn else { return }", "FOUR.alpha = Telemetry.alpha",
  ]
  func block(depth: Int) -> String {
    (0..<Int.random(in: 1...4, using: &random)).map { _ in
      guard depth > 0, Bool.random(using: &random) else {
        return "do {\n\(simple.randomElement(using: &random) ?? "")\n}"
      }
      let head = [
        "if ONE > 0 {", "if Telemetry.isOn {", "for _ in names {", "UIView.animate(withDuration: 1) {",
      ]
      return "\(head.randomElement(using: &random) ?? "")\n\(block(depth: depth - 1))\n}"
    }.joined(separator: "\n")
  }
  let members =
    "private var ONE = 0\nprivate var THREE = \"\"\nprivate let FOUR = UIView()\nprivate func TWO() {\n\(block(depth: 1))\n}"
  return pad(block(depth: 2), members: members + "\nlet last = 0")
}

private func named(_ source: String, _ names: [String]) -> String {
  zip(["ONE", "TWO", "THREE", "FOUR"], names).reduce(source) { $0.replacing($1.0, with: $1.1) }
}

private let plainNames: [String] = ["first", "second", "third", "fourth"]

private func kinds(_ source: AdaptedSource) -> [[Int]] {
  [source.map.harmlessGaps, source.map.spoilingGaps].map { $0.map(\.line).sorted() }
}

@Suite struct RepairPropertyTests {
  @Test(arguments: UInt64(0)..<40)
  func repairEndsAndMovesNoLine(seed: UInt64) throws {
    let source = named(randomView(seed: seed), plainNames)
    let compiler = PretendCompiler(lacking: missing)
    let tree = Parser.parse(source: try compiler.build(source).files[0].text)
    #expect(compiler.rounds <= 6)
    let places = SourceLocationConverter(fileName: "", tree: tree)
    let marks = tree.descendants(FunctionCallExprSyntax.self).filter {
      $0.calledExpression.lastName == "_touchFuzzMark"
    }
    #expect(!marks.isEmpty)
    for mark in marks {
      let written = mark.arguments.last?.expression.trimmedDescription.dropFirst().prefix(while: \.isNumber)
      #expect(written.flatMap { Int($0) } == mark.startLocation(converter: places).presumedLine)
    }
    let last = tree.descendants(IdentifierPatternSyntax.self).first { $0.identifier.text == "last" }
    #expect(last?.startLocation(converter: places).presumedLine == source.count { $0 == "\n" })
  }

  @Test(arguments: UInt64(0)..<40)
  func renamingAPrivateMemberChangesNoGapsKind(seed: UInt64) throws {
    var random = SeededNumbers(seed: seed)
    let telling = [
      "cornerCount", "logColor", "drawShadow", "updateFrame", "analyticsTitle", "hapticText", "setAnimating",
      "touchState",
    ]
    let source = randomView(seed: seed)
    let plain = try PretendCompiler(lacking: missing).build(named(source, plainNames))
    let renamed = try PretendCompiler(lacking: missing).build(named(source, telling.shuffled(using: &random)))
    #expect(kinds(plain) == kinds(renamed))
  }

  @Test(arguments: UInt64(0)..<20)
  func anEditCostsOneRoundAndGivesWhatAFirstBuildWould(seed: UInt64) throws {
    let source = named(randomView(seed: seed), plainNames)
    let edited = "// A new line.\n" + source.replacing("UIEvent?) {\n", with: "UIEvent?) {\nlevel += 7\n")
    let compiler = PretendCompiler(lacking: missing)
    _ = try compiler.build(source)
    let (second, first) = (try compiler.build(edited), try PretendCompiler(lacking: missing).build(edited))
    #expect(second.texts == first.texts)
    #expect(compiler.rounds == 1)
  }

  @Test func aGapThatAnEditClosesIsNotRemembered() throws {
    let compiler = PretendCompiler(lacking: missing)
    let source = pad("card.snapToCorner()")
    #expect(try compiler.build(source).map.spoilingGaps.count == 1)
    #expect(
      try compiler.build(source + "\nextension UIView { func snapToCorner() {} }").map.spoilingGaps == [])
  }
}
