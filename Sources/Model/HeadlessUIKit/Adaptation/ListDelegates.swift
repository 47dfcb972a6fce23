// On iOS a list's `delegate` has the list's own protocol as its type. Swift lets no override narrow a property, but a
// protocol's extension can overload it, and the compiler takes this one where only this one fits.

@preconcurrency @MainActor
public protocol _HasListDelegate: UIScrollView {
  associatedtype _Delegate
}

extension _HasListDelegate {
  @_disfavoredOverload
  public var delegate: _Delegate? { (self as UIScrollView).delegate as? _Delegate }
}

extension UITableView: _HasListDelegate {
  public typealias _Delegate = any UITableViewDelegate
}

extension UICollectionView: _HasListDelegate {
  public typealias _Delegate = any UICollectionViewDelegate
}
