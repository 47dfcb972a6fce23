/// It begins only along an axis that can scroll, or at once under a finger that stops the coasting content.
/// Libraries look for it by this name, which is UIKit's.
final class UIScrollViewPanGestureRecognizer: UIPanGestureRecognizer {
  /// The part of the translation, in the window, that the content has followed.
  private var followed: CGPoint = .zero
  private var lastMoveTime: TimeInterval = 0
  /// Whether the fingers had stopped before the last one lifted, which `velocity(in:)` does not show.
  private(set) var restedBeforeLift: Bool = false

  /// An app may move the pan to another view, to scroll from there.
  weak var owner: UIScrollView?

  var hasFingers: Bool { !isOver && !attempt.fingers.isEmpty }

  /// How far the fingers have gone since this was last asked.
  func takeStep(in view: UIView) -> CGPoint {
    let step = translation(in: nil).minus(followed)
    followed = translation(in: nil)
    return view.convertVectorFromWindow(step)
  }

  override func setTranslation(_ translation: CGPoint, in view: UIView?) {
    let unfollowed = self.translation(in: nil).minus(followed)
    super.setTranslation(translation, in: view)
    followed = self.translation(in: nil).minus(unfollowed)
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesBegan(touches, with: event)
    if attempt.state == .possible, owner?.scroller.activity == .coasting { state = .began }
  }

  /// Travel from while the content could not scroll, as before a pinch enlarged it, is not followed all at once.
  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    let isLate = attempt.state == .possible && !event.hasLanding && reachesThreshold(translation(in: nil))
    super.touchesMoved(touches, with: event)
    if isLate { followed = translation(in: nil) }
    lastMoveTime = event.timestamp
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    restedBeforeLift = event.timestamp - lastMoveTime > ScrollPhysics.longestRestBeforeFling
    super.touchesEnded(touches, with: event)
  }

  override func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool {
    preventedGestureRecognizer !== owner?.zoomer.pinch
  }

  override func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool {
    preventingGestureRecognizer !== owner?.zoomer.pinch
  }

  override var failsWhenCrowded: Bool { false }

  override func reachesThreshold(_ travel: CGPoint) -> Bool {
    guard let owner else { return false }
    let axes = owner.axes
    let along = owner.convertVectorFromWindow(travel)
    return super.reachesThreshold(
      CGPoint(x: axes.x.canScroll ? along.x : 0, y: axes.y.canScroll ? along.y : 0))
  }

  /// A subview that has heard of a touch keeps it, unless the scroll view may cancel it.
  override func ownerAllowsBeginning() -> Bool {
    guard let owner else { return false }
    let keepsTouch = attempt.allTouches.contains { touch in
      guard let view = touch.view, view !== owner, touch.viewDelivery.isHeard else { return false }
      return !owner.canCancelContentTouches || !owner.touchesShouldCancel(in: view)
    }
    return !keepsTouch && (delegate === owner || owner.gestureRecognizerShouldBegin(self))
  }

  override func forgetAttempt() {
    super.forgetAttempt()
    followed = .zero
    restedBeforeLift = false
    owner?.scroller.endDragIfAbandoned()
  }
}

extension UIView {
  private var enclosingScrollViews: [UIScrollView] { lineage.dropFirst().compactMap { $0 as? UIScrollView } }

  /// Whether a scroll view above it waits to see if a touch is a scroll.
  final var hasDelayedTouches: Bool {
    enclosingScrollViews.contains { scrollView in
      let axes = scrollView.axes
      return scrollView.delaysContentTouches && scrollView.isScrollEnabled
        && (axes.x.canScroll || axes.y.canScroll)
    }
  }

  /// Whether the scroll views above it let it hear of these touches.
  final func mayBegin(_ touches: [UITouch], with event: UIEvent) -> Bool {
    enclosingScrollViews.allSatisfy { $0.touchesShouldBegin(Set(ranked: touches), with: event, in: self) }
  }
}

extension UIGestureRecognizer {
  package var isScrollViewPan: Bool { self is UIScrollViewPanGestureRecognizer }
}
