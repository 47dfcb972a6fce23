import HeadlessUIKit
import Testing

private final class DepthAttributes: UICollectionViewLayoutAttributes {}

/// Piles its items up at the top of what is seen, the first in front.
private final class PileLayout: UICollectionViewLayout {
  private(set) var preparations: Int = 0
  var followsScrolling: Bool = true

  override var collectionViewContentSize: CGSize { CGSize(width: 200, height: 5000) }

  override func prepare() { preparations += 1 }
  override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { followsScrolling }
  override func targetContentOffset(
    forProposedContentOffset offset: CGPoint, withScrollingVelocity velocity: CGPoint
  ) -> CGPoint { CGPoint(x: 0, y: 700) }

  override func layoutAttributesForElements(in area: CGRect) -> [UICollectionViewLayoutAttributes]? {
    (0..<3).map { item in
      let attributes = DepthAttributes(forCellWith: indexPath(item))
      attributes.frame = rect(0, collectionView?.contentOffset.y ?? 0, 100, 100)
      attributes.zIndex = -item
      return attributes
    }
  }
}

private final class MovableItems: UICollectionViewController {
  private(set) var moves: [[Int]] = []

  override func viewDidLoad() {
    collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
  }
  override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 6 }
  override func collectionView(_ view: UICollectionView, canMoveItemAt path: IndexPath) -> Bool { true }
  override func collectionView(_ view: UICollectionView, moveItemAt path: IndexPath, to target: IndexPath) {
    moves.append([path.item, target.item])
  }
}

@MainActor @Suite struct CollectionTests {
  @Test func aTapSelectsBeforeTheHighlightEnds() {
    Stage.run { stage in
      let rows = Rows(6)
      let collection = stage.addCollection(rows)
      stage.tapFinger(100, 120)
      stage.tapFinger(60, 120)
      #expect(rows.log == ["highlight 1", "select 1", "unhighlight 1"])
      #expect(collection.indexPathsForSelectedItems == [indexPath(1)])
    }
  }

  @Test func newCellsComeWithTheNextLayout() {
    Stage.run { stage in
      let rows = Rows(300)
      let collection = stage.addCollection(rows)
      collection.scrollToItem(at: indexPath(150), at: .top, animated: false)
      #expect(collection.contentOffset.y == 3000 && collection.cellForItem(at: indexPath(150)) == nil)
      stage.commit()
      #expect(collection.indexPathsForVisibleItems == (150..<177).map { indexPath($0) })
      #expect(collection.subviews.count == 27)
    }
  }

  @Test func anOwnLayoutStacksAndFollowsTheScroll() {
    Stage.run { stage in
      let rows = Rows(3)
      let layout = PileLayout()
      let collection = stage.addCollection(rows, layout: layout)
      collection.contentOffset.y = 40
      stage.commit()
      #expect(collection.visibleCells.map(\.frame.minY) == [40, 40, 40])
      #expect(collection.indexPathForItem(at: CGPoint(x: 50, y: 90)) == indexPath(0))
      stage.tapFinger(50, 150)
      #expect(collection.indexPathsForSelectedItems == [indexPath(0)])
      layout.followsScrolling = false
      let preparations = layout.preparations
      collection.contentOffset.y = 50
      stage.commit()
      #expect(layout.preparations == preparations)
    }
  }

  @Test func theLayoutChoosesWhereAFlingStops() {
    Stage.run { stage in
      let rows = Rows(3)
      let collection = stage.addCollection(rows, layout: PileLayout())
      stage.finger(.began, 150, 400)
      for y: CGFloat in [380, 360, 340] { stage.finger(.moved, 150, y) }
      stage.finger(.ended, 150, 340)
      stage.wait(3)
      #expect(collection.contentOffset.y == 700)
    }
  }

  @Test func attributesAreCopiedInTheirOwnClass() {
    let attributes = DepthAttributes(forCellWith: indexPath(2))
    attributes.frame = rect(0, 0, 100, 40)
    attributes.transform = CGAffineTransform(scaleX: 2, y: 2)
    #expect(attributes.copy() as? DepthAttributes == attributes)
    #expect(attributes.frame == rect(-50, -20, 200, 80))
  }

  @Test(arguments: [true, false]) func aMovementIsToldOnlyIfItEnds(ends: Bool) {
    Stage.run { stage in
      let rows = Rows(6)
      let collection = stage.addCollection(rows)
      let cell = collection.cellForItem(at: indexPath(0))
      #expect(collection.beginInteractiveMovementForItem(at: indexPath(0)))
      collection.updateInteractiveMovementTargetPosition(CGPoint(x: 95, y: 80))
      #expect(cell?.center == CGPoint(x: 95, y: 80) && rows.log.isEmpty)
      if ends { collection.endInteractiveMovement() } else { collection.cancelInteractiveMovement() }
      #expect(rows.log == (ends ? ["move 0 to 4"] : []))
      #expect(cell?.frame.origin == (ends ? CGPoint(x: 75, y: 60) : .zero))
    }
  }

  @Test func aControllersLongPressReorders() {
    Stage.run { stage in
      let controller = MovableItems(collectionViewLayout: UICollectionViewFlowLayout())
      stage.add(controller.view, at: rect(0, 100, 200, 500))
      stage.commit()
      stage.finger(.began, 25, 125)
      stage.holdFinger(for: 0.6)
      stage.finger(.moved, 175, 125)
      stage.finger(.ended, 175, 125)
      #expect(controller.moves == [[0, 2]])
    }
  }

  @Test func anItemThatStaysInASnapshotKeepsItsCell() {
    Stage.run { stage in
      let collection = stage.addCollection(Rows())
      let registration = UICollectionView.CellRegistration<UICollectionViewCell, Int> { cell, _, item in
        cell.tag = item
      }
      let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: collection) {
        $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
      }
      var snapshot = source.snapshot()
      snapshot.appendSections([0])
      snapshot.appendItems([1, 2, 3])
      source.apply(snapshot)
      let identity = collection.cellForItem(at: indexPath(2))?.itemIdentity
      snapshot.deleteItems([1])
      snapshot.moveItem(3, beforeItem: 2)
      snapshot.appendItems([4])
      source.apply(snapshot)
      #expect(collection.visibleCells.map(\.tag) == [3, 2, 4])
      #expect(collection.cellForItem(at: indexPath(0))?.itemIdentity == identity)
    }
  }
}
