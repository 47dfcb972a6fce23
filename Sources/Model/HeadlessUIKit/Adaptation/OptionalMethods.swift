/// Thrown by the default that the adapter gives an optional requirement of a protocol.
public struct _NotImplemented: Error {
  public init() {}
}

/// Answers as a delegate does that implements nothing.
public final class _DelegateDefaults: UIGestureRecognizerDelegate, UIScrollViewDelegate, UITableViewDelegate,
  UITableViewDataSource, UICollectionViewDelegateFlowLayout, UICollectionViewDataSource
{
  public init() {}

  public func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 0 }
  public func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    UITableViewCell()
  }
  public func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    0
  }
  public func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  { UICollectionViewCell() }
}

/// The object, if it implements an optional method. `lacking` names the classes that do not.
public func _touchFuzzResponder<Object>(_ object: Object?, to method: String, lacking: Set<String>) -> Object?
{
  guard let instance = object.map({ $0 as AnyObject }) else { return nil }
  let selector = Selector(method, _of: AnyObject.self)._missing(in: lacking)
  return (instance as? NSObject)?.responds(to: selector) ?? selector.isUnderstood(by: instance) ? object : nil
}
