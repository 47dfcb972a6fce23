/// The system's sheets are never dragged away, so it is never called.
@preconcurrency @MainActor
public protocol UIAdaptivePresentationControllerDelegate: AnyObject {}

@preconcurrency @MainActor
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

/// Says where a presented view goes, and hears each stage of its presentation and dismissal.
@preconcurrency @MainActor
open class UIPresentationController: NSObject, UIContentContainer {
  /// Points between the top of the safe area and a system sheet.
  private static let sheetMargin: CGFloat = 10

  weak open var delegate: (any UIAdaptivePresentationControllerDelegate)?

  weak final var presenter: UIViewController?
  weak final var stage: TransitionView?
  private let presented: UIViewController

  public init(
    presentedViewController: UIViewController, presenting presentingViewController: UIViewController?
  ) {
    presented = presentedViewController
    presenter = presentingViewController
  }

  open var presentedViewController: UIViewController { presented }
  open var presentingViewController: UIViewController { presenter ?? presented }
  open var containerView: UIView? { stage }
  open var presentedView: UIView? { presented.view }
  open var presentationStyle: UIModalPresentationStyle { presented.modalPresentationStyle }
  open var adaptivePresentationStyle: UIModalPresentationStyle { .none }
  open var shouldPresentInFullscreen: Bool { true }
  open var shouldRemovePresentersView: Bool {
    [.fullScreen, .currentContext].contains(presented.modalPresentationStyle)
  }
  open var preferredContentSize: CGSize { presented.preferredContentSize }
  open var traitCollection: UITraitCollection { UITraitCollection() }

  open var frameOfPresentedViewInContainerView: CGRect {
    guard let stage else { return .zero }
    guard [.pageSheet, .formSheet, .popover].contains(presented.modalPresentationStyle) else {
      return stage.bounds
    }
    return stage.bounds.inset(by: UIEdgeInsets(top: stage.safeAreaInsets.top + Self.sheetMargin))
  }

  open func presentationTransitionWillBegin() {}
  open func presentationTransitionDidEnd(_ completed: Bool) {}
  open func dismissalTransitionWillBegin() {}
  open func dismissalTransitionDidEnd(_ completed: Bool) {}
  open func containerViewWillLayoutSubviews() {}
  open func containerViewDidLayoutSubviews() {}
  open func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {}
  open func systemLayoutFittingSizeDidChange(forChildContentContainer container: any UIContentContainer) {}
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
  open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {
  }
  open func willTransition(
    to newCollection: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
  ) {}

  open func size(
    forChildContentContainer container: any UIContentContainer, withParentContainerSize parentSize: CGSize
  ) -> CGSize {
    parentSize
  }
}

/// As on a phone, a popover is shown as a sheet.
open class UIPopoverPresentationController: UIPresentationController {
  weak open var sourceView: UIView?
  open var sourceRect: CGRect = .null
  open var permittedArrowDirections: UIPopoverArrowDirection = .any
  open var passthroughViews: [UIView]?
  open var backgroundColor: UIColor?
}

public struct UIPopoverArrowDirection: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let up: Self = Self(rawValue: 1)
  public static let down: Self = Self(rawValue: 2)
  public static let left: Self = Self(rawValue: 4)
  public static let right: Self = Self(rawValue: 8)
  public static let any: Self = [.up, .down, .left, .right]
}
