import HeadlessUIKit
import TouchTranscripts

extension Scene {
  /// What lies round a subject, and what may happen to it there.
  public enum Surroundings: String, CaseIterable, Sendable {
    /// The room of a small phone, or of a part of the screen.
    case small
    /// The app's language is written from right to left.
    case rightToLeft
    /// The scene's view is the content of a scroll view.
    case insideScrollView
    /// Bars add to the safe area.
    case insets
    /// The scene is built twice, each on half of the screen.
    case secondInstance
    /// The app gives the subject a new size, as when the device is turned.
    case resizing
    /// The app takes the subject out of its window.
    case removal
    /// The app switches the recognizers off, and on again.
    case recognizersOff

    /// Of those that are settled before the scene is built.
    fileprivate var variation: Variation { Variation("Surroundings." + rawValue) }

    fileprivate var rarity: String {
      switch self {
      case .rightToLeft: "the app runs right to left"
      case .insideScrollView: "it lies in a scroll view"
      default: "its surroundings are .\(rawValue)"
      }
    }
  }

  /// The share of a length that is left after resizing, or in small surroundings.
  private static let smallShare: CGFloat = 0.7
  /// Points that a navigation bar and a tab bar take.
  private static let barInsets: UIEdgeInsets = UIEdgeInsets(top: 44, left: 0, bottom: 49, right: 0)

  /// Declares the surroundings that a search may vary. A fault that needs one of the `rare` ones is a warning, unless it
  /// is a crash or a hang.
  public func vary(_ surroundings: Surroundings..., rare: [Surroundings] = []) {
    guard offers.areWanted else { return }
    for kind in surroundings + rare {
      func offer(_ swift: String?, _ deed: @escaping Offers.Deed = {}) {
        var offer = Offer(
          swift.map { Variation($0) } ?? kind.variation, member: kind.rawValue,
          timing: swift == nil ? .beforehand : .later)
        offer.isOfSurroundings = true
        offer.hasOwnChecks = [.rightToLeft, .insideScrollView, .secondInstance].contains(kind)
        offer.rarity = rare.contains(kind) ? kind.rarity : nil
        offers.add(offer, isCall: swift != nil, deed)
      }
      switch kind {
      case .resizing:
        offer("frame.size.height *= \(Self.smallShare)") { self.shrink(\.height) }
        offer("frame.size.width *= \(Self.smallShare)") { self.shrink(\.width) }
      case .removal: offer("container.removeFromSuperview()") { self.removeFromWindow() }
      case .recognizersOff:
        offer("recognizer.isEnabled = false; recognizer.isEnabled = true") { self.restartRecognizers() }
      // `surround` sees to these.
      case .small, .rightToLeft, .insideScrollView, .insets, .secondInstance: offer(nil)
      }
    }
  }

  /// A view that the scene placed gets a new frame. Anything else follows its container.
  private func shrink(_ length: WritableKeyPath<CGSize, CGFloat>) {
    let own = subjectView.flatMap {
      $0.superview === view && $0.translatesAutoresizingMaskIntoConstraints ? $0 : nil
    }
    let resized = watched.first is UIView ? own ?? view : view
    var size = resized.bounds.size
    size[keyPath: length] = (size[keyPath: length] * Self.smallShare).rounded()
    // Setting the frame of a view that is turned or scaled would be a mistake of ours.
    let old = resized.bounds.size
    resized.bounds.size = size
    resized.center.x += (size.width - old.width) * resized.layer.anchorPoint.x
    resized.center.y += (size.height - old.height) * resized.layer.anchorPoint.y
  }

  /// As when the screen that it lies on goes away, so it keeps its own superview.
  private func removeFromWindow() {
    guard let root = view.window?.rootViewController, root.presentedViewController != nil else {
      return view.removeFromSuperview()
    }
    root.dismiss(animated: false)
  }

  func restartRecognizers() {
    func restart(under view: UIView) {
      for recognizer in view.gestureRecognizers ?? [] where recognizer.isEnabled {
        recognizer.isEnabled = false
        recognizer.isEnabled = true
      }
      for subview in view.subviews { restart(under: subview) }
    }
    for window in World.current?.windows ?? [] { restart(under: window) }
  }

  /// Arranges the situation's surroundings, before the subject is built. Returns the scene of a second instance.
  func surround() -> Scene? {
    let situation = offers.conditions.situation
    guard !situation.isDefault, let root = view.superview else { return nil }
    if situation.has(.small) {
      view.frame.size = CGSize(
        width: (view.frame.width * Self.smallShare).rounded(),
        height: (view.frame.height * Self.smallShare).rounded())
    }
    if situation.has(.insets) { controller.additionalSafeAreaInsets = Self.barInsets }
    if situation.has(.insideScrollView) {
      let scrollView = UIScrollView(frame: root.bounds)
      scrollView.contentSize = CGSize(width: root.bounds.width, height: 2 * root.bounds.height)
      root.addSubview(scrollView)
      scrollView.addSubview(view)
    }
    guard situation.has(.secondInstance) else { return nil }
    view.frame.size.height = (view.frame.height / 2).rounded()
    return Scene(below: self)
  }
}

extension Situation {
  func has(_ surroundings: Scene.Surroundings) -> Bool {
    !isDefault && variations.contains(surroundings.variation)
  }
}
