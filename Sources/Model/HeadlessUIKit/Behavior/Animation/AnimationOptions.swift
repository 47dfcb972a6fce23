extension UIView {
  public enum AnimationCurve: Int, Sendable { case easeInOut, easeIn, easeOut, linear }

  public struct AnimationOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static var layoutSubviews: Self { Self(rawValue: 1 << 0) }
    public static var allowUserInteraction: Self { Self(rawValue: 1 << 1) }
    public static var beginFromCurrentState: Self { Self(rawValue: 1 << 2) }
    public static var `repeat`: Self { Self(rawValue: 1 << 3) }
    public static var autoreverse: Self { Self(rawValue: 1 << 4) }
    public static var overrideInheritedDuration: Self { Self(rawValue: 1 << 5) }
    public static var overrideInheritedCurve: Self { Self(rawValue: 1 << 6) }
    public static var allowAnimatedContent: Self { Self(rawValue: 1 << 7) }
    public static var showHideTransitionViews: Self { Self(rawValue: 1 << 8) }
    public static var overrideInheritedOptions: Self { Self(rawValue: 1 << 9) }
    public static var curveEaseInOut: Self { [] }
    public static var curveEaseIn: Self { Self(rawValue: 1 << 16) }
    public static var curveEaseOut: Self { Self(rawValue: 2 << 16) }
    public static var curveLinear: Self { Self(rawValue: 3 << 16) }
    public static var transitionFlipFromLeft: Self { Self(rawValue: 1 << 20) }
    public static var transitionFlipFromRight: Self { Self(rawValue: 2 << 20) }
    public static var transitionCurlUp: Self { Self(rawValue: 3 << 20) }
    public static var transitionCurlDown: Self { Self(rawValue: 4 << 20) }
    public static var transitionCrossDissolve: Self { Self(rawValue: 5 << 20) }
    public static var transitionFlipFromTop: Self { Self(rawValue: 6 << 20) }
    public static var transitionFlipFromBottom: Self { Self(rawValue: 7 << 20) }
    public static var preferredFramesPerSecond60: Self { Self(rawValue: 3 << 24) }

    var namedCurve: AnimationCurve { AnimationCurve(rawValue: Int(rawValue >> 16 & 3)) ?? .easeInOut }
    var curve: TimingCurve { TimingCurve(namedCurve) }
  }

  /// Each has the bits of the animation option of the same name.
  public struct KeyframeAnimationOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static var layoutSubviews: Self { Self(rawValue: 1 << 0) }
    public static var allowUserInteraction: Self { Self(rawValue: 1 << 1) }
    public static var beginFromCurrentState: Self { Self(rawValue: 1 << 2) }
    public static var `repeat`: Self { Self(rawValue: 1 << 3) }
    public static var autoreverse: Self { Self(rawValue: 1 << 4) }
    public static var overrideInheritedDuration: Self { Self(rawValue: 1 << 5) }
    public static var overrideInheritedOptions: Self { Self(rawValue: 1 << 9) }
    public static var calculationModeLinear: Self { [] }
    public static var calculationModeDiscrete: Self { Self(rawValue: 1 << 10) }
    public static var calculationModePaced: Self { Self(rawValue: 2 << 10) }
    public static var calculationModeCubic: Self { Self(rawValue: 3 << 10) }
    public static var calculationModeCubicPaced: Self { Self(rawValue: 4 << 10) }
  }
}
