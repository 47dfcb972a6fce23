/// A view that a table or a collection shows for one row after another.
package protocol ListItem: UIView {
  /// Names the row that it shows, among those of its list. It follows the row through updates and scrolling, and is
  /// new after a reload. Nil while the view shows no row.
  var itemIdentity: Int? { get }
  /// Its row, and the corner of the frame that the list has given that.
  var placeInList: (path: IndexPath, origin: CGPoint)? { get }
}

extension UIView {
  /// How many rows a table or a collection had when it last asked its data source. Nil for any other view.
  package final var knownRowCount: Int? {
    let list = (self as? UITableView)?.list ?? (self as? UICollectionView)?.list
    return list?.rows.sections.reduce(0) { $0 + $1.count }
  }
}

protocol ReusableView: ListItem {
  var reuseState: ReuseState { get set }
  var reuseIdentifier: String? { get set }

  func prepareForReuse()
}

struct ReuseState {
  var identity: Int?
  /// What it showed last.
  var element: ListElement?
  /// Of the frame that the list has given it. A finger that moves it interactively does not change that.
  var origin: CGPoint = .zero
  /// Whether its list has hidden it, to use it again.
  var isPutAway: Bool = false

  var place: (path: IndexPath, origin: CGPoint)? { element.map { ($0.path, origin) } }
}

/// Makes a list's views, and keeps those that are out of use. They stay in the list, hidden.
@MainActor
final class ReusePool {
  typealias Maker = @MainActor () -> UIView?

  private struct Key: Hashable {
    let kind: ListElement.Kind
    let identifier: String
  }

  private var makers: [Key: Maker] = [:]
  private var spares: [(key: Key, view: any ReusableView)] = []

  /// `make` is the initializer that UIKit uses for a registered class.
  static func maker<View: UIView>(of type: AnyClass?, _ make: @escaping @MainActor (View.Type) -> UIView)
    -> Maker?
  {
    guard let type else { return nil }
    return { (type as? View.Type).map(make) }
  }

  static func maker<View: UIView>(of type: View.Type, in nib: UINib?) -> Maker? {
    guard let nib else { return nil }
    return { nib.instantiate(withOwner: nil, options: nil).lazy.compactMap { $0 as? View }.first }
  }

  func register(_ maker: Maker?, as kind: ListElement.Kind, for identifier: String) {
    makers[Key(kind: kind, identifier: identifier)] = maker
  }

  func make(_ kind: ListElement.Kind, for identifier: String) -> (any ReusableView)? {
    let view = makers[Key(kind: kind, identifier: identifier)]?() as? any ReusableView
    view?.reuseIdentifier = identifier
    return view
  }

  func add(_ view: any ReusableView, as kind: ListElement.Kind) {
    guard let identifier = view.reuseIdentifier else { return }
    remove(view)
    // A table does not tell its headers from its footers when it dequeues.
    spares.append((Key(kind: kind == .tableFooter ? .tableHeader : kind, identifier: identifier), view))
  }

  func remove(_ view: UIView) { spares.removeAll { $0.view === view } }

  /// It prefers the view that last showed `element`, so that a reload leaves each cell where it was. No other row
  /// gets a cell that a finger is on.
  func take(_ kind: ListElement.Kind, for identifier: String, toShow element: ListElement?) -> (
    any ReusableView
  )? {
    guard World.current?.dispatcher.conditions.reusesCells != false else { return nil }
    let key = Key(kind: kind, identifier: identifier)
    let index =
      spares.lastIndex { $0.key == key && $0.view.reuseState.element == element }
      ?? spares.lastIndex { $0.key == key && !$0.view.isUnderTouch }
    return index.map { spares.remove(at: $0).view }
  }
}

extension UIView {
  /// Whether a finger is on it or on a view in it, or one of their recognizers is in an attempt.
  final var isUnderTouch: Bool {
    guard let dispatcher = World.current?.dispatcher else { return false }
    return dispatcher.event.current.contains { $0.isDown && $0.view?.lies(in: self) == true }
      || dispatcher.participants.contains { !$0.isOver && $0.attachedView?.lies(in: self) == true }
  }
}
