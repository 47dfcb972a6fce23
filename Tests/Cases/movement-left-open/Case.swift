import UIKit

/// A cancel leaves the movement open, so the next hold begins a second one.
final class ShelfController: UIViewController, UICollectionViewDataSource {
  private var books = Array(0..<12)
  private var grid: UICollectionView!

  override func viewDidLoad() {
    super.viewDidLoad()
    let layout = UICollectionViewFlowLayout()
    layout.itemSize = CGSize(width: 110, height: 150)
    grid = UICollectionView(frame: view.bounds, collectionViewLayout: layout)
    grid.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    grid.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "book")
    grid.dataSource = self
    grid.addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: #selector(held)))
    view.addSubview(grid)
  }

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { books.count }
  func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    let cell = view.dequeueReusableCell(withReuseIdentifier: "book", for: path)
    cell.tag = books[path.item]
    return cell
  }
  func collectionView(_ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
    books.insert(books.remove(at: source.item), at: destination.item)
  }

  @objc private func held(_ press: UILongPressGestureRecognizer) {
    switch press.state {
    case .began:
      guard let path = grid.indexPathForItem(at: press.location(in: grid)) else { return }
      grid.beginInteractiveMovementForItem(at: path)
    case .changed: grid.updateInteractiveMovementTargetPosition(press.location(in: grid))
    case .ended: grid.endInteractiveMovement()
    default: break
    }
  }
}
