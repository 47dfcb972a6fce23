open class CAShapeLayer: CALayer {
  open var path: CGPath? {
    didSet {
      if oldValue?.digest != path?.digest { noteDifference(.content, of: "path", from: oldValue, to: path) }
    }
  }
  open var fillColor: CGColor? { didSet { noteColour("fillColor", from: oldValue, to: fillColor) } }
  open var strokeColor: CGColor? { didSet { noteColour("strokeColor", from: oldValue, to: strokeColor) } }
  open var strokeStart: CGFloat = 0 {
    didSet { noteChange(.content, of: "strokeStart", from: oldValue, to: strokeStart) }
  }
  open var strokeEnd: CGFloat = 1 {
    didSet { noteChange(.content, of: "strokeEnd", from: oldValue, to: strokeEnd) }
  }
  open var lineWidth: CGFloat = 1
  open var miterLimit: CGFloat = 10
  open var fillRule: CAShapeLayerFillRule = .nonZero
  open var lineCap: CAShapeLayerLineCap = .butt
  open var lineJoin: CAShapeLayerLineJoin = .miter
  open var lineDashPhase: CGFloat = 0
  open var lineDashPattern: [NSNumber]?

  private static let properties: [String: LayerProperty] = [
    "path": .whole(\CAShapeLayer.path), "fillColor": .whole(\CAShapeLayer.fillColor),
    "strokeColor": .whole(\CAShapeLayer.strokeColor), "strokeStart": .numbers(\CAShapeLayer.strokeStart),
    "strokeEnd": .numbers(\CAShapeLayer.strokeEnd), "lineWidth": .numbers(\CAShapeLayer.lineWidth),
  ]

  package override var colourDigest: Int {
    Self.digest(of: [super.colourDigest, fillColor?.digest, strokeColor?.digest])
  }

  package override var contentDigest: Int {
    Self.digest(
      of: [super.contentDigest, path?.digest, Digest(strokeStart, strokeEnd).value])
  }

  override func takeValues(from layer: CALayer) {
    super.takeValues(from: layer)
    for property in Self.properties.values { property.write(self, property.read(layer)) }
  }

  override func property(named keyPath: String) -> LayerProperty? {
    Self.properties[keyPath] ?? super.property(named: keyPath)
  }
}

open class CAGradientLayer: CALayer {
  open var colors: [Any]? {
    didSet {
      noteChange(
        .colour, of: "colors", from: Self.digest(ofColours: oldValue), to: Self.digest(ofColours: colors))
    }
  }
  open var locations: [NSNumber]?
  open var startPoint: CGPoint = CGPoint(x: 0.5, y: 0)
  open var endPoint: CGPoint = CGPoint(x: 0.5, y: 1)
  open var type: CAGradientLayerType = .axial

  package override var colourDigest: Int {
    Self.digest(of: [super.colourDigest, Self.digest(ofColours: colors)])
  }

  private static func digest(ofColours colours: [Any]?) -> Int {
    digest(of: (colours ?? []).map { ($0 as? CGColor)?.digest })
  }
}

open class CATextLayer: CALayer {
  open var string: Any? {
    didSet {
      let text = (string as? NSAttributedString)?.string ?? string as? String ?? ""
      noteContent(Self.digest(of: text.utf8.map { Int($0) }))
    }
  }
  open var font: Any?
  open var fontSize: CGFloat = 36
  open var foregroundColor: CGColor? {
    didSet { noteColour("foregroundColor", from: oldValue, to: foregroundColor) }
  }
  open var isWrapped: Bool = false
  open var allowsFontSubpixelQuantization: Bool = false
  open var alignmentMode: CATextLayerAlignmentMode = .natural
  open var truncationMode: CATextLayerTruncationMode = .none

  package override var colourDigest: Int { Self.digest(of: [super.colourDigest, foregroundColor?.digest]) }
}

open class CATransformLayer: CALayer {}

open class CAReplicatorLayer: CALayer {
  open var instanceCount: Int = 1
  open var instanceDelay: CFTimeInterval = 0
  open var instanceTransform: CATransform3D = CATransform3DIdentity
  open var instanceColor: CGColor?
  open var instanceAlphaOffset: Float = 0
}
