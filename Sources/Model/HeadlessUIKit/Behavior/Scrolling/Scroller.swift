/// Moves a scroll view's content: under its pan, as it coasts afterwards, and in an animated scroll.
///
/// A delegate may set the offset, or start another scroll, inside any message. So each step starts from the offset
/// as it then is, and `activity` is read again after each message.
@MainActor
final class Scroller {
  enum Activity { case idle, dragging, coasting, animating }

  let pan: UIScrollViewPanGestureRecognizer = UIScrollViewPanGestureRecognizer()
  private(set) var activity: Activity = .idle {
    didSet {
      if activity == .dragging || activity == .coasting {
        VirtualClock.shared.trackers.insert(ObjectIdentifier(self))
      } else {
        VirtualClock.shared.trackers.remove(ObjectIdentifier(self))
      }
    }
  }

  private unowned let view: UIScrollView
  private var frames: Alarm?
  /// Where the fingers would have taken the content with no rubber band, and the offset that this gave.
  private var drag: (pull: CGPoint, offset: CGPoint)?
  /// Whether the drag moves the content along each axis.
  private var follows: (x: Bool, y: Bool) = (true, true)
  /// Whether the drag began by stopping a coast.
  private var hasCaughtCoast: Bool = false

  /// A coast counts from after the delegate has heard the drag end, and until the end of a drag that catches it.
  var isDecelerating: Bool { hasCaughtCoast || activity == .coasting && frames != nil }

  init(_ view: UIScrollView) {
    self.view = view
    pan.owner = view
    pan.delegate = view as? any UIGestureRecognizerDelegate
    pan.delaysTouchesEnded = false
    pan.addTarget(self, action: Selector("handlePan", Scroller.handlePan))
  }

  deinit { VirtualClock.shared.trackers.remove(ObjectIdentifier(self)) }

  // MARK: Dragging

  private func handlePan() {
    // A delegate may let go of the scroll view.
    withExtendedLifetime(view) {
      switch pan.state {
      case .began: beginDrag()
      case .changed: followFingers()
      case .ended: endDrag(velocity: pan.velocity(in: view).times(-1))
      default: endDrag(velocity: .zero)
      }
    }
  }

  private func beginDrag() {
    let wasCoasting = activity == .coasting
    interrupt()
    activity = .dragging
    hasCaughtCoast = wasCoasting
    drag = nil
    let direction = pan.velocity(in: view)
    let isLocked = view.isDirectionalLockEnabled && view.axes.x.canScroll && view.axes.y.canScroll
    follows = (
      !isLocked || abs(direction.x) >= abs(direction.y), !isLocked || abs(direction.y) >= abs(direction.x)
    )
    view.notify { $0.scrollViewWillBeginDragging(view) }
    followFingers()
  }

  private func followFingers() {
    let step = pan.takeStep(in: view)
    guard activity == .dragging, step != .zero else { return }
    let axes = view.axes
    var offset = view.contentOffset
    // A pinch takes the content past an end freely, and the rubber band would snatch it back.
    if view.bounces, view.isZooming || axes.x.isPastRubberBand(offset.x) || axes.y.isPastRubberBand(offset.y)
    {
      drag = nil
      if axes.x.canScroll { offset.x -= step.x }
      if axes.y.canScroll { offset.y -= step.y }
      view.contentOffset = offset.onPixels
      return
    }
    var pull = CGPoint(x: axes.x.pull(forOffset: offset.x), y: axes.y.pull(forOffset: offset.y))
    if let drag, drag.offset == offset { pull = drag.pull }
    if follows.x, axes.x.canScroll {
      pull.x -= step.x
      offset.x = axes.x.offset(forPull: pull.x)
    }
    if follows.y, axes.y.canScroll {
      pull.y -= step.y
      offset.y = axes.y.offset(forPull: pull.y)
    }
    drag = (view.bounces ? pull : offset, offset.onPixels)
    view.contentOffset = offset.onPixels
  }

  /// The pan can be reset with no last action, as when its view leaves the window.
  func endDragIfAbandoned() { endDrag(velocity: .zero) }

  /// `velocity` is the content's, in points a second.
  private func endDrag(velocity: CGPoint) {
    guard activity == .dragging else { return }
    let axes = view.axes
    let lift = CGPoint(
      x: follows.x && axes.x.canScroll ? velocity.x.asFling : 0,
      y: follows.y && axes.y.canScroll ? velocity.y.asFling : 0)
    // After a rest the delegate is still told the pan's velocity, though the content has none.
    let fling = pan.restedBeforeLift ? .zero : lift
    let proposed = restingOffset(after: fling)
    var target = proposed
    view.notify {
      $0.scrollViewWillEndDragging(view, withVelocity: lift.times(0.001), targetContentOffset: &target)
    }
    let isRedirected = frames != nil
    let willCoast = !isRedirected && (fling != .zero || target != view.contentOffset)
    activity = isRedirected ? .animating : willCoast ? .coasting : .idle
    view.notify { $0.scrollViewDidEndDragging(view, willDecelerate: willCoast) }
    hasCaughtCoast = false
    guard activity == .coasting else { return }
    if view.isPagingEnabled || target != proposed {
      coast(x: .heading(to: target.x), y: .heading(to: target.y))
    } else {
      coast(x: .free(velocity: fling.x), y: .free(velocity: fling.y))
    }
  }

  private func restingOffset(after fling: CGPoint) -> CGPoint {
    let offset = view.contentOffset
    guard view.isPagingEnabled else {
      return view.clamped(
        CGPoint(x: slidingEnd(from: offset.x, at: fling.x), y: slidingEnd(from: offset.y, at: fling.y)))
    }
    let axes = view.axes
    return CGPoint(
      x: axes.x.page(from: offset.x, velocity: fling.x), y: axes.y.page(from: offset.y, velocity: fling.y))
  }

  private func slidingEnd(from offset: CGFloat, at velocity: CGFloat) -> CGFloat {
    let travel = velocity.reduced(by: ScrollPhysics.restingSpeed) * view.decelerationRate.timeConstant
    return travel == 0 ? offset : (offset + travel).onPixels
  }

  // MARK: Moving with no finger

  private func coast(x: Coast, y: Coast) {
    var coasts = (x: x, y: y)
    // Steps too small for a pixel still add up.
    var exact = view.contentOffset
    startFrames { [unowned self] elapsed in
      if view.contentOffset != exact.onPixels { exact = view.contentOffset }
      let axes = view.axes
      let rate = view.decelerationRate
      exact.x = coasts.x.step(from: exact.x, along: axes.x, rate: rate)
      exact.y = coasts.y.step(from: exact.y, along: axes.y, rate: rate)
      let isOver = coasts.x.isResting && coasts.y.isResting || elapsed > ScrollPhysics.longestCoast
      return (isOver ? exact : exact.onPixels, isOver)
    }
    view.notify { $0.scrollViewWillBeginDecelerating(view) }
  }

  /// It takes the place of any coasting or animation. A drag goes on from the new offset.
  func scroll(to target: CGPoint, animated: Bool) {
    let start = view.contentOffset
    let wasCoasting = activity == .coasting && frames != nil
    stopFrames()
    if animated, target != start {
      if activity != .dragging { activity = .animating }
      startFrames { elapsed in
        let progress = CGFloat(elapsed / ScrollPhysics.animationDuration)
        guard progress < 1 else { return (target, true) }
        return (start.plus(target.minus(start).times((1 - cos(progress * .pi)) / 2)).onPixels, false)
      }
    } else {
      view.contentOffset = target
    }
    if wasCoasting { view.notify { $0.scrollViewDidEndDecelerating(view) } }
  }

  /// `step` is given the seconds since the start.
  private func startFrames(_ step: @escaping @MainActor (TimeInterval) -> (offset: CGPoint, isLast: Bool)) {
    let interval = ScrollPhysics.frameDuration
    var count = 0
    frames = VirtualClock.shared.schedule(after: interval, every: interval) { [self, view] in
      count += 1
      let current = frames
      let (offset, isLast) = step(Double(count) * interval)
      World.reportingAsAnimated { view.contentOffset = offset }
      if isLast, frames === current { interrupt() }
    }
  }

  /// Ends any coasting or animation where it is, and tells the delegate.
  private func interrupt() {
    guard frames != nil else { return }
    let wasCoasting = activity == .coasting
    stopFrames()
    view.notify {
      wasCoasting ? $0.scrollViewDidEndDecelerating(view) : $0.scrollViewDidEndScrollingAnimation(view)
    }
  }

  private func stopFrames() {
    frames.take()?.cancel()
    if activity != .dragging { activity = .idle }
  }
}

extension CGFloat {
  /// The speed with which the content leaves a finger that lifts at this one.
  fileprivate var asFling: CGFloat {
    guard magnitude >= ScrollPhysics.slowestFling else { return 0 }
    return Swift.min(Swift.max(self, -ScrollPhysics.fastestFling), ScrollPhysics.fastestFling)
  }
}

extension CGPoint {
  @MainActor fileprivate var onPixels: CGPoint { CGPoint(x: x.onPixels, y: y.onPixels) }
}
