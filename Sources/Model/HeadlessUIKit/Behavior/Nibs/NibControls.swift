import Instrumentation

// What controls and recognizers read from a nib.

extension UIControl {
  private static let states: KeyValuePairs<String, State> = [
    "normal": .normal, "highlighted": .highlighted, "selected": .selected, "disabled": .disabled,
  ]

  func decodeControl(_ element: NibElement) {
    decodeValue(element.flag("enabled"), to: \.isEnabled, of: self)
    decodeValue(element.flag("selected"), to: \.isSelected, of: self)
    switch self {
    case let button as UIButton: decode(button, from: element)
    case let toggle as UISwitch: decodeValue(element.flag("on"), to: \.isOn, of: toggle)
    case let slider as UISlider:
      decodeValue(element.number("maxValue").map(Float.init), to: \.maximumValue, of: slider)
      decodeValue(element.number("minValue").map(Float.init), to: \.minimumValue, of: slider)
      decodeValue(element.number("value").map(Float.init), to: \.value, of: slider)
      decodeValue(element.flag("continuous"), to: \.isContinuous, of: slider)
    case let stepper as UIStepper:
      decodeValue(element.number("maximumValue").map(Double.init), to: \.maximumValue, of: stepper)
      decodeValue(element.number("minimumValue").map(Double.init), to: \.minimumValue, of: stepper)
      decodeValue(element.number("stepValue").map(Double.init), to: \.stepValue, of: stepper)
      decodeValue(element.number("value").map(Double.init), to: \.value, of: stepper)
      decodeValue(element.flag("wraps"), to: \.wraps, of: stepper)
      decodeValue(element.flag("autorepeat"), to: \.autorepeat, of: stepper)
      decodeValue(element.flag("continuous"), to: \.isContinuous, of: stepper)
    case let pages as UIPageControl:
      decodeValue(element.integer("numberOfPages"), to: \.numberOfPages, of: pages)
      decodeValue(element.integer("currentPage"), to: \.currentPage, of: pages)
    case let segments as UISegmentedControl:
      for (index, segment) in element.list("segments").enumerated() {
        segments.insertSegment(withTitle: segment["title"], at: index, animated: false)
      }
      decodeValue(element.integer("selectedSegmentIndex"), to: \.selectedSegmentIndex, of: segments)
      decodeValue(element.flag("momentary"), to: \.isMomentary, of: segments)
    default: break
    }
  }

  private func decode(_ button: UIButton, from element: NibElement) {
    decodeValue(element.child(for: "contentEdgeInsets")?.insets, to: \.contentEdgeInsets, of: button)
    for look in element.children where look.name == "state" || look.name == "buttonConfiguration" {
      let state = look.choice("key", among: Self.states) ?? .normal
      if let title = look.text("title") { button.setTitle(title, for: state) }
      if let image = look.image("image") { button.setImage(image, for: state) }
    }
  }
}

extension UIGestureRecognizer {
  private static let directions: KeyValuePairs<String, UISwipeGestureRecognizer.Direction> = [
    "left": .left, "right": .right, "up": .up, "down": .down,
  ]
  private static let edges: KeyValuePairs<String, UIRectEdge> = [
    "top": .top, "left": .left, "bottom": .bottom, "right": .right,
  ]

  func decode(_ element: NibElement) {
    decodeValue(element.flag("enabled"), to: \.isEnabled, of: self)
    decodeValue(element.flag("cancelsTouchesInView"), to: \.cancelsTouchesInView, of: self)
    decodeValue(element.flag("delaysTouchesBegan"), to: \.delaysTouchesBegan, of: self)
    decodeValue(element.flag("delaysTouchesEnded"), to: \.delaysTouchesEnded, of: self)
    let taps = element.integer("numberOfTapsRequired")
    let touches = element.integer("numberOfTouchesRequired")
    switch self {
    case let tap as UITapGestureRecognizer:
      decodeValue(taps, to: \.numberOfTapsRequired, of: tap)
      decodeValue(touches, to: \.numberOfTouchesRequired, of: tap)
    case let press as UILongPressGestureRecognizer:
      decodeValue(taps, to: \.numberOfTapsRequired, of: press)
      decodeValue(touches, to: \.numberOfTouchesRequired, of: press)
      decodeValue(element.number("allowableMovement"), to: \.allowableMovement, of: press)
      decodeValue(
        element.number("minimumPressDuration").map(Double.init), to: \.minimumPressDuration, of: press)
    case let swipe as UISwipeGestureRecognizer:
      decodeValue(touches, to: \.numberOfTouchesRequired, of: swipe)
      decodeValue(element.choice("direction", among: Self.directions), to: \.direction, of: swipe)
    case let pan as UIPanGestureRecognizer:
      decodeValue(element.integer("minimumNumberOfTouches"), to: \.minimumNumberOfTouches, of: pan)
      decodeValue(element.integer("maximumNumberOfTouches"), to: \.maximumNumberOfTouches, of: pan)
      guard let edgePan = pan as? UIScreenEdgePanGestureRecognizer else { return }
      decodeValue(element.child(for: "edges")?.options(Self.edges), to: \.edges, of: edgePan)
    default: break
    }
  }
}
