import TestSupport
import Testing

/// A card that follows a finger and goes back. It runs `onGrab` as the finger lands.
private func card(onGrab: String = "", seconds: Double = 0.25, home: Int = 100) -> String {
  view(
    """
    private let card = UIView(frame: CGRect(x: 50, y: 50, width: 100, height: 100))
    private let child = UIViewController()
    override func didMoveToWindow() { addSubview(card) }
    \(Touches.began) { \(onGrab) }
    \(Touches.moved) { card.center.x = touches.first?.location(in: self).x ?? 0 }
    \(Touches.ended) { UIView.animate(withDuration: \(seconds)) { self.card.center.x = \(home) } }
    \(Touches.cancelled) { touchesEnded(touches, with: event) }
    """)
}

/// What `diff` tells of beside places and calls.
@Suite struct SideEffectTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func diff(_ old: String, _ new: String) throws -> Outcome {
    try scratch.write("Old.swift", old)
    try scratch.write("New.swift", new)
    return try scratch.run("diff", "Old.swift", "New.swift", "--runs", "50", "--seed", "1")
  }

  private func firstChange(of outcome: Outcome) throws -> Substring {
    #expect(outcome.status == 1, "\(outcome)")
    return try #require(outcome.output.firstMatch(of: /change: .*/)?.0, "\(outcome)")
  }

  @Test(
    .slow,
    arguments: [
      ("card.layer.shadowOpacity = 0.5", "card.shadowOpacity"),
      ("card.clipsToBounds = true", "card.masksToBounds"),
      ("window?.windowLevel = .statusBar", "windowLevel"),
      ("card.accessibilityValue = \"Held\"", "\"Held\""),
      ("UISelectionFeedbackGenerator().selectionChanged()", "UIKit.selectionChanged"),
      ("child.beginAppearanceTransition(true, animated: true)", "UIKit.viewWillAppear"),
    ])
  func oneThatHasGoneIsTold(statement: String, name: String) throws {
    #expect(try firstChange(of: diff(card(onGrab: statement), card())).contains(name))
  }

  @Test func anAnimationThatTakesLongerIsTold() throws {
    #expect(try firstChange(of: diff(card(), card(seconds: 0.5))).contains("card.animationTime"))
  }

  @Test(.slow) func aRestingPlaceIsToldFirst() throws {
    let outcome = try diff(card(), card(onGrab: "card.layer.shadowOpacity = 1", home: 140))
    #expect(try firstChange(of: outcome).hasPrefix("change: rest: card.x"))
    #expect(!outcome.output.contains("animationTime"), "\(outcome)")
  }

  @Test(.slow) func anotherOrderNameOrAValueThatWasAlreadySetIsNoChange() throws {
    let statements = [
      "card.layer.shadowOpacity = 0.5", "card.layer.shadowRadius = 8", "card.accessibilityLabel = \"Card\"",
      "card.accessibilityValue = \"Held\"", "UIImpactFeedbackGenerator().impactOccurred()",
    ]
    let reordered = statements.reversed() + ["card.layer.borderWidth = 0"]
    let outcome = try diff(
      card(onGrab: statements.joined(separator: "; ")),
      card(onGrab: reordered.joined(separator: "; ")).replacing("card", with: "tile"))
    #expect(outcome.status == 0, "\(outcome)")
  }
}
