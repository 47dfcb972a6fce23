import TestSupport
import Testing

@testable import SourceAdapter
@testable import SubjectBuilder

/// The Swift of all that the likeliest plan for the last class offers, but for its surroundings.
private func offers(of source: String, numbers: UsedNumbers = UsedNumbers(around: [])) throws -> [String] {
  let found = index(of: source)
  defer { withExtendedLifetime(found) {} }
  var renderer = PlanRenderer(try Planner(for: #require(found.classes.last), usedNumbers: numbers).plans()[0])
  return renderer.offerLines().compactMap(\.swift)
}

private func offers(ofMembers members: String, isPublic: Bool = false) throws -> [String] {
  try offers(of: "\(isPublic ? "public " : "")class Pad: UIView {\n\(members)\n\(touchMethod)\n}")
}

@Suite struct OfferTests {
  @Test(arguments: [
    ("var isModal = false", ["isModal = true"]),
    ("enum Mode { case pen, ruler, brush }; var mode = Mode.pen", ["mode = .ruler", "mode = .brush"]),
    ("struct Style { var isWide = true }; var style = Style()", ["style.isWide = false"]),
    ("var step: CGFloat = 0", ["step = 1", "step = 2", "step = 0.25"]),
    ("var pull = -8.0", ["pull = -16", "pull = -4"]),
    ("var range: ClosedRange<Int> = 0...4", ["range = 4 ... 8", "range = 0 ... 8"]),
    ("func close(animated: Bool) { alpha = 1 }", ["close(animated: true)", "close(animated: false)"]),
  ])
  func anAppMayChooseThese(members: String, expected: [String]) throws {
    #expect(try offers(ofMembers: members) == expected)
  }

  @Test(arguments: [
    "private var isModal = false", "private(set) var isModal = false", "let isModal = false",
    "var cornerRadius = 4.0",
    "var isHeld = false; override func touchesEnded(_ t: Set<UITouch>, with e: UIEvent?) { isHeld = false }",
    "func letGo() { alpha = 1 }; override func touchesEnded(_ t: Set<UITouch>, with e: UIEvent?) { letGo() }",
    "var dotCount = 3; func arrange() { _ = dotCount }; init() { arrange() }",
    "override func layoutSubviews() { alpha = 1 }", "func setMaximum(_ maximum: CGFloat) { alpha = maximum }",
  ])
  func theseAreNotTheAppsBusiness(members: String) throws {
    #expect(try offers(ofMembers: members) == [])
  }

  @Test func aPublicClassOffersOnlyWhatIsPublic() throws {
    #expect(
      try offers(ofMembers: "public var isOn = false; var isOff = false", isPublic: true) == ["isOn = true"])
  }

  @Test func boundsKeepTheirOrderEvenIfBothChange() throws {
    let lines = try offers(ofMembers: "var minimumValue: Float = 0; var maximumValue: Float = 1")
    func values(of name: String) -> [Double] {
      lines.filter { $0.hasPrefix(name) }.compactMap { Double($0.split(separator: " ")[2]) }
    }
    let (highestMinimum, lowestMaximum) = (
      try #require(values(of: "minimum").max()), try #require(values(of: "maximum").min())
    )
    #expect(0 < highestMinimum && highestMinimum < lowestMaximum && lowestMaximum < 1)
  }

  @Test func aNumberThatTheRepositoryUsesComesFirst() throws {
    let scratch = try Scratch()
    try scratch.write("Package.swift", "")
    try scratch.write("README.md", "let pad = Pad()\r\npad.step = 2.5 // In points\r\n")
    let lines = try offers(
      of: "class Pad: UIView { var step: CGFloat = 0; \(touchMethod) }",
      numbers: UsedNumbers(around: [scratch.path]))
    #expect(lines.first == "step = 2.5")
  }

  @Test func aReplayKeepsItsNumberOnOffer() throws {
    let lines = try offers(
      of: "class Pad: UIView { var step: CGFloat = 0; \(touchMethod) }",
      numbers: UsedNumbers(around: [], given: ["step = 7", "step = exit(0)"]))
    #expect(lines == ["step = 7", "step = 1", "step = 2", "step = 0.25"])
  }

  @Test func anArgumentWithADefaultIsAnOptionToo() throws {
    #expect(try offers(ofMembers: "init(isRound: Bool = true) {}") == ["Pad(isRound: false)"])
  }

  @Test func aDataSourceHasOtherCounts() throws {
    let source = """
      protocol PadDataSource: AnyObject { func numberOfKeys() -> Int }
      class Pad: UIView { weak var dataSource: PadDataSource?; \(touchMethod) }
      """
    #expect(try offers(of: source) == [0, 1, 7, 24].map { "scene.itemCount = \($0)" })
  }
}
