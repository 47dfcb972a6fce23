import HeadlessUIKit
import Testing

/// The collection is 200 × 500 pt.
@MainActor @Suite struct FlowLayoutTests {
  private func origins(_ sizes: [CGSize], configure: (UICollectionViewFlowLayout) -> Void = { _ in })
    -> [[CGFloat]]
  {
    var origins: [[CGFloat]] = []
    Stage.run { stage in
      let rows = Rows(sizes.count)
      rows.sizes = sizes
      let layout = UICollectionViewFlowLayout()
      configure(layout)
      origins = stage.addCollection(rows, layout: layout).visibleCells.map { [$0.frame.minX, $0.frame.minY] }
    }
    return origins
  }

  private func squares(_ sides: CGFloat...) -> [CGSize] { sides.map { CGSize(width: $0, height: $0) } }

  @Test func aLastLineOfEqualItemsIsSpacedAsIfFull() {
    #expect(origins(squares(50, 50, 50, 50, 50)) == [[0, 0], [75, 0], [150, 0], [0, 60], [75, 60]])
  }

  @Test func aLastLineOfUnequalItemsPacksLeftAndCentresAcross() {
    #expect(origins(squares(50, 30)) == [[0, 0], [60, 10]])
  }

  @Test func anItemThatIsAloneOnItsLineIsCentred() {
    #expect(origins(squares(120, 120)) == [[40, 0], [40, 130]])
    #expect(origins(squares(220)) == [[-10, 0]])
  }

  @Test func aHorizontalLayoutFillsColumns() {
    #expect(origins(squares(200, 200, 200)) { $0.scrollDirection = .horizontal } == [[0, 0], [0, 300]])
  }

  @Test func itemsOfNoUsableSizeLeaveTheOthersInPlace() {
    #expect(origins(squares(.nan, 50)).last == [10, 0])
  }

  @Test func anEmptySectionKeepsItsHeaderAndInsets() {
    Stage.run { stage in
      let rows = Rows(0, 1)
      let layout = UICollectionViewFlowLayout()
      layout.headerReferenceSize = CGSize(width: 0, height: 30)
      layout.sectionInset = UIEdgeInsets(top: 5, left: 8, bottom: 7, right: 8)
      let collection = stage.addCollection(rows, layout: layout)
      let headers = collection.visibleSupplementaryViews(ofKind: UICollectionView.elementKindSectionHeader)
      #expect(headers.map(\.frame) == [rect(0, 0, 200, 30), rect(0, 42, 200, 30)])
      #expect(collection.visibleCells.map(\.frame) == [rect(8, 77, 50, 50)])
      #expect(collection.contentSize == CGSize(width: 200, height: 134))
    }
  }
}
