open class UICollectionReusableView: UIView, ReusableView {
  final var reuseState: ReuseState = ReuseState()
  /// Nil until it is placed for its present row.
  private var applied: UICollectionViewLayoutAttributes?
  private var appliedTransform: CATransform3D = CATransform3DIdentity

  package final var itemIdentity: Int? { reuseState.identity }
  package final var placeInList: (path: IndexPath, origin: CGPoint)? { reuseState.place }

  public internal(set) var reuseIdentifier: String?

  open func prepareForReuse() {}
  open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

  open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
    -> UICollectionViewLayoutAttributes
  {
    let preferred = layoutAttributes.duplicate
    let size = systemLayoutSizeFitting(layoutAttributes.size)
    if size.width.asLength > 0 { preferred.size.width = size.width }
    if size.height.asLength > 0 { preferred.size.height = size.height }
    return preferred
  }

  open func willTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}
  open func didTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}

  /// It keeps a transform of the app's own until the layout gives it a new one.
  final func take(_ attributes: UICollectionViewLayoutAttributes) {
    guard attributes !== applied else { return }
    let old = applied
    applied = attributes
    center = attributes.center
    if bounds.size != attributes.size { bounds.size = attributes.size }
    if !CATransform3DEqualToTransform(attributes.transform3D, appliedTransform) {
      appliedTransform = attributes.transform3D
      transform3D = attributes.transform3D
    }
    if attributes.alpha != old?.alpha ?? 1 { alpha = attributes.alpha }
    apply(attributes.duplicate)
  }

  final func forgetAttributes() { applied = nil }
}

open class UICollectionViewCell: UICollectionReusableView {
  public let contentView: UIView = UIView()
  open var backgroundView: UIView? { didSet { replaceBackground(oldValue, with: backgroundView) } }
  open var selectedBackgroundView: UIView?
  open var isSelected: Bool = false
  open var isHighlighted: Bool = false

  public override init(frame: CGRect) {
    super.init(frame: frame)
    fill(with: contentView)
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  override func willDecode() { fill(with: contentView) }

  open override func prepareForReuse() {
    if isHighlighted { isHighlighted = false }
    if isSelected { isSelected = false }
  }

  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    contentView.constrainedSize(fitting: targetSize, horizontal, vertical)
      ?? fittingSize(targetSize, priorities: [horizontal, vertical])
  }
}
