import UIKit

final class SnapLayout: UICollectionViewFlowLayout {
  override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    super.layoutAttributesForElements(in: rect)?.map {
      let attributes = $0.copy() as! UICollectionViewLayoutAttributes
      let scale = 1 - min(0.3, abs(attributes.center.x - collectionView!.bounds.midX) / 1000)
      attributes.transform = CGAffineTransform(scaleX: scale, y: scale)
      return attributes
    }
  }

  override func targetContentOffset(
    forProposedContentOffset proposed: CGPoint, withScrollingVelocity velocity: CGPoint
  ) -> CGPoint {
    let last = collectionViewContentSize.width - collectionView!.bounds.width
    return CGPoint(x: max(0, min(last, (proposed.x / 250).rounded() * 250)), y: proposed.y)
  }
}

/// Sound. It has a layout of its own, and passes on that the scrolling has ended only when UIKit says so.
final class Carousel: UIView, UICollectionViewDataSource, UICollectionViewDelegate {
  var willBeginDragging: (() -> Void)?
  var didEndDecelerating: (() -> Void)?
  private(set) var page = 0
  private let grid: UICollectionView

  override init(frame: CGRect) {
    let layout = SnapLayout()
    layout.scrollDirection = .horizontal
    layout.itemSize = CGSize(width: 240, height: 300)
    grid = UICollectionView(
      frame: CGRect(x: 0, y: 100, width: frame.width, height: 320), collectionViewLayout: layout)
    super.init(frame: frame)
    grid.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "card")
    grid.dataSource = self
    grid.delegate = self
    addSubview(grid)
  }
  required init?(coder: NSCoder) { fatalError() }

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 8 }
  func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    view.dequeueReusableCell(withReuseIdentifier: "card", for: path)
  }
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView) { willBeginDragging?() }
  func scrollViewDidScroll(_ scrollView: UIScrollView) {
    page = Int((scrollView.contentOffset.x / 250).rounded())
  }
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { didEndDecelerating?() }
}
