open class UICollectionViewController: _ListController, UICollectionViewDelegate, UICollectionViewDataSource {
  private var firstLayout: UICollectionViewLayout?
  private var collection: UICollectionView?
  private lazy var press: ReorderPress = ReorderPress(self)
  /// Whether a subclass implements `moveItemAt` cannot be seen, so the press needs one that implements `canMoveItemAt`.
  final var isPressAsking: Bool = false

  open var installsStandardGestureForInteractiveMovement: Bool = true
  /// It changes nothing in the model.
  open var useLayoutToLayoutNavigationTransitions: Bool = false

  public init(collectionViewLayout layout: UICollectionViewLayout) {
    firstLayout = layout
    super.init(nibName: nil, bundle: nil)
  }

  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open var collectionViewLayout: UICollectionViewLayout {
    firstLayout ?? collectionView?.collectionViewLayout ?? UICollectionViewFlowLayout()
  }

  open var collectionView: UICollectionView! {
    get {
      loadViewIfNeeded()
      return collection ?? loadedView as? UICollectionView
    }
    set {
      if loadedView == nil || loadedView === collection {
        view = newValue
      } else {
        loadedView?.replaceBackground(collection, with: newValue)
      }
      connect(newValue)
    }
  }

  /// As in UIKit, the collection fills a plain view, to which the app may add views that do not scroll.
  open override func loadView() {
    let made: UICollectionView?
    if loadViewFromNib() {
      made = loadedView as? UICollectionView
      if made == nil {
        return connect(loadedView?.children.lazy.compactMap { $0 as? UICollectionView }.first)
      }
    } else {
      made = UICollectionView(
        frame: Screen.current.bounds, collectionViewLayout: firstLayout ?? UICollectionViewFlowLayout())
    }
    let wrapper = UIView(frame: Screen.current.bounds)
    wrapper.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    view = wrapper
    wrapper.replaceBackground(nil, with: made)
    connect(made)
  }

  private func connect(_ new: UICollectionView?) {
    collection = new
    guard let new else { return }
    if new.dataSource == nil { new.dataSource = self }
    if new.delegate == nil { new.delegate = self }
    new.addGestureRecognizer(press.recognizer)
  }

  open override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    listWillAppear(collectionView?.list, animated: animated)
  }

  // MARK: Data source

  open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    0
  }
  open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  { UICollectionViewCell() }
  open func numberOfSections(in collectionView: UICollectionView) -> Int { 1 }
  open func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
    at indexPath: IndexPath
  ) -> UICollectionReusableView { UICollectionReusableView() }
  open func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
    !isPressAsking
  }
  open func collectionView(
    _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath,
    to destinationIndexPath: IndexPath
  ) { collectionView.list.setNeedsReload() }
  open func indexTitles(for collectionView: UICollectionView) -> [String]? { nil }

  // MARK: Delegate

  open func collectionView(_ collectionView: UICollectionView, shouldHighlightItemAt indexPath: IndexPath)
    -> Bool
  { true }
  open func collectionView(_ collectionView: UICollectionView, didHighlightItemAt indexPath: IndexPath) {}
  open func collectionView(_ collectionView: UICollectionView, didUnhighlightItemAt indexPath: IndexPath) {}
  open func collectionView(_ collectionView: UICollectionView, shouldSelectItemAt indexPath: IndexPath)
    -> Bool
  { true }
  open func collectionView(_ collectionView: UICollectionView, shouldDeselectItemAt indexPath: IndexPath)
    -> Bool
  { true }
  open func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {}
  open func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath) {}
  open func collectionView(
    _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt indexPath: IndexPath
  ) {}
  open func collectionView(
    _ collectionView: UICollectionView, didEndDisplaying cell: UICollectionViewCell,
    forItemAt indexPath: IndexPath
  ) {}
  open func collectionView(
    _ collectionView: UICollectionView, willDisplaySupplementaryView view: UICollectionReusableView,
    forElementKind elementKind: String, at indexPath: IndexPath
  ) {}
  open func collectionView(
    _ collectionView: UICollectionView, didEndDisplayingSupplementaryView view: UICollectionReusableView,
    forElementOfKind elementKind: String, at indexPath: IndexPath
  ) {}
  open func collectionView(
    _ collectionView: UICollectionView, targetIndexPathForMoveFromItemAt currentIndexPath: IndexPath,
    toProposedIndexPath proposedIndexPath: IndexPath
  ) -> IndexPath { proposedIndexPath }
  open func collectionView(
    _ collectionView: UICollectionView,
    targetIndexPathForMoveOfItemFromOriginalIndexPath originalIndexPath: IndexPath,
    atCurrentIndexPath currentIndexPath: IndexPath, toProposedIndexPath proposedIndexPath: IndexPath
  ) -> IndexPath {
    self.collectionView(
      collectionView, targetIndexPathForMoveFromItemAt: currentIndexPath,
      toProposedIndexPath: proposedIndexPath)
  }
  open func collectionView(
    _ collectionView: UICollectionView,
    targetContentOffsetForProposedContentOffset proposedContentOffset: CGPoint
  ) -> CGPoint { proposedContentOffset }
  open func collectionView(_ collectionView: UICollectionView, shouldShowMenuForItemAt indexPath: IndexPath)
    -> Bool
  { false }
  open func collectionView(
    _ collectionView: UICollectionView, canPerformAction action: Selector, forItemAt indexPath: IndexPath,
    withSender sender: Any?
  ) -> Bool { false }
  open func collectionView(
    _ collectionView: UICollectionView, performAction action: Selector, forItemAt indexPath: IndexPath,
    withSender sender: Any?
  ) {}
  open func collectionView(_ collectionView: UICollectionView, canFocusItemAt indexPath: IndexPath) -> Bool {
    true
  }
}
