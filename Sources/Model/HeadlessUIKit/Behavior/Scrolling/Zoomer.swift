/// Scales the view that a scroll view's delegate names, and keeps the content's size and offset in step.
@MainActor
final class Zoomer {
  /// There is one only while the limits of zoom differ.
  private(set) var pinch: UIPinchGestureRecognizer?
  private(set) var isPinching: Bool = false
  private(set) var isBouncing: Bool = false
  private(set) var isChangingScale: Bool = false

  private unowned let view: UIScrollView
  private var scaleAtStart: CGFloat = 1

  init(_ view: UIScrollView) { self.view = view }

  private var content: UIView? { view.delegate?.viewForZooming(in: view) }

  var scale: CGFloat { content.map { hypot($0.transform.a, $0.transform.b) } ?? 1 }

  func updatePinch() {
    let canZoom = view.maximumZoomScale > view.minimumZoomScale
    if canZoom, pinch == nil {
      let pinch = UIScrollViewPinchGestureRecognizer(
        target: self, action: Selector("handlePinch", Zoomer.handlePinch))
      pinch.delegate = view as? any UIGestureRecognizerDelegate
      self.pinch = pinch
      view.addGestureRecognizer(pinch)
    } else if !canZoom, !isPinching, let pinch = pinch.take() {
      view.removeGestureRecognizer(pinch)
    }
  }

  /// `centre` is the point of the content to bring to the middle. With none, what is there stays there.
  func zoom(to wanted: CGFloat, centre: CGPoint?, animated: Bool) {
    guard let content, !wanted.isNaN, clamped(wanted) != scale || centre != nil else { return }
    let middle = CGPoint(x: view.bounds.midX, y: view.bounds.midY)
    let anchor = centre ?? content.convert(middle, from: view)
    let change = { [self] in
      apply(clamped(wanted), to: content, bringing: anchor, to: middle, staysInRange: true)
    }
    guard animated else { return change() }
    view.notify { $0.scrollViewWillBeginZooming(view, with: content) }
    animate(change)
  }

  private func handlePinch(_ pinch: UIPinchGestureRecognizer) {
    guard let content else { return }
    if pinch.state == .began {
      isPinching = true
      scaleAtStart = scale
      view.notify { $0.scrollViewWillBeginZooming(view, with: content) }
    }
    if pinch.state.isActive {
      let wanted = scaleAtStart * pinch.scale
      let limit = clamped(wanted)
      let stretched =
        view.bouncesZoom && limit > 0 ? limit * pow(wanted / limit, ScrollPhysics.zoomGive) : limit
      let fingers = pinch.location(in: view)
      apply(
        stretched, to: content, bringing: content.convert(fingers, from: view), to: fingers,
        staysInRange: false)
    } else if isPinching {
      isPinching = false
      endPinch(on: content)
    }
  }

  private func endPinch(on content: UIView) {
    guard scale != clamped(scale) || view.contentOffset != view.clamped(view.contentOffset) else {
      return notifyEnd()
    }
    isBouncing = true
    let middle = CGPoint(x: view.bounds.midX, y: view.bounds.midY)
    let anchor = content.convert(middle, from: view)
    animate { [self] in apply(clamped(scale), to: content, bringing: anchor, to: middle, staysInRange: true) }
  }

  private func animate(_ change: @escaping () -> Void) {
    UIView.animate(
      withDuration: ScrollPhysics.animationDuration, delay: 0, options: .allowUserInteraction,
      animations: change
    ) { [self, view] _ in
      isBouncing = false
      withExtendedLifetime(view, notifyEnd)
    }
  }

  private func notifyEnd() { view.notify { $0.scrollViewDidEndZooming(view, with: content, atScale: scale) } }

  /// Afterwards `anchor`, a point of the content, is on the screen where `place`, a point of the scroll view, was.
  private func apply(
    _ scale: CGFloat, to content: UIView, bringing anchor: CGPoint, to place: CGPoint, staysInRange: Bool
  ) {
    let hasChanged = scale != self.scale
    let fromCorner = place.minus(view.contentOffset)
    let origin = content.frame.origin
    isChangingScale = true
    content.transform = CGAffineTransform(scaleX: scale, y: scale)
    content.center = content.center.plus(origin.minus(content.frame.origin))
    view.contentSize = content.frame.size
    let offset = content.convert(anchor, to: view).minus(fromCorner)
    view.contentOffset = staysInRange || !view.bounces ? view.clamped(offset) : offset
    isChangingScale = false
    if hasChanged { view.notify { $0.scrollViewDidZoom(view) } }
  }

  /// The minimum wins, since apps set it and the scale before they raise the maximum.
  private func clamped(_ scale: CGFloat) -> CGFloat {
    max(min(scale, view.maximumZoomScale), view.minimumZoomScale)
  }
}

/// Libraries look for it by this name, which is UIKit's.
private final class UIScrollViewPinchGestureRecognizer: UIPinchGestureRecognizer {
  override func ownerAllowsBeginning() -> Bool {
    guard let view = attachedView as? UIScrollView else { return false }
    return view.isScrollEnabled && view.delegate?.viewForZooming(in: view) != nil
  }
}
