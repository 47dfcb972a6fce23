public struct UIRectEdge: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let top: UIRectEdge = UIRectEdge(rawValue: 1)
  public static let left: UIRectEdge = UIRectEdge(rawValue: 2)
  public static let bottom: UIRectEdge = UIRectEdge(rawValue: 4)
  public static let right: UIRectEdge = UIRectEdge(rawValue: 8)
  public static let all: UIRectEdge = [.top, .left, .bottom, .right]
}

/// A pan whose first finger lands near an edge of the screen. It ignores every other finger.
open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {
  open var edges: UIRectEdge = []

  override var failsWhenCrowded: Bool { false }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    maximumNumberOfTouches = 1
    super.touchesBegan(touches, with: event)
    guard let point = attempt.fingers.first?.landing else { return }
    let screen = UIScreen.main.bounds
    let distances: [(UIRectEdge, CGFloat)] = [
      (.left, point.x), (.right, screen.width - point.x), (.top, point.y), (.bottom, screen.height - point.y),
    ]
    if !distances.contains(where: { edges.contains($0) && $1 <= Thresholds.edgeWidth }) {
      conclude(.cancelled)
    }
  }
}
