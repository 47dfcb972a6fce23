/// What a view tells its view controller, which is also its next responder.
@MainActor
package protocol ViewOwner: UIResponder {
  var additionalSafeAreaInsets: UIEdgeInsets { get }
  var viewRespectsSystemMinimumLayoutMargins: Bool { get }
  var systemMinimumLayoutMargins: NSDirectionalEdgeInsets { get }

  func viewWillLayoutSubviews()
  func viewDidLayoutSubviews()
  func viewSafeAreaInsetsDidChange()
  /// Called in place of the view's `updateConstraints()`, which it should call.
  func updateViewConstraints()
  func ownedViewWillMove(to window: UIWindow?)
  func ownedViewDidMove(to window: UIWindow?)
}
