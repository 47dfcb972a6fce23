extension UIView {
  public enum ContentMode: Int, Sendable {
    case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
    case topLeft, topRight, bottomLeft, bottomRight
  }

  public enum TintAdjustmentMode: Int, Sendable { case automatic, normal, dimmed }

  public struct AutoresizingMask: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static var flexibleLeftMargin: Self { Self(rawValue: 1 << 0) }
    public static var flexibleWidth: Self { Self(rawValue: 1 << 1) }
    public static var flexibleRightMargin: Self { Self(rawValue: 1 << 2) }
    public static var flexibleTopMargin: Self { Self(rawValue: 1 << 3) }
    public static var flexibleHeight: Self { Self(rawValue: 1 << 4) }
    public static var flexibleBottomMargin: Self { Self(rawValue: 1 << 5) }
  }
}

public enum UISemanticContentAttribute: Int, Sendable {
  case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}

public struct NSDirectionalEdgeInsets: Hashable, Sendable {
  public var top: CGFloat
  public var leading: CGFloat
  public var bottom: CGFloat
  public var trailing: CGFloat

  public static var zero: NSDirectionalEdgeInsets { NSDirectionalEdgeInsets() }

  public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }
}
