/// Its text is an output, and gives it a size.
open class UILabel: UIView {
  open var font: UIFont! = .standard {
    didSet {
      if font == nil { font = .standard }
      invalidateIntrinsicContentSize()
    }
  }

  open var textColor: UIColor! = .label {
    didSet {
      if textColor == nil { textColor = .label }
      noteContent()
    }
  }

  open var numberOfLines: Int = 1 { didSet { invalidateIntrinsicContentSize() } }
  open var preferredMaxLayoutWidth: CGFloat = 0 { didSet { invalidateIntrinsicContentSize() } }
  open var textAlignment: NSTextAlignment = .natural
  open var lineBreakMode: NSLineBreakMode = .byTruncatingTail
  open var baselineAdjustment: UIBaselineAdjustment = .alignBaselines
  open var adjustsFontSizeToFitWidth: Bool = false
  open var adjustsFontForContentSizeCategory: Bool = false
  open var allowsDefaultTighteningForTruncation: Bool = false
  open var minimumScaleFactor: CGFloat = 0
  open var isEnabled: Bool = true
  open var isHighlighted: Bool = false
  open var highlightedTextColor: UIColor?
  open var shadowColor: UIColor?
  open var shadowOffset: CGSize = CGSize(width: 0, height: -1)

  private var plainText: String?
  private var styledText: NSAttributedString?

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  override func willDecode() { isUserInteractionEnabled = false }

  open var text: String? {
    get { plainText }
    set { show(newValue, styled: nil) }
  }

  open var attributedText: NSAttributedString? {
    get {
      styledText ?? plainText.map { NSAttributedString(string: $0, attributes: [.font: font ?? .standard]) }
    }
    set { show(newValue?.string, styled: newValue) }
  }

  open override var intrinsicContentSize: CGSize {
    textSize(width: preferredMaxLayoutWidth, lineLimit: numberOfLines)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    textSize(width: size.width, lineLimit: numberOfLines)
  }

  open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
    CGRect(origin: bounds.origin, size: textSize(width: bounds.width, lineLimit: numberOfLines))
  }

  open func drawText(in rect: CGRect) {}

  private func textSize(width: CGFloat, lineLimit: Int) -> CGSize {
    guard let plainText, !plainText.isEmpty else { return .zero }
    let font: UIFont = styledText?.firstAttributes[.font] as? UIFont ?? font
    let size = font.size(of: plainText, width: lineLimit == 1 ? 0 : width, lineLimit: lineLimit)
    return CGSize(width: size.width.rounded(.up), height: size.height.rounded(.up))
  }

  private func show(_ text: String?, styled: NSAttributedString?) {
    guard text != plainText || styled !== styledText else { return }
    plainText = text
    styledText = styled
    invalidateIntrinsicContentSize()
    noteContent()
  }

  private func noteContent() {
    layer.noteContent(Digest().mixing(plainText ?? "").mixing(textColor.digest).value)
  }
}
