open class UIActivityIndicatorView: UIView {
  public enum Style: Int, Sendable {
    case whiteLarge, white, gray
    case medium = 100
    case large
  }

  // The sides of the two sizes, in points.
  private static let mediumSide: CGFloat = 20
  private static let largeSide: CGFloat = 37

  open var style: Style = .medium
  open var color: UIColor! = .gray
  open var hidesWhenStopped: Bool = true
  open private(set) var isAnimating: Bool = false

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  public init(style: Style) {
    self.style = style
    super.init(frame: .zero)
    isUserInteractionEnabled = false
    frame.size = intrinsicContentSize
  }

  public convenience init(activityIndicatorStyle style: Style) { self.init(style: style) }
  public required init(coder: NSCoder) { super.init(coder: coder)! }

  open override var intrinsicContentSize: CGSize {
    let side = style == .large || style == .whiteLarge ? Self.largeSide : Self.mediumSide
    return CGSize(width: side, height: side)
  }

  open func startAnimating() { isAnimating = true }
  open func stopAnimating() { isAnimating = false }
}

open class UIProgressView: UIView {
  public enum Style: Int, Sendable { case `default`, bar }

  /// In points.
  private static let height: CGFloat = 4

  open var progress: Float = 0 {
    didSet {
      progress = min(max(progress, 0), 1)
      layer.noteContent(Digest(CGFloat(progress)).value)
    }
  }
  open var progressViewStyle: Style = .default
  open var progressTintColor: UIColor?
  open var trackTintColor: UIColor?

  public convenience init(progressViewStyle style: Style) { self.init(frame: .zero) }

  open override var intrinsicContentSize: CGSize {
    CGSize(width: UIView.noIntrinsicMetric, height: Self.height)
  }

  open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }
}
