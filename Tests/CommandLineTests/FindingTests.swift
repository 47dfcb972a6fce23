import Foundation
import TestSupport
import Testing

/// A panel that a constraint places. `onEnd` is the case that settles it, and `fling` says whether it then opens.
private func panel(
  onEnd: String = ".ended, .cancelled", fling: String = "velocity > 0", onTap: String = "settle(open: false)",
  name: String = "xAtGrab"
) -> String {
  """
  import UIKit
  final class Menu: UIViewController {
    var onClose: (() -> Void)?
    private let panel = UIView()
    private var edge: NSLayoutConstraint!
    private var \(name): CGFloat = 0
    override func viewDidLoad() {
      view.addSubview(panel)
      panel.translatesAutoresizingMaskIntoConstraints = false
      edge = panel.leftAnchor.constraint(equalTo: view.leftAnchor, constant: -260)
      NSLayoutConstraint.activate([
        edge, panel.topAnchor.constraint(equalTo: view.topAnchor),
        panel.widthAnchor.constraint(equalToConstant: 260), panel.heightAnchor.constraint(equalTo: view.heightAnchor),
      ])
      let button = UIButton(frame: CGRect(x: 20, y: 80, width: 44, height: 44))
      button.addTarget(self, action: #selector(tapped), for: .touchUpInside)
      panel.addSubview(button)
      view.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
    }
    @objc private func dragged(_ pan: UIPanGestureRecognizer) {
      switch pan.state {
      case .began: \(name) = edge.constant
      case .changed:
        edge.constant = min(0, max(-260, \(name) + pan.translation(in: view).x))
        view.layoutIfNeeded()
      case \(onEnd):
        let velocity = pan.velocity(in: view).x
        settle(open: abs(velocity) > 500 ? \(fling) : edge.constant > -130)
      default: break
      }
    }
    @objc private func tapped() { \(onTap) }
    private func settle(open: Bool) {
      edge.constant = open ? 0 : -260
      UIView.animate(withDuration: 0.25) { self.view.layoutIfNeeded() }
    }
  }
  """
}

/// What a person needs to act on a finding, or on a change.
@Suite struct FindingTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func diff(to source: String) throws -> Outcome {
    try scratch.write("Old.swift", panel())
    try scratch.write("New.swift", source)
    return try scratch.run("diff", "Old.swift", "New.swift", "--runs", "600", "--seed", "1")
  }

  @Test func aFindingHasAHumanGestureAndBlamesNoLayoutCall() throws {
    let source = panel(onEnd: ".ended")
    let finding = try #require(
      try scratch.fuzz(source: source, "--runs", "500", "--html", "page.html").findings.first)
    #expect(finding.check == "stranded")
    let line = source.split(separator: "\n")[try #require(finding.line) - 1]
    #expect(line.contains("default: break"), "\(line)")
    #expect(
      finding.toSeeIt
        == "drag 50 pt right from the middle of the screen, and lock the phone with its side button before you let go."
    )
    let rows = try scratch.shell(try #require(finding.replay)).output.matches(
      of: /(\d+) ms +finger 1 \w+ +\((\d+), (\d+)\)/)
    #expect(Set(rows.map(\.3)).count == 1 && rows.contains { Int($0.1) ?? 0 >= 150 }, "\(rows.map(\.0))")
    #expect(try scratch.read("page.html").contains(#""restingPlaces":[{"#))
  }

  @Test(arguments: [
    (
      #"{"t":0.7,"touches":[{"id":1,"phase":"ended","x":250,"y":400}]}"#,
      ", keep still for a moment, and let go."
    ),
    (
      #"{"t":0.15,"touches":[{"id":1,"phase":"moved","x":250,"y":400}]}\#n"#
        + #"{"t":0.2,"touches":[{"id":1,"phase":"ended","x":250,"y":400}]}"#, "presses harder without moving"
    ),
    (
      #"{"t":0.15,"touches":[{"id":1,"phase":"ended","x":250,"y":400},{"id":2,"phase":"began","x":90,"y":400}]}\#n"#
        + #"{"t":0.2,"touches":[{"id":2,"phase":"ended","x":90,"y":400}]}"#,
      "in the very instant of that lift"
    ),
  ])
  func theWayToSeeItTellsOfWhatAHandWouldNotDoByItself(ending: String, words: String) throws {
    try scratch.write(
      "Pad.swift", view("var taps = 0\n\(Touches.began) { taps += 1; level = .nan }\nvar level = 0.0"))
    try scratch.write(
      "drag.jsonl",
      """
      {"touchfuzz":1,"device":{"name":"iphone-13-pro","width":390,"height":844,"scale":3,"rate":60}}
      {"t":0,"touches":[{"id":1,"phase":"began","x":200,"y":400}]}
      {"t":0.1,"touches":[{"id":1,"phase":"moved","x":250,"y":400}]}
      \(ending)
      """)
    let outcome = try scratch.run("replay", "drag.jsonl", "Pad.swift", "--json")
    #expect(try outcome.findings.first?.toSeeIt?.contains(words) == true, "\(outcome)")
  }

  /// The panel stays where it is left, so a short drag hardly shows that it now lags.
  @Test(.slow) func theExampleOfAChangeIsPlainToSee() throws {
    let old = panel(onEnd: ".failed")
    try scratch.write("Old.swift", old)
    try scratch.write("New.swift", old.replacing("(in: view).x))", with: "(in: view).x * 0.98))"))
    let outcome = try scratch.run("diff", "Old.swift", "New.swift", "--runs", "600", "--seed", "1")
    let rests = try #require(
      outcome.output.firstMatch(of: /ended at (\S+), and now ends at (\S+)/), "\(outcome)")
    #expect(abs(try #require(Double(rests.1)) - #require(Double(rests.2))) >= 2, "\(outcome)")
  }

  @Test func aJumpIsBlamedOnTheConstraintAndNotOnItsLayout() throws {
    let source = panel().replacing(
      "pan.translation(in: view).x))",
      with: "(pan.translation(in: view).x > 80 ? 200 : pan.translation(in: view).x)))")
    let findings = try scratch.fuzz(source: source, "--runs", "1000", "--fixed", "all").findings
    let finding = try #require(findings.first { $0.check == "output-jump" }, "\(findings)")
    #expect(source.split(separator: "\n")[try #require(finding.line) - 1].contains("edge.constant = min"))
  }

  @Test(
    .slow,
    arguments: [
      ("var settles = true", true), ("private var settles = true; func freeze() { settles = false }", false),
    ])
  func aViewThatAnAppStrandsIsSlightIfItOnlySetAnOption(members: String, isSlight: Bool) throws {
    let source = panel().replacing("var onClose: (() -> Void)?", with: members)
      .replacing(
        "case .began: xAtGrab = edge.constant",
        with: "case .began: (xAtGrab, settled) = (edge.constant, settles)"
      )
      .replacing("let velocity", with: "guard settled == settles else { return }\n let velocity")
      .replacing("private let panel", with: "private var settled = true\n private let panel")
    let findings = try scratch.fuzz(source: source, "--runs", "3000").findings
    let finding = try #require(
      findings.first { $0.check == "stranded" && !$0.appCalls.isEmpty }, "\(findings)")
    #expect(finding.slight == isSlight, "\(finding)")
  }

  @Test(.slow) func aReversedFlingIsToldByWhereThePanelRests() throws {
    let outcome = try diff(to: panel(fling: "velocity < 0"))
    let first = try #require(outcome.output.firstMatch(of: /change: .*/)?.0, "\(outcome)")
    #expect(outcome.status == 1 && first.hasPrefix("change: rest: panel.x"), "\(outcome)")
    #expect(!outcome.output.contains("pause"), "\(outcome)")
  }

  @Test(.slow) func aChangeThatNeedsThePanelOpenIsMet() throws {
    let outcome = try diff(to: panel(onTap: "settle(open: true)"))
    #expect(outcome.status == 1 && outcome.output.contains("change: rest: panel.x"), "\(outcome)")
  }

  @Test(.slow) func renamingExtractingAndReorderingAreNoChange() throws {
    let source = panel(onTap: "close() }\n  private func close() { settle(open: false)", name: "origin")
      .replacing("case .began: origin = edge.constant", with: "")
      .replacing("default: break", with: "case .began: origin = edge.constant\n    default: break")
      .replacing("panel", with: "sidebar")
    let outcome = try diff(to: source)
    #expect(outcome.status == 0, "\(outcome)")
  }
}
