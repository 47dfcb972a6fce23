import Testing

@testable import SourceAdapter

@Suite struct FindingSubjectsTests {
  @Test func everyFormOfTouchCodeIsFound() {
    let found = index(
      of: """
        class Pad: UIView { \(touchMethod) }
        class Knob: UIControl { override func endTracking(_ touch: UITouch?, with event: UIEvent?) { value = 0 } }
        class Drawer: UIViewController {
          func setUp() { view.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(drag))) }
          @objc func drag() { isOpen = true }
        }
        class Stepper: UIView {
          func setUp() { plus.addTarget(self, action: #selector(press), for: .touchDown) }
          @objc func press() { count += 1 }
        }
        class Pager: NSObject {}
        extension Pager: UIScrollViewDelegate { func scrollViewDidScroll(_ view: UIScrollView) { page = 1 } }
        class Form: UIViewController {
          func setUp() { done.addTarget(self, action: #selector(save), for: .touchUpInside) }
          @objc func save() { isSaved = true }
        }
        """)
    #expect(
      found.holders.map { "\($0.name) \($0.kind)" } == [
        "Pad view", "Knob control", "Drawer controller", "Stepper view", "Pager helper",
      ])
  }

  @Test func touchCodeIsWhatAHandlerReaches() {
    let found = index(
      of: """
        class Pad: UIView {
          var level = 0 { didSet { redraw() } }
          override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { level = clamp(1) }
          func redraw() { setNeedsDisplay() }
          func unrelated() { print("no touch comes here") }
        }
        func clamp(_ value: Int) -> Int { min(value, 9) }
        """)
    #expect(found.touchLines["A.swift"]?.map(\.lowerBound).sorted() == [2, 3, 4, 7])
  }

  @Test func aStackOwnsItsCardsAndAScreenDoesNotOwnItsWidgets() {
    let found = index(
      of: """
        protocol CardDelegate: AnyObject {}
        class Card: UIView { weak var delegate: CardDelegate?; \(touchMethod) }
        class Stack: UIView, CardDelegate { let cards = [Card()] }
        class Screen: UIViewController, CardDelegate { let card = Card() }
        """)
    #expect(found.holders.flatMap(\.bearers).map(\.name) == ["Card", "Stack"])
  }

  @Test func whatCannotBeTestedIsNamed() {
    let found = index(
      of: """
        #if DEBUG
        class Spy: UIGestureRecognizer {}
        #endif
        class Map: MKMapView { \(touchMethod) }
        """)
    #expect(found.untestableCode.map(\.name) == ["Spy"])
    #expect(found.holders.map(\.unknownSuperclass) == ["MKMapView"])
  }

  @Test func onlyGettersWithoutEffectsAreRead() {
    let found = index(
      of: """
        class Pad: UIView {
          var queue: [CGFloat] = []
          lazy var knob = UIView()
          var doubled: CGFloat { 2 * bounds.width }
          var next: CGFloat { queue.popLast() ?? 0 }
          var afterNext: CGFloat { next + 1 }
          var first: CGFloat { queue[0] }
          var knobWidth: CGFloat { knob.bounds.width }
        }
        """)
    #expect(found.classes[0].outputProperties.computed.map(\.name.text) == ["doubled"])
  }

  @Test(arguments: [("pet = .sleep", nil), ("sleep(1)", "sleep")])
  func sleepIsRealTimeOnlyAsACall(statement: String, api: String?) {
    let found = index(of: "class Nap: UIGestureRecognizer { override func reset() { \(statement) } }")
    #expect(found.recognizers[0].realTimeAPI == api)
  }
}
