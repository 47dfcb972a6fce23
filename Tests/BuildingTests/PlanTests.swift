import Testing

@testable import SourceAdapter
@testable import SubjectBuilder

/// The likeliest plan for the last class of some source, as Swift.
private struct Rendered {
  let origin: String
  let wiring: [String]
  let placements: [String]
  let spies: [String]

  init(_ source: String) throws {
    let found = index(of: source)
    defer { withExtendedLifetime(found) {} }
    let last = try #require(found.classes.last)
    let plan = try Planner(for: last).plans()[0]
    var renderer = PlanRenderer(plan)
    origin = renderer.origin()
    wiring = plan.setUp.wiring.map { renderer.text(of: $0) }
    placements = plan.setUp.placements.map { renderer.text(of: $0) }
    spies = renderer.spies()
  }
}

@Suite struct PlanTests {
  @Test(arguments: [
    ("stops: [CGFloat]", "stops: [0.25, 0.5, 0.75]"),
    ("edges: Edges", "edges: .top"),
    ("range: (lower: CGFloat, upper: CGFloat)", "range: (0, 10)"),
    ("style: Style", "style: Pad.Style(cornerRadius: 4)"),
    ("brush: any Brush", "brush: Pen()"),
    ("parentView: UIView", "parentView: view"),
    ("lineWidth: CGFloat", "lineWidth: 4"), ("timelineWidth: CGFloat", "timelineWidth: 260"),
    ("throwVelocity: CGFloat", "throwVelocity: 300"), ("minimumZoomScale: CGFloat", "minimumZoomScale: 0.5"),
  ])
  func argumentsAreFoundInTheSource(parameter: String, argument: String) throws {
    let source = """
      struct Edges: OptionSet { let rawValue: Int; static let top = Edges(rawValue: 1) }
      struct Style { let unrelated: Mystery }
      protocol Brush {}
      struct Pen: Brush {}
      class Pad: UIView { struct Style { let cornerRadius: CGFloat }; init(\(parameter)) {} }
      """
    #expect(try Rendered(source).origin == "Pad(\(argument))")
  }

  @Test func aFactoryStandsInForAPrivateInitializer() throws {
    let source = "class Pad: UIView { private init() {}; static func make() -> Pad { Pad() } }"
    #expect(try Rendered(source).origin == "Pad.make()")
  }

  @Test func aCallIsRecordedAndAQuestionIsAnswered() throws {
    let built = try Rendered(
      """
      protocol PadDelegate: AnyObject {
        func padDidMove(to place: CGPoint)
        func padShouldBegin() -> Bool
        func numberOfKeys() -> Int
        func padWillVanish()
      }
      extension PadDelegate { func padWillVanish() { cleanUp() } }
      class Pad: UIView { weak var delegate: PadDelegate? }
      """)
    #expect(
      built.spies.flatMap { $0.split(separator: "\n").dropFirst().dropLast() } == [
        #"  func padDidMove(to a0: CGPoint) { _touchFuzzCall("padDidMove") { $0.put("place", a0) } }"#,
        "  func padShouldBegin() -> Bool { _touchFuzzAnswer() }",
        "  func numberOfKeys() -> Int { _touchFuzzItemCount() }",
      ])
  }

  @Test func aClosureThatReplacesADefaultIsLeftAlone() throws {
    let built = try Rendered(
      """
      class Pad: UIView {
        var onTap: (() -> Void)?
        var onClose: (() -> Void)?
        func close() { if let onClose { onClose() } else { removeFromSuperview() } }
      }
      """)
    #expect(built.wiring.contains { $0.contains("onTap") })
    #expect(!built.wiring.contains { $0.contains("onClose") })
  }

  @Test(arguments: [
    ("class Sheet: UIView { func attach(to parent: UIView) {} }", "subject.attach(to: view)"),
    ("class Photo: UIViewController { func close() { dismiss(animated: true) } }", "scene.present(subject)"),
    ("class Sheet: UIView { func attachTo(view: UIView) {} }", "subject.attachTo(view: view)"),
    ("class Sheet: UIView { func dock(_ stage: UIView) { stage.addSubview(self) } }", "subject.dock(view)"),
    ("class Card: UIPresentationController {}", "scene.present(through: subject)"),
  ])
  func itIsPlacedAsAnAppWouldPlaceIt(source: String, placement: String) throws {
    #expect(try Rendered(source).placements.first == placement)
  }

  @Test(arguments: [
    ("@IBOutlet var card: UIView!", "scene.fromNib(Pad.self)"),
    ("override func awakeFromNib() { alpha = 0 }", "scene.fromNib(Pad.self)"),
    ("var card: UIView?", "Pad(frame: scene.slot)"),
    (
      "@IBOutlet var card: UIView!\ninit?(coder: NSCoder, count: Int) { nil }\nrequired init?(coder: NSCoder) { fatalError() }",
      "scene.fromNib(Pad.self, creator: { coder in Pad(coder: coder, count: 3) })"
    ),
  ])
  func aViewThatANibSetsUpIsTakenFromOne(member: String, origin: String) throws {
    #expect(try Rendered("class Pad: UIView {\n\(member)\n}").origin == origin)
  }

  @Test func aSpyIsMadeThoughOneRequirementNamesAForeignType() throws {
    let built = try Rendered(
      """
      protocol PadDelegate: AnyObject { func moved(); func tile() -> TerrainTile }
      class Pad: UIView { weak var delegate: PadDelegate? }
      """)
    #expect(built.spies.joined().contains("func tile() -> TerrainTile { _touchFuzzStop("))
    #expect(built.spies.joined().contains(#"func moved() { _touchFuzzCall("moved") }"#))
  }

  @Test func aSpyAdoptsWhatItIsCastTo() throws {
    let built = try Rendered(
      """
      protocol PadDelegate: AnyObject {}
      protocol Snapping { func snapped() }
      protocol Unrelated {}
      class Pad: UIView {
        weak var delegate: PadDelegate?
        func snap() { (delegate as? Snapping)?.snapped(); _ = superview as? Unrelated }
      }
      """)
    #expect(
      built.spies.joined().contains("NSObject, @preconcurrency PadDelegate, @preconcurrency Snapping {"))
  }

  @Test func syntaxThatTheCompilerNoLongerTakesIsAnObstacle() {
    let found = index(
      of: "class Pad: UIView {\n\(touchMethod)\nfunc f() { for (var i = 0; i < 3; i++) {} }\n}")
    let obstacle = #expect(throws: Obstacle.self) { try Planner(for: found.holders[0]).plans() }
    #expect(obstacle?.reason(for: found.holders[0]).contains("does not take: A.swift:3") == true)
  }

  @Test(arguments: [
    ("UIAlertController", SourceClass.Kind.controller), ("UISwitch", .control), ("UINoSuchView", nil),
    ("UIColor", nil),
  ])
  func theModelSaysWhatAClassIs(name: String, kind: SourceClass.Kind?) {
    #expect(model.kind(of: name) == kind)
  }
}
