// A collection view is a scroll view with no items, and neither its data source nor its layout is ever asked.
// Members that would have to invent an item are left out, so that code that needs one is reported as untested.

@preconcurrency @MainActor public protocol UICollectionViewDelegate: UIScrollViewDelegate {}
@preconcurrency @MainActor public protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {}

@preconcurrency @MainActor
public protocol UICollectionViewDataSource: AnyObject {
  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
}

open class UICollectionView: UIScrollView {
  public enum ScrollDirection: Int, Sendable { case vertical, horizontal }

  public struct ScrollPosition: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: Self = Self(rawValue: 1 << 0)
    public static let centeredVertically: Self = Self(rawValue: 1 << 1)
    public static let bottom: Self = Self(rawValue: 1 << 2)
    public static let left: Self = Self(rawValue: 1 << 3)
    public static let centeredHorizontally: Self = Self(rawValue: 1 << 4)
    public static let right: Self = Self(rawValue: 1 << 5)
  }

  weak open var dataSource: (any UICollectionViewDataSource)?
  open var collectionViewLayout: UICollectionViewLayout { didSet { collectionViewLayout.owner = self } }
  open var backgroundView: UIView?
  open var allowsSelection: Bool = true
  open var allowsMultipleSelection: Bool = false
  open var isPrefetchingEnabled: Bool = true

  public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
    collectionViewLayout = layout
    super.init(frame: frame)
    layout.owner = self
  }

  public required init?(coder: NSCoder) { nil }

  open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {}
  open func reloadData() {}
}

open class UICollectionViewController: UIViewController, UICollectionViewDelegate {
  public let collectionViewLayout: UICollectionViewLayout

  public init(collectionViewLayout layout: UICollectionViewLayout) {
    collectionViewLayout = layout
    super.init(nibName: nil, bundle: nil)
  }

  public required init?(coder: NSCoder) { nil }

  open var collectionView: UICollectionView! { view as? UICollectionView }

  open override func loadView() {
    view = UICollectionView(frame: Screen.current.bounds, collectionViewLayout: collectionViewLayout)
  }
}

open class UICollectionReusableView: UIView {
  open func prepareForReuse() {}
  open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}
}

open class UICollectionViewCell: UICollectionReusableView {
  public let contentView: UIView = UIView()
  open var backgroundView: UIView?
  open var selectedBackgroundView: UIView?
  open var isSelected: Bool = false
  open var isHighlighted: Bool = false

  public override init(frame: CGRect) {
    super.init(frame: frame)
    fill(with: contentView)
  }

  public required init?(coder: NSCoder) { nil }
}

@preconcurrency @MainActor
open class UICollectionViewLayout: NSObject {
  weak final var owner: UICollectionView?

  public override init() {}

  public required init?(coder: NSCoder) { nil }

  open var collectionView: UICollectionView? { owner }

  open func prepare() {}
  open func invalidateLayout() {}
  open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }
}

open class UICollectionViewFlowLayout: UICollectionViewLayout {
  open var scrollDirection: UICollectionView.ScrollDirection = .vertical
  open var itemSize: CGSize = CGSize(width: 50, height: 50)
  open var estimatedItemSize: CGSize = .zero
  open var minimumLineSpacing: CGFloat = 10
  open var minimumInteritemSpacing: CGFloat = 10
  open var sectionInset: UIEdgeInsets = .zero
}

@preconcurrency @MainActor
open class UICollectionViewLayoutAttributes: NSObject {
  open var indexPath: IndexPath = IndexPath(item: 0, section: 0)
  open var frame: CGRect = .zero
  open var transform: CGAffineTransform = .identity
  open var alpha: CGFloat = 1
  open var zIndex: Int = 0
  open var isHidden: Bool = false
}

public typealias UICollectionViewScrollDirection = UICollectionView.ScrollDirection
public typealias UICollectionViewScrollPosition = UICollectionView.ScrollPosition
