import UIKit

public final class ListSheetController: UIViewController, UIGestureRecognizerDelegate {
  private let content: UIViewController
  private weak var list: UIScrollView?

  public init(content: UIViewController) {
    self.content = content
    super.init(nibName: nil, bundle: nil)
  }

  required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

  public func follow(_ scrollView: UIScrollView) { list = scrollView }

  public override func viewDidLoad() {
    super.viewDidLoad()
    addChild(content)
    content.view.frame = view.bounds
    view.addSubview(content.view)
    content.didMove(toParent: self)
    let pan = UIPanGestureRecognizer(target: self, action: #selector(dragged))
    pan.delegate = self
    view.addGestureRecognizer(pan)
  }

  public func gestureRecognizer(
    _: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith _: UIGestureRecognizer
  ) -> Bool {
    true
  }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    if pan.state == .began { list?.isScrollEnabled = false }
    if pan.state == .ended || pan.state == .cancelled { list?.isScrollEnabled = true }
    content.view.transform = CGAffineTransform(
      translationX: 0, y: pan.state == .changed ? max(0, pan.translation(in: view).y) : 0)
  }
}
