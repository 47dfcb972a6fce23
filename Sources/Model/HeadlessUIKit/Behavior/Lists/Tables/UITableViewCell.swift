open class UITableViewCell: UIView, UIGestureRecognizerDelegate, ReusableView {
  final var reuseState: ReuseState = ReuseState()
  final var reorderHandle: ReorderHandle?
  private var isMarkedSelected: Bool = false
  private var isMarkedHighlighted: Bool = false
  private var isMarkedEditing: Bool = false

  package final var itemIdentity: Int? { reuseState.identity }
  package final var placeInList: (path: IndexPath, origin: CGPoint)? { reuseState.place }

  public internal(set) var reuseIdentifier: String?
  public let contentView: UIView = UIView()
  open private(set) lazy var textLabel: UILabel? = contentView.addingTitle()
  open private(set) lazy var detailTextLabel: UILabel? = contentView.addingTitle()
  open private(set) lazy var imageView: UIImageView? = UIImageView(frame: .zero)
  open var backgroundView: UIView? { didSet { replaceBackground(oldValue, with: backgroundView) } }
  open internal(set) var editingStyle: EditingStyle = .none
  open var showingDeleteConfirmation: Bool { false }

  open var accessoryView: UIView? {
    didSet {
      guard accessoryView !== oldValue else { return }
      if oldValue?.parent === self { oldValue?.removeFromSuperview() }
      if let accessoryView { addSubview(accessoryView) }
    }
  }

  // These change nothing in the model.
  open var selectedBackgroundView: UIView?
  open var multipleSelectionBackgroundView: UIView?
  open var editingAccessoryView: UIView?
  open var accessoryType: AccessoryType = .none
  open var editingAccessoryType: AccessoryType = .none
  open var selectionStyle: SelectionStyle = .default
  open var separatorInset: UIEdgeInsets = .zero
  open var indentationLevel: Int = 0
  open var indentationWidth: CGFloat = 10
  open var shouldIndentWhileEditing: Bool = true
  open var showsReorderControl: Bool = false

  public init(style: CellStyle, reuseIdentifier: String?) {
    self.reuseIdentifier = reuseIdentifier
    super.init(frame: CGRect(x: 0, y: 0, width: 320, height: TableMetrics.rowHeight))
    fill(with: contentView)
  }

  public override convenience init(frame: CGRect) {
    self.init(style: .default, reuseIdentifier: nil)
    if !frame.isEmpty { self.frame = frame }
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  override func willDecode() { fill(with: contentView) }

  // MARK: State

  open var isSelected: Bool {
    get { isMarkedSelected }
    set { setSelected(newValue, animated: false) }
  }

  open var isHighlighted: Bool {
    get { isMarkedHighlighted }
    set { setHighlighted(newValue, animated: false) }
  }

  open var isEditing: Bool {
    get { isMarkedEditing }
    set { setEditing(newValue, animated: false) }
  }

  open func setSelected(_ selected: Bool, animated: Bool) { isMarkedSelected = selected }
  open func setHighlighted(_ highlighted: Bool, animated: Bool) { isMarkedHighlighted = highlighted }
  open func setEditing(_ editing: Bool, animated: Bool) { isMarkedEditing = editing }

  open func prepareForReuse() {
    if isMarkedHighlighted { setHighlighted(false, animated: false) }
    if isMarkedSelected { setSelected(false, animated: false) }
  }

  // MARK: Layout

  open override func layoutSubviews() {
    super.layoutSubviews()
    guard let accessoryView else { return }
    let inset = Screen.current.sideMargin + accessoryView.bounds.width / 2
    World.reportingAsAnimated {
      accessoryView.center = CGPoint(x: isMirrored ? inset : bounds.width - inset, y: bounds.midY)
    }
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: TableMetrics.rowHeight)
  }

  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    contentView.constrainedSize(fitting: targetSize, horizontal, vertical)
      ?? fittingSize(targetSize, priorities: [horizontal, vertical])
  }

  // MARK: As a recognizer's delegate

  open func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
  ) -> Bool { false }

  open func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf other: UIGestureRecognizer
  ) -> Bool { false }

  open func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer
  ) -> Bool { false }

  open func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
  { true }

  open func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive event: UIEvent) -> Bool
  { true }
}

open class UITableViewHeaderFooterView: UIView, ReusableView {
  final var reuseState: ReuseState = ReuseState()

  package final var itemIdentity: Int? { reuseState.identity }
  package final var placeInList: (path: IndexPath, origin: CGPoint)? { reuseState.place }

  public internal(set) var reuseIdentifier: String?
  public let contentView: UIView = UIView()
  open private(set) lazy var textLabel: UILabel? = contentView.addingTitle()
  open private(set) lazy var detailTextLabel: UILabel? = contentView.addingTitle()
  open var backgroundView: UIView? { didSet { replaceBackground(oldValue, with: backgroundView) } }

  public init(reuseIdentifier: String?) {
    self.reuseIdentifier = reuseIdentifier
    super.init(frame: .zero)
    fill(with: contentView)
  }

  public override convenience init(frame: CGRect) {
    self.init(reuseIdentifier: nil)
    self.frame = frame
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  override func willDecode() { fill(with: contentView) }

  open func prepareForReuse() {}

  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    contentView.constrainedSize(fitting: targetSize, horizontal, vertical)
      ?? fittingSize(targetSize, priorities: [horizontal, vertical])
  }
}

extension UIView {
  /// A stock label, which covers the content behind the app's own views.
  fileprivate func addingTitle() -> UILabel {
    let label = UILabel()
    Animations.current.collect(in: nil) { World.reportingAsAnimated { replaceBackground(nil, with: label) } }
    return label
  }
}
