/// One controller shown over another, from `present` until it has been dismissed. The presenter owns it.
@MainActor
final class Presentation {
  enum Phase { case presenting, shown, dismissing }

  let presented: UIViewController
  let controller: UIPresentationController
  private(set) weak var presenter: UIViewController?
  private(set) var phase: Phase = .presenting
  /// Whether a dismissal waits for the presentation to finish playing.
  private var isDismissalDue: Bool = false

  private let stage: TransitionView = TransitionView(frame: .zero)
  /// Where the presenter's view was, if the presentation takes it away.
  private weak var presentersPlace: UIView?
  private var presentersFrame: CGRect = .zero

  init(of presented: UIViewController, by presenter: UIViewController, controller: UIPresentationController) {
    self.presented = presented
    self.presenter = presenter
    self.controller = controller
    controller.presenter = presenter
    controller.stage = stage
    stage.presentationController = controller
    presenter.presentation = self
    presented.shownBy = self
  }

  /// Whether nothing has been asked that would end it.
  var isStaying: Bool {
    phase != .dismissing && !isDismissalDue && stage.transition?.isCancelled != true
      && presenter?.enclosingPresentation?.isStaying != false
  }

  func whenTransitionIsOver(_ work: @escaping () -> Void) {
    if let transition = stage.transition { transition.whenOver(work) } else { work() }
  }

  func begin(over place: UIView, source: UIViewController, animated: Bool, completion: (() -> Void)?) {
    guard let presenter else { return }
    presented.loadViewIfNeeded()
    presentersPlace = presenter.view.superview
    presentersFrame = presenter.view.frame
    place.fill(with: stage)
    let delegate = animated ? presented.transitioningDelegate : nil
    let animator = delegate?.animationController(
      forPresented: presented, presenting: presenter, source: source)
    let interactor = animator.flatMap { delegate?.interactionControllerForPresentation(using: $0) }
    let transition = makeTransition(from: presenter, to: presented, animated: animated)
    presented.view.frame = stage.bounds
    presented.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    controller.presentationTransitionWillBegin()
    transition.beginAppearances(of: removesPresenter ? [presenter, presented] : [presented])
    transition.views = (removesPresenter ? presenter.view : nil, controller.presentedView)
    transition.finalFrames = (
      removesPresenter ? .zero : presentersFrame, controller.frameOfPresentedViewInContainerView
    )
    if let completion { transition.whenOver(completion) }
    transition.run(animator ?? StockAnimator(.present), interactor: interactor) { [weak self] didComplete in
      self?.didPresent(didComplete)
    }
  }

  private func didPresent(_ didComplete: Bool) {
    phase = .shown
    if didComplete {
      if let view = controller.presentedView, view.window == nil { stage.addSubview(view) }
      if removesPresenter { presenter?.view.removeFromSuperview() }
    }
    controller.presentationTransitionDidEnd(didComplete)
    if !didComplete { end() }
  }

  /// It waits for a presentation that is still playing, and does nothing during a dismissal.
  func dismiss(animated: Bool, completion: (() -> Void)?) {
    guard let presenter, presenter.presentation === self, phase != .dismissing else { return }
    isDismissalDue = phase == .presenting
    guard phase == .shown else {
      return whenTransitionIsOver { [weak self] in self?.dismiss(animated: animated, completion: completion) }
    }
    presented.presentation?.dismiss(animated: false, completion: nil)
    phase = .dismissing
    let delegate = animated ? presented.transitioningDelegate : nil
    let animator = delegate?.animationController(forDismissed: presented)
    let interactor = animator.flatMap { delegate?.interactionControllerForDismissal(using: $0) }
    let transition = makeTransition(from: presented, to: presenter, animated: animated)
    transition.views = (controller.presentedView, removesPresenter ? presenter.view : nil)
    transition.finalFrames = (.zero, presentersFrame)
    controller.dismissalTransitionWillBegin()
    transition.beginAppearances(of: removesPresenter ? [presented, presenter] : [presented])
    if let completion {
      transition.whenOver { [weak presented] in if presented?.shownBy?.phase != .shown { completion() } }
    }
    transition.run(animator ?? StockAnimator(.dismiss), interactor: interactor) { [weak self] didComplete in
      self?.didDismiss(didComplete)
    }
  }

  private func didDismiss(_ didComplete: Bool) {
    controller.dismissalTransitionDidEnd(didComplete)
    if didComplete { return end() }
    phase = .shown
    if removesPresenter { presenter?.view.removeFromSuperview() }
  }

  /// Puts the presenter's view back, if it has been taken away or into the container.
  private func end() {
    if let view = presenter?.view, view.superview == nil || view.isDescendant(of: stage),
      let place = presentersPlace
    {
      if removesPresenter { view.frame = presentersFrame }
      place.insertSubview(view, belowSubview: stage)
    }
    stage.removeFromSuperview()
    presented.view.removeFromSuperview()
    presented.shownBy = nil
    controller.stage = nil
    presenter?.presentation = nil
  }

  private var removesPresenter: Bool { controller.shouldRemovePresentersView }

  private func makeTransition(from: UIViewController, to: UIViewController, animated: Bool) -> Transition {
    let transition = Transition(from: from, to: to, in: stage, animated: animated)
    transition.presentationStyle = presented.modalPresentationStyle
    return transition
  }
}

extension UIViewController {
  /// The presentation that it or one of its containers has made.
  final var nearestPresentation: Presentation? { lineage.lazy.compactMap(\.presentation).first }

  /// The presentation that shows it or one of its containers.
  final var enclosingPresentation: Presentation? { lineage.lazy.compactMap(\.shownBy).first }

  /// As UIKit does, it ignores a request that it cannot meet, and holds one back until a dismissal is over.
  final func beginPresenting(_ presented: UIViewController, animated: Bool, completion: (() -> Void)?) {
    if let other = nearestPresentation {
      guard other.phase == .dismissing else { return }
      return other.whenTransitionIsOver { [weak self] in
        if self?.nearestPresentation == nil {
          self?.beginPresenting(presented, animated: animated, completion: completion)
        }
      }
    }
    let staysInContext = [.currentContext, .overCurrentContext].contains(presented.modalPresentationStyle)
    let outermost = lineage.first { $0.container == nil } ?? self
    let presenter = (staysInContext ? lineage.first(where: \.definesPresentationContext) : nil) ?? outermost
    guard presented.shownBy == nil, presented.container == nil, presented !== outermost,
      let place = presenter === outermost ? presenter.loadedView?.window : presenter.loadedView?.superview
    else { return }
    let controller = presented.preparePresentationController(source: self)
    presented.preparedPresentationController = nil
    let presentation = Presentation(of: presented, by: presenter, controller: controller)
    presentation.begin(over: place, source: self, animated: animated, completion: completion)
  }

  final func preparePresentationController(source: UIViewController? = nil) -> UIPresentationController {
    if let known = enclosingPresentation?.controller ?? preparedPresentationController { return known }
    let delegate = modalPresentationStyle == .custom ? transitioningDelegate : nil
    let made =
      delegate?.presentationController(forPresented: self, presenting: source, source: source ?? self)
      ?? (modalPresentationStyle == .popover
        ? UIPopoverPresentationController(presentedViewController: self, presenting: source)
        : UIPresentationController(presentedViewController: self, presenting: source))
    preparedPresentationController = made
    return made
  }
}
