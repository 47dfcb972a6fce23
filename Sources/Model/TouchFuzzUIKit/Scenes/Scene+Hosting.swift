// Putting views on the screen, as an app would.
extension Scene {
  /// The room that a hosted view is given, unless it has a size of its own.
  public enum Shape: String, CaseIterable, Sendable {
    /// As for a drawer, a canvas or a stack of cards.
    case screen
    /// As for a knob or a pad.
    case square
    /// As for a slider or a row.
    case strip
  }

  /// A view whose size the scene chose, with the constraints that hold it, unless it goes by its frame.
  struct Fitted {
    let view: UIView
    var pins: [NSLayoutConstraint]
  }

  /// Points.
  private static let stripHeight: CGFloat = 60
  /// Points on each side of a square or a strip, in each of the layouts that runs vary between.
  private static let margins: [CGFloat] = [20, 32, 8]
  /// Points on each side of a view that takes the whole screen, in the same layouts.
  private static let screenMargins: [CGFloat] = [0, 16, 0]
  /// Points that bars take from the top, in the same layouts.
  private static let barHeights: [CGFloat] = [0, 0, 88]
  /// Points. An intrinsic length under this is that of a view which has yet to get its content.
  private static let leastIntrinsicLength: CGFloat = 16
  /// In heights of the scroll view.
  private static let contentLength: CGFloat = 3

  /// The frame for a view of the scene's `shape`. It varies a little from run to run, as it does from app to app.
  public var slot: CGRect {
    let layout = _touchFuzzLayout()
    let margin = (shape == .screen ? Self.screenMargins : Self.margins)[layout]
    var room = view.bounds.insetBy(dx: margin, dy: margin)
    room.origin.y += Self.barHeights[layout]
    room.size.height -= Self.barHeights[layout]
    switch shape {
    case .screen: return room
    case .square:
      let side = min(room.width, room.height)
      return room.centering(CGSize(width: side, height: side))
    case .strip: return room.centering(CGSize(width: room.width, height: Self.stripHeight))
    }
  }

  /// Adds `hosted` to the scene's view and lays it out. A view with no frame gets its intrinsic size, or the `slot`.
  @discardableResult
  public func host<Hosted: UIView>(_ hosted: Hosted) -> Hosted {
    watch(hosted)
    guard hosted.superview == nil else { return hosted }
    let isFitted = hosted.frame.isEmpty || hosted.frame == slot
    let frame = isFitted ? fittingFrame(for: hosted) : hosted.frame
    if let window = hosted as? UIWindow { window.makeKeyAndVisible() } else { view.addSubview(hosted) }
    if hosted.translatesAutoresizingMaskIntoConstraints || hosted is UIWindow {
      hosted.frame = frame
      if isFitted { fitted.append(Fitted(view: hosted, pins: [])) }
    } else {
      let pins = pin(hosted, to: frame)
      if isFitted { fitted.append(Fitted(view: hosted, pins: pins)) }
    }
    view.layoutIfNeeded()
    return hosted
  }

  /// Makes an app's call. A view that then wants another size gets it, as in an app: a slider that has been turned upright
  /// is not left in its flat frame.
  func makeCall(_ call: Offers.Deed) {
    let sizes = fitted.map(\.view.intrinsicContentSize)
    call()
    for (index, size) in sizes.enumerated() {
      let hosted = fitted[index].view
      guard hosted.intrinsicContentSize != size, hosted.superview === view else { continue }
      if fitted[index].pins.isEmpty {
        hosted.frame = fittingFrame(for: hosted)
      } else {
        NSLayoutConstraint.deactivate(fitted[index].pins)
        fitted[index].pins = pin(hosted, to: fittingFrame(for: hosted))
      }
    }
  }

  /// Adds a scroll view that fills the scene's view, and is at the top of its content.
  @discardableResult
  public func addScrollView() -> UIScrollView {
    let scrollView = UIScrollView(frame: view.bounds)
    scrollView.contentSize = CGSize(width: view.bounds.width, height: view.bounds.height * Self.contentLength)
    view.addSubview(scrollView)
    return scrollView
  }

  /// Keeps `object` alive for the run, as a delegate needs.
  public func keep<Object>(_ object: Object) -> Object {
    kept.append(object)
    return object
  }

  private func fittingFrame(for hosted: UIView) -> CGRect {
    let slot = slot
    func length(_ intrinsic: CGFloat, within room: CGFloat) -> CGFloat {
      intrinsic >= Self.leastIntrinsicLength ? min(intrinsic, room) : room
    }
    let intrinsic = hosted.intrinsicContentSize
    return slot.centering(
      CGSize(
        width: length(intrinsic.width, within: slot.width),
        height: length(intrinsic.height, within: slot.height)))
  }

  /// The size gives way to any that the view's own constraints require.
  private func pin(_ hosted: UIView, to frame: CGRect) -> [NSLayoutConstraint] {
    let size = [
      hosted.widthAnchor.constraint(equalToConstant: frame.width),
      hosted.heightAnchor.constraint(equalToConstant: frame.height),
    ]
    for constraint in size { constraint.priority = .defaultHigh }
    let pins =
      size + [
        hosted.centerXAnchor.constraint(equalTo: view.leftAnchor, constant: frame.midX),
        hosted.centerYAnchor.constraint(equalTo: view.topAnchor, constant: frame.midY),
      ]
    NSLayoutConstraint.activate(pins)
    return pins
  }
}

extension CGRect {
  /// On whole points, as a designer would place it.
  fileprivate func centering(_ size: CGSize) -> CGRect {
    CGRect(
      origin: CGPoint(x: (midX - size.width / 2).rounded(), y: (midY - size.height / 2).rounded()), size: size
    )
  }
}
