/// A colour with real components. The appearance is always light.
open class UIColor: NSObject, @unchecked Sendable {
  public typealias Component = UnsafeMutablePointer<CGFloat>?

  public let cgColor: CGColor

  public init(cgColor: CGColor) { self.cgColor = cgColor }
  public override convenience init() { self.init(white: 0, alpha: 0) }
  public convenience init(white: CGFloat, alpha: CGFloat) {
    self.init(cgColor: CGColor(gray: white, alpha: alpha))
  }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(cgColor: CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    func channel(startingAtSixth start: CGFloat) -> CGFloat {
      let sixths = (start + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * max(0, min(sixths, 4 - sixths, 1)))
    }
    self.init(
      red: channel(startingAtSixth: 5), green: channel(startingAtSixth: 3), blue: channel(startingAtSixth: 1),
      alpha: alpha)
  }

  /// Every name has a colour of its own.
  public convenience init?(
    named name: String, in bundle: Bundle? = nil, compatibleWith traits: UITraitCollection? = nil
  ) {
    self.init(rgb: Digest().mixing(name).value)
  }

  public convenience init(patternImage image: UIImage) { self.init(rgb: image.digest) }

  public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
    self.init(cgColor: dynamicProvider(UITraitCollection.current).cgColor)
  }

  /// From the last three bytes of `rgb`.
  convenience init(rgb: Int, opacity: CGFloat = 1) {
    self.init(
      red: CGFloat(rgb >> 16 & 255) / 255, green: CGFloat(rgb >> 8 & 255) / 255,
      blue: CGFloat(rgb & 255) / 255,
      alpha: opacity)
  }

  package var digest: Int { cgColor.digest }

  open override var hash: Int { digest }
  open override func isEqual(_ object: Any?) -> Bool { (object as? UIColor)?.cgColor == cgColor }

  open func withAlphaComponent(_ alpha: CGFloat) -> UIColor { UIColor(cgColor: cgColor.with(alpha: alpha)) }
  open func resolvedColor(with traitCollection: UITraitCollection) -> UIColor { self }

  @discardableResult
  open func getRed(_ red: Component, green: Component, blue: Component, alpha: Component) -> Bool {
    red?.pointee = cgColor.red
    green?.pointee = cgColor.green
    blue?.pointee = cgColor.blue
    alpha?.pointee = cgColor.alpha
    return true
  }

  @discardableResult
  open func getWhite(_ white: Component, alpha: Component) -> Bool {
    // The luma of ITU-R BT.601, written so that a grey gives exactly its own level.
    white?.pointee =
      cgColor.green + 0.299 * (cgColor.red - cgColor.green) + 0.114 * (cgColor.blue - cgColor.green)
    alpha?.pointee = cgColor.alpha
    return true
  }

  @discardableResult
  open func getHue(_ hue: Component, saturation: Component, brightness: Component, alpha: Component) -> Bool {
    let color = cgColor
    let highest = max(color.red, color.green, color.blue)
    let range = highest - min(color.red, color.green, color.blue)
    let sixths: CGFloat =
      switch highest {
      case _ where range == 0: 0
      case color.red: (color.green - color.blue) / range
      case color.green: 2 + (color.blue - color.red) / range
      default: 4 + (color.red - color.green) / range
      }
    hue?.pointee = (sixths < 0 ? sixths + 6 : sixths) / 6
    saturation?.pointee = highest == 0 ? 0 : range / highest
    brightness?.pointee = highest
    alpha?.pointee = color.alpha
    return true
  }

  open func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }
  open func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

  open func set() {
    setFill()
    setStroke()
  }
}
