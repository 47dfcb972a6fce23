/// Its image is an output, and gives it a size.
open class UIImageView: UIView {
  open var image: UIImage? { didSet { imageDidChange() } }
  open var highlightedImage: UIImage? { didSet { imageDidChange() } }
  open var isHighlighted: Bool = false { didSet { imageDidChange() } }
  open var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
  open var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false
  open var animationImages: [UIImage]?
  open var animationDuration: TimeInterval = 0
  open var animationRepeatCount: Int = 0
  open private(set) var isAnimating: Bool = false

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  public init(image: UIImage?) {
    self.image = image
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    isUserInteractionEnabled = false
    imageDidChange()
  }

  public convenience init(image: UIImage?, highlightedImage: UIImage?) {
    self.init(image: image)
    self.highlightedImage = highlightedImage
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  override func willDecode() { isUserInteractionEnabled = false }

  open override var intrinsicContentSize: CGSize { image?.size ?? super.intrinsicContentSize }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { image?.size ?? .zero }
  open func startAnimating() { isAnimating = animationImages?.isEmpty == false }
  open func stopAnimating() { isAnimating = false }

  private func imageDidChange() {
    invalidateIntrinsicContentSize()
    layer.noteContent((isHighlighted ? highlightedImage ?? image : image)?.digest ?? 0)
  }
}
