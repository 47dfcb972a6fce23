// How a layer would be painted. Nothing reads these.

public struct CACornerMask: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static var layerMinXMinYCorner: Self { Self(rawValue: 1) }
  public static var layerMaxXMinYCorner: Self { Self(rawValue: 2) }
  public static var layerMinXMaxYCorner: Self { Self(rawValue: 4) }
  public static var layerMaxXMaxYCorner: Self { Self(rawValue: 8) }
}

public enum CALayerCornerCurve: String, Sendable { case circular, continuous }
public enum CALayerContentsFilter: String, Sendable { case nearest, linear, trilinear }
public enum CAShapeLayerFillRule: String, Sendable { case nonZero, evenOdd }
public enum CAShapeLayerLineCap: String, Sendable { case butt, round, square }
public enum CAShapeLayerLineJoin: String, Sendable { case miter, round, bevel }
public enum CAGradientLayerType: String, Sendable { case axial, radial, conic }
public enum CATextLayerAlignmentMode: String, Sendable { case natural, left, right, center, justified }
public enum CATextLayerTruncationMode: String, Sendable { case none, start, end, middle }

public enum CALayerContentsGravity: String, Sendable {
  case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight
  case resize, resizeAspect, resizeAspectFill
}
