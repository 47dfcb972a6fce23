import Testing

@testable import SourceAdapter

private let missing: Set<String> = [
  "Telemetry", "Clock", "logger", "pin", "UIMenuController", ".snapToCorner", ".cornerCurve", ".localized",
]

private func build(_ statements: String, members: String = "") throws -> AdaptedSource {
  try PretendCompiler(lacking: missing).build(pad(statements, members: members))
}

@Suite struct GapTests {
  @Test(arguments: [
    "card.layer.cornerCurve = .continuous", "Telemetry.track(.grabbed)",
    "Telemetry.shared.track(level, name: \"a\")",
    "logger.debug(\"at \\(level)\")", "label.text = Clock.text(for: level)",
    "label.textColor = Telemetry.color",
    "if Telemetry.isOn { Telemetry.track(.moved) }", "let event = Telemetry.event(1); event.send()",
    "label.text = \"a\".localized()",
  ])
  func itIsHarmless(statement: String) throws {
    let map = try build(statement).map
    #expect(map.spoilingGaps == [])
    #expect(map.harmlessGaps.map(\.line).first == 4)
  }

  @Test(arguments: [
    "card.snapToCorner()", "Telemetry.track(self)", "Telemetry.flush { self.level = 0 }",
    "level = Telemetry.level",
    "if Telemetry.isOn { level = 1 }", "pin.all()", "UIMenuController.shared.hideMenu()",
    "Telemetry.fill(&level)",
    "Telemetry.track(names.isEmpty ? .none : .some(names[0]))", "_ = Telemetry.isOn || card.snapToCorner()",
    "if card.snapToCorner() {}",
  ])
  func itSpoils(statement: String) throws {
    #expect(try build(statement).map.spoilingGaps.map(\.line).first == 4)
  }

  @Test func whatAHarmlessCallIsHandedIsStillWorkedOutAndHasToBePlain() throws {
    let text = try build("Telemetry.track(.picked(names[level]), [\"of\": card])").files[0].text
    #expect(text.contains("_touchFuzzPlain(names[level], else:"))
    #expect(text.contains("_touchFuzzPlain(card, else:"))
    #expect(text.contains(#"_touchFuzzCallMissing("Telemetry.track (missing)")"#))
  }

  @Test func aReceiverThatWasHandedTheSceneElsewhereSpoils() throws {
    let map = try build("Telemetry.shared.snap()", members: "func connect() { Telemetry.shared.watch(card) }")
      .map
    #expect(map.spoilingGaps.map(\.line) == [4])
  }

  @Test(arguments: [
    ("override func draw(_ rect: CGRect) { paintAll() }; func paintAll() { caption.draw(at: .zero) }", true),
    ("override func layoutSubviews() { label.text = caption }", true),
    ("override func layoutSubviews() { level = caption.count }", false),
    ("override func layoutSubviews() { if caption.isEmpty { level = 0 } }", false),
  ])
  func missingTextIsHarmlessIfItIsOnlyShown(use: String, isHarmless: Bool) throws {
    let map = try build("caption = Clock.text(for: level)", members: "var caption = \"\"; " + use).map
    #expect(map.spoilingGaps.isEmpty == isHarmless)
  }

  @Test(arguments: [
    ("value of type 'Pad' (aka 'Base<Int>') has no member 'grip' [could_not_find_value_member]", "Pad.grip"),
    ("reworded altogether: 'Foo' [cannot_find_type_in_scope]", "Foo"),
    ("'Edge' is not a member type of class 'HeadlessUIKit.UIView' [invalid_member_type]", "UIView.Edge"),
    ("cannot find 'a way' to convert this [cannot_convert_assign]", nil),
  ])
  func anErrorIsKnownByItsName(message: String, symbol: String?) {
    #expect(Diagnostic("A.swift:1:2: error: \(message)", quote: "")?.absence?.symbol == symbol)
  }
}
