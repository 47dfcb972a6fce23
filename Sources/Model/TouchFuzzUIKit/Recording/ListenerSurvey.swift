import HeadlessUIKit
import Instrumentation
import TouchTraces
import TouchTranscripts

/// Tries the points of each view that listens for touches, and finds out what keeps a touch from it.
@MainActor
struct ListenerSurvey {
  /// Square points. A view of this size that is hit in its middle needs no closer look.
  private static let ampleArea: CGFloat = 900
  /// Points round a smaller one, where it may have widened its own hit area.
  private static let margin: CGFloat = 14
  private static let samplesOnASide: Int = 20

  let world: World
  let names: ObjectNames
  /// The view of the subject, if it has one.
  let subject: UIView?

  var listeners: [Listener] { world.windows.flatMap(listeners) }

  private func listeners(under view: UIView) -> [Listener] {
    guard ScreenWatcher.isSeen(view.layer) else { return [] }
    return (listener(view).map { [$0] } ?? []) + view.subviews.flatMap(listeners)
  }

  /// SwiftUI's views are hit outside their parents' bounds too, so they are left out.
  private func listener(_ view: UIView) -> Listener? {
    guard view.lowering == nil, view.isUserInteractionEnabled, let addition = view.additionOfHandler,
      case let whole = view.convert(view.bounds, to: nil), let shown = view.unclippedPart(of: whole)
    else { return nil }
    let isAmple = shown.width * shown.height >= Self.ampleArea
    if isAmple, hit(at: CGPoint(x: shown.midX, y: shown.midY))?.isDescendant(of: view) == true { return nil }

    var listener = Listener(
      name: name(of: view, givenHandlerAt: addition), frame: Frame(shown), site: SiteTable.index(of: addition)
    )
    listener.isClipped = shown.width < whole.width - 1 || shown.height < whole.height - 1
    listener.isDrawn = view.layer.isDrawn
    listener.isSizedByContent = view is UIButton || view is UILabel || view is UIImageView
    let area = isAmple ? shown : shown.insetBy(dx: -Self.margin, dy: -Self.margin)
    let shares = (0..<Self.samplesOnASide).map { (CGFloat($0) + 0.5) / CGFloat(Self.samplesOnASide) }
    for across in shares {
      for down in shares {
        let point = CGPoint(x: area.minX + area.width * across, y: area.minY + area.height * down)
        let hit = hit(at: point)
        if hit?.isDescendant(of: view) == true {
          listener.hitArea += area.width * area.height / CGFloat(shares.count * shares.count)
        } else if shown.contains(point), view.bounds.contains(view.convert(point, from: nil)) {
          let obstacle = obstacle(to: view, at: point, hitting: hit)
          if !listener.obstacles.contains(obstacle) { listener.obstacles.append(obstacle) }
        }
      }
    }
    return listener
  }

  private func hit(at point: CGPoint) -> UIView? {
    Probe.beat()
    return world.hitTest(point, with: UIEvent())
  }

  private func obstacle(to view: UIView, at point: CGPoint, hitting hit: UIView?) -> Listener.Obstacle {
    let ancestors = view.lineage.dropFirst()
    if ancestors.contains(where: { !$0.isUserInteractionEnabled || ($0 as? UIControl)?.isEnabled == false }) {
      return .unwillingAncestor
    }
    if let hit, hit.liesOver(view) {
      let own = hit.lineage.prefix { !view.isDescendant(of: $0) }
      let isClear = own.allSatisfy { type(of: $0) == UIView.self && $0.additionOfHandler == nil }
      return isClear && own.last?.layer.isDrawn == false ? .clearCover(name(of: hit)) : .cover
    }
    func takes(_ view: UIView) -> Bool { view.point(inside: view.convert(point, from: nil), with: UIEvent()) }
    func holds(_ view: UIView) -> Bool { view.bounds.contains(view.convert(point, from: nil)) }
    guard let refuser = ancestors.last(where: { $0.lowering == nil && !takes($0) }) else {
      return takes(view) ? .unwillingAncestor : .ownHitTest
    }
    if holds(refuser) { return .unwillingAncestor }
    if refuser is UIScrollView || subject.map({ view.isDescendant(of: $0) && !holds($0) }) == true {
      return .edgeOfRoom
    }
    return .edge(of: name(of: refuser), isEmpty: refuser.bounds.isEmpty)
  }

  /// One that no known property holds goes by what that statement calls it.
  private func name(of view: UIView, givenHandlerAt mark: SourceMark) -> String {
    let receiver = mark.fields.statement.firstMatch(of: /^([\w.?]+)\.add(GestureRecognizer|Target|Action)\(/)?
      .1
    let name = name(of: view)
    return name.first?.isUppercase == true && receiver != "self" ? receiver.map(String.init) ?? name : name
  }

  private func name(of view: UIView) -> String { names.name(of: Address(view), inAnyRow: true) }
}

extension UIView {
  /// From itself up to its window.
  fileprivate var lineage: [UIView] { Array(sequence(first: self, next: \.superview)) }

  /// The statement of the user's that gave it a recognizer or an action, if one is enabled.
  fileprivate var additionOfHandler: SourceMark? {
    let control = self as? UIControl
    guard control?.isEnabled != false else { return nil }
    let recognizer = gestureRecognizers?.first {
      $0.isEnabled && $0.firstAction != nil && !$0.isScrollViewPan
    }
    return recognizer?.addition ?? (control?.allControlEvents.isEmpty == false ? control?.addition : nil)
  }

  /// Nil if nothing is left of `frame`, which is on the screen.
  fileprivate func unclippedPart(of frame: CGRect) -> CGRect? {
    let clippers = lineage.dropFirst().filter { $0.clipsToBounds || $0.layer.mask != nil || $0 is UIWindow }
    let part = clippers.reduce(frame) { $0.intersection($1.convert($1.bounds, to: nil)) }
    return part.isEmpty || !(part.width * part.height).isFinite ? nil : part
  }

  /// Whether it is drawn later than a view that it is no ancestor of.
  fileprivate func liesOver(_ other: UIView) -> Bool {
    guard let (own, others) = zip(lineage.reversed(), other.lineage.reversed()).first(where: { $0 !== $1 })
    else { return false }
    guard let siblings = own.superview?.subviews else { return true }
    return siblings.last { $0 === own || $0 === others } === own
  }
}

extension CALayer {
  /// Whether it, or a layer on it, has a colour or may draw something.
  fileprivate var isDrawn: Bool {
    guard !isHidden, opacity > 0 else { return false }
    let isPlain = view.map { type(of: $0) == UIView.self } ?? (type(of: self) == CALayer.self)
    return !isPlain || (backgroundColor?.alpha ?? 0) > 0 || borderWidth > 0 || contents != nil
      || sublayers?.contains(where: \.isDrawn) == true
  }
}
