open class UIButton: UIControl {
  public enum ButtonType: Int, Sendable {
    case custom, system, detailDisclosure, infoLight, infoDark, contactAdd, plain, close

    public static var roundedRect: ButtonType { .system }
  }

  /// Points. A button with a title is never smaller.
  private static let smallestTitledSize: CGSize = CGSize(width: 30, height: 30)

  open private(set) var buttonType: ButtonType = .custom
  open var contentEdgeInsets: UIEdgeInsets = .zero { didSet { invalidateIntrinsicContentSize() } }
  open var titleEdgeInsets: UIEdgeInsets = .zero
  open var imageEdgeInsets: UIEdgeInsets = .zero
  open var adjustsImageWhenHighlighted: Bool = true
  open var adjustsImageWhenDisabled: Bool = true
  open var showsTouchWhenHighlighted: Bool = false
  open var isPointerInteractionEnabled: Bool = false
  open var menu: UIMenu?

  private var titles: ValuesByState<String> = ValuesByState()
  private var attributedTitles: ValuesByState<NSAttributedString> = ValuesByState()
  private var titleColors: ValuesByState<UIColor> = ValuesByState()
  private var images: ValuesByState<UIImage> = ValuesByState()
  private var backgroundImages: ValuesByState<UIImage> = ValuesByState()
  // Each is made when it is first needed.
  private var label: UILabel?
  private var picture: UIImageView?

  public override init(frame: CGRect) { super.init(frame: frame) }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  public convenience init(type buttonType: ButtonType) {
    self.init(frame: .zero)
    self.buttonType = buttonType
  }

  public convenience init(type buttonType: ButtonType = .system, primaryAction: UIAction?) {
    self.init(frame: .zero, primaryAction: primaryAction)
    self.buttonType = buttonType
    setTitle(primaryAction?.title, for: .normal)
    setImage(primaryAction?.image, for: .normal)
  }

  open var titleLabel: UILabel? {
    if label == nil {
      label = adopt(UILabel())
      showTitleColor()
    }
    return label
  }

  open var imageView: UIImageView? {
    if picture == nil { picture = adopt(UIImageView(frame: .zero)) }
    return picture
  }

  open var currentTitle: String? { titles[state] }
  open var currentAttributedTitle: NSAttributedString? { attributedTitles[state] }
  open var currentTitleColor: UIColor { titleColors[state] ?? .white }
  open var currentImage: UIImage? { images[state] }
  open var currentBackgroundImage: UIImage? { backgroundImages[state] }

  open func title(for state: State) -> String? { titles[state] }
  open func attributedTitle(for state: State) -> NSAttributedString? { attributedTitles[state] }
  open func titleColor(for state: State) -> UIColor? { titleColors[state] }
  open func image(for state: State) -> UIImage? { images[state] }
  open func backgroundImage(for state: State) -> UIImage? { backgroundImages[state] }

  open func setTitle(_ title: String?, for state: State) {
    titles[state] = title
    stateDidChange()
  }

  open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
    attributedTitles[state] = title
    stateDidChange()
  }

  open func setImage(_ image: UIImage?, for state: State) {
    images[state] = image
    stateDidChange()
  }

  open func setTitleColor(_ color: UIColor?, for state: State) {
    titleColors[state] = color
    label?.textColor = currentTitleColor
  }

  open func setTitleShadowColor(_ color: UIColor?, for state: State) {}
  open func setBackgroundImage(_ image: UIImage?, for state: State) { backgroundImages[state] = image }

  // MARK: Layout

  open func contentRect(forBounds bounds: CGRect) -> CGRect { bounds.inset(by: contentEdgeInsets) }

  open func titleRect(forContentRect contentRect: CGRect) -> CGRect {
    alignedContent(in: contentRect).divided(atDistance: imageSize.width, from: .minXEdge).remainder
  }

  open func imageRect(forContentRect contentRect: CGRect) -> CGRect {
    alignedContent(in: contentRect).divided(atDistance: imageSize.width, from: .minXEdge).slice
  }

  open override var intrinsicContentSize: CGSize {
    let smallest = currentImage == nil ? Self.smallestTitledSize : .zero
    let insets = contentEdgeInsets
    return CGSize(
      width: max(smallest.width, contentSize.width + insets.left + insets.right),
      height: max(smallest.height, contentSize.height + insets.top + insets.bottom))
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  open override func layoutSubviews() {
    super.layoutSubviews()
    label?.frame = titleRect(forContentRect: contentRect(forBounds: bounds))
    picture?.frame = imageRect(forContentRect: contentRect(forBounds: bounds))
  }

  private var imageSize: CGSize { currentImage?.size ?? .zero }

  /// The image, with the title beside it.
  private var contentSize: CGSize {
    let title = label?.intrinsicContentSize ?? .zero
    return CGSize(width: imageSize.width + title.width, height: max(imageSize.height, title.height))
  }

  private func alignedContent(in rect: CGRect) -> CGRect {
    var content = CGRect(origin: rect.origin, size: contentSize)
    switch contentHorizontalAlignment {
    case .left, .leading: break
    case .center: content.origin.x = rect.midX - content.width / 2
    case .right, .trailing: content.origin.x = rect.maxX - content.width
    case .fill: content.size.width = rect.width
    }
    switch contentVerticalAlignment {
    case .top: break
    case .center: content.origin.y = rect.midY - content.height / 2
    case .bottom: content.origin.y = rect.maxY - content.height
    case .fill: content.size.height = rect.height
    }
    return content
  }

  private func adopt<Part: UIView>(_ part: Part) -> Part {
    addSubview(part)
    return part
  }

  private func showTitleColor() { if !titleColors.isEmpty { label?.textColor = currentTitleColor } }

  override func stateDidChange() {
    showTitleColor()
    let title = currentAttributedTitle?.string ?? currentTitle
    guard title != label?.text || currentImage !== picture?.image else { return }
    if title != label?.text { titleLabel?.text = title }
    if currentImage !== picture?.image { imageView?.image = currentImage }
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }

  // MARK: Touches

  override var eventsOfTap: Event { [.touchUpInside, .primaryActionTriggered] }

  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    !keepsTap(from: gestureRecognizer)
  }
}

public typealias UIButtonType = UIButton.ButtonType
