/// A row, a header or a footer, by where it is in its list.
struct ListElement: Hashable {
  enum Kind: Hashable {
    case cell
    case supplementary(String)
  }

  let kind: Kind
  var path: IndexPath

  static func cell(at path: IndexPath) -> Self { Self(kind: .cell, path: path) }
}

/// Where an element's view belongs.
struct ListPlacement: Equatable {
  var element: ListElement
  var frame: CGRect
  /// Greater ones lie in front.
  var depth: Int = 0
  /// A collection's. Nothing changes them once they are here.
  var attributes: UICollectionViewLayoutAttributes?
}

/// What a table and a collection each do in their own way, for the `ListEngine` that does the rest.
protocol ListHost: UIScrollView {
  var backgroundView: UIView? { get }
  /// Its data source, if that is a scene's.
  var generatedRows: GeneratedRows? { get }

  /// Asks the data source how many rows each section has.
  func countRows() -> [Int]
  func rowsDidChange(byReload: Bool)
  /// Works out where everything goes, and returns the size of the content.
  func measureContent() -> CGSize
  /// What lies in the bounds. Nil if that is as it was when last asked, unless `isForced`.
  func visiblePlacements(isForced: Bool) -> [ListPlacement]?
  func makeView(for placement: ListPlacement) -> UIView?
  func position(_ view: UIView, at placement: ListPlacement)
  /// Lets a view that sizes itself do so.
  func fit(_ view: UIView, at placement: ListPlacement)
  func willDisplay(_ view: UIView, as element: ListElement)
  func didEndDisplaying(_ view: UIView, as element: ListElement)

  func mark(_ cell: UIView, selected: Bool, animated: Bool)
  func mark(_ cell: UIView, highlighted: Bool)
  func shouldHighlight(_ path: IndexPath) -> Bool
  func didHighlight(_ path: IndexPath)
  func didUnhighlight(_ path: IndexPath)
  /// A finger has lifted from the highlighted row. The host ends the highlight, before or after it selects.
  func didTap(_ path: IndexPath)
}

enum ListMetrics {
  /// Seconds that rows take to reach their new places.
  static let updateDuration: TimeInterval = 0.3
  /// A list whose delegate keeps changing it is left until its next layout after so many passes.
  static let mostPasses: Int = 8
}

extension CGFloat {
  /// Itself as a length that can be laid out.
  var asLength: CGFloat { isFinite && self > 0 ? self : 0 }
}

extension CGRect {
  var hasFiniteParts: Bool {
    origin.x.isFinite && origin.y.isFinite && size.width.isFinite && size.height.isFinite
  }
}

extension UIView {
  /// Swaps a view that lies behind all the others.
  final func replaceBackground(_ old: UIView?, with new: UIView?) {
    guard old !== new else { return }
    if old?.parent === self { old?.removeFromSuperview() }
    guard let new else { return }
    insertSubview(new, at: 0)
    fill(with: new)
  }

  /// The size that a cell's content asks for. Nil if it has no constraints.
  final func constrainedSize(
    fitting target: CGSize, _ horizontal: UILayoutPriority, _ vertical: UILayoutPriority
  ) -> CGSize? {
    updateConstraintsInTree()
    guard !layoutState.constraints.isEmpty else { return nil }
    return systemLayoutSizeFitting(
      target, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
  }
}

extension UIScrollView {
  /// Where along one axis a row is to be brought.
  enum RowAlignment { case nearest, start, middle, end }

  /// An axis with no alignment keeps its offset.
  final func scroll(to rect: CGRect, x: RowAlignment?, y: RowAlignment?, animated: Bool) {
    func shift(_ alignment: RowAlignment?, start: CGFloat, end: CGFloat) -> CGFloat {
      switch alignment {
      case nil: 0
      case .nearest: min(start, max(0, end))
      case .start: start
      case .middle: (start + end) / 2
      case .end: end
      }
    }
    let visible = bounds.inset(by: adjustedContentInset)
    guard rect.hasFiniteParts, visible.hasFiniteParts else { return }
    let step = CGPoint(
      x: shift(x, start: rect.minX - visible.minX, end: rect.maxX - visible.maxX),
      y: shift(y, start: rect.minY - visible.minY, end: rect.maxY - visible.maxY))
    setContentOffset(clamped(contentOffset.plus(step)), animated: animated)
  }
}
