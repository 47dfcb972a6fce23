extension UICollectionView {
  @preconcurrency @MainActor
  public struct CellRegistration<Cell: UICollectionViewCell, Item> {
    public typealias Handler = (_ cell: Cell, _ indexPath: IndexPath, _ itemIdentifier: Item) -> Void

    fileprivate let identifier: String = newReuseIdentifier()
    fileprivate var nib: UINib?
    fileprivate let handler: Handler

    public init(handler: @escaping Handler) { self.handler = handler }

    public init(cellNib: UINib, handler: @escaping Handler) {
      nib = cellNib
      self.handler = handler
    }
  }

  public func dequeueConfiguredReusableCell<Cell, Item>(
    using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
  ) -> Cell {
    let maker = ReusePool.maker(of: Cell.self, in: registration.nib) ?? maker(of: Cell.self)
    list.pool.register(maker, as: .cell, for: registration.identifier)
    let cell: Cell = list.dequeuePlaced(.cell, for: registration.identifier)
    if let item { registration.handler(cell, indexPath, item) }
    return cell
  }
}

/// A registration may be kept in a global, and so outlast its run. The count is never shown.
@MainActor private var registrationCount: Int = 0

@MainActor private func newReuseIdentifier() -> String {
  registrationCount += 1
  return "_registration\(registrationCount)"
}
