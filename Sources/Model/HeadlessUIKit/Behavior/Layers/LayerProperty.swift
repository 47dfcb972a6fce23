/// A value that is a list of numbers, each of which can be interpolated by itself.
protocol Animatable {
  init(components: [CGFloat])
  var components: [CGFloat] { get }
}

extension CGFloat: Animatable {
  init(components: [CGFloat]) { self = components[0] }
  var components: [CGFloat] { [self] }
}

extension Float: Animatable {
  init(components: [CGFloat]) { self.init(components[0]) }
  var components: [CGFloat] { [CGFloat(self)] }
}

extension CGPoint: Animatable {
  init(components: [CGFloat]) { self.init(x: components[0], y: components[1]) }
  var components: [CGFloat] { [x, y] }
}

extension CGSize: Animatable {
  init(components: [CGFloat]) { self.init(width: components[0], height: components[1]) }
  var components: [CGFloat] { [width, height] }
}

extension CGRect: Animatable {
  init(components: [CGFloat]) {
    self.init(x: components[0], y: components[1], width: components[2], height: components[3])
  }
  var components: [CGFloat] { origin.components + size.components }
}

/// Its elements, with the four that act in the screen's plane replaced by two scales, an angle and a shear.
extension CATransform3D: Animatable {
  /// Indices into `components`.
  enum Part {
    static let scaleX: Int = 0
    static let angle: Int = 1
    static let shear: Int = 4
    static let scaleY: Int = 5
    static let scaleZ: Int = 10
    static let translationX: Int = 12
    static let translationY: Int = 13
    static let translationZ: Int = 14
  }

  init(components: [CGFloat]) {
    self.init(elements: components)
    let sine = sin(components[Part.angle])
    let cosine = cos(components[Part.angle])
    m11 = components[Part.scaleX] * cosine
    m12 = components[Part.scaleX] * sine
    m21 = components[Part.shear] * cosine - components[Part.scaleY] * sine
    m22 = components[Part.shear] * sine + components[Part.scaleY] * cosine
  }

  var components: [CGFloat] {
    var components = elements
    let angle = atan2(m12, m11)
    components[Part.scaleX] = hypot(m11, m12)
    components[Part.angle] = angle
    components[Part.shear] = m21 * cos(angle) + m22 * sin(angle)
    components[Part.scaleY] = m22 * cos(angle) - m21 * sin(angle)
    return components
  }
}

/// A layer's property, or a part of one, as a key path names it.
@MainActor
struct LayerProperty {
  let read: (CALayer) -> Any?
  /// A value of the wrong kind is ignored.
  let write: (CALayer, Any?) -> Void

  /// The numbers in a value that an app has boxed, or that an animation has worked out.
  nonisolated static func components(of value: Any?) -> [CGFloat]? {
    switch value {
    case let value as any Animatable: value.components
    case let value as Double: [value]
    case let value as Int: [CGFloat(value)]
    case let value as [CGFloat]: value
    case let value as CGAffineTransform: CATransform3D(value).components
    case let value as NSNumber: [value.doubleValue]
    default: nil
    }
  }

  static func numbers<Layer: CALayer, Value: Animatable>(_ path: ReferenceWritableKeyPath<Layer, Value>)
    -> Self
  {
    LayerProperty {
      ($0 as? Layer)?[keyPath: path]
    } write: { layer, value in
      guard let layer = layer as? Layer else { return }
      if let value = value as? Value {
        layer[keyPath: path] = value
        return
      }
      guard let numbers = components(of: value), numbers.count == layer[keyPath: path].components.count else {
        return
      }
      layer[keyPath: path] = Value(components: numbers)
    }
  }

  static func whole<Layer: CALayer, Value>(_ path: ReferenceWritableKeyPath<Layer, Value>) -> Self {
    LayerProperty {
      ($0 as? Layer)?[keyPath: path]
    } write: { layer, value in
      if let value = value as? Value { (layer as? Layer)?[keyPath: path] = value }
    }
  }

  /// One number that stands for all of `parts`. It reads as their mean.
  private static func transform(_ parts: Int...) -> Self {
    LayerProperty { layer in
      let components = layer.transform.components
      return parts.reduce(0) { $0 + components[$1] } / CGFloat(parts.count)
    } write: { layer, value in
      guard let number = components(of: value)?.first else { return }
      var components = layer.transform.components
      for part in parts { components[part] = number }
      layer.transform = CATransform3D(components: components)
    }
  }

  private typealias Part = CATransform3D.Part

  static let ofEveryLayer: [String: LayerProperty] = [
    "position": numbers(\CALayer.position), "position.x": numbers(\CALayer.position.x),
    "position.y": numbers(\CALayer.position.y), "frame": numbers(\CALayer.frame),
    "bounds": numbers(\CALayer.bounds), "bounds.origin": numbers(\CALayer.bounds.origin),
    "bounds.origin.x": numbers(\CALayer.bounds.origin.x),
    "bounds.origin.y": numbers(\CALayer.bounds.origin.y),
    "bounds.size": numbers(\CALayer.bounds.size), "bounds.size.width": numbers(\CALayer.bounds.size.width),
    "bounds.size.height": numbers(\CALayer.bounds.size.height), "anchorPoint": numbers(\CALayer.anchorPoint),
    "zPosition": numbers(\CALayer.zPosition), "opacity": numbers(\CALayer.opacity),
    "cornerRadius": numbers(\CALayer.cornerRadius), "borderWidth": numbers(\CALayer.borderWidth),
    "shadowOpacity": numbers(\CALayer.shadowOpacity), "shadowRadius": numbers(\CALayer.shadowRadius),
    "shadowOffset": numbers(\CALayer.shadowOffset), "hidden": whole(\CALayer.isHidden),
    "backgroundColor": whole(\CALayer.backgroundColor), "borderColor": whole(\CALayer.borderColor),
    "transform": numbers(\CALayer.transform),
    "transform.rotation": transform(Part.angle), "transform.rotation.z": transform(Part.angle),
    "transform.scale": transform(Part.scaleX, Part.scaleY),
    "transform.scale.xy": transform(Part.scaleX, Part.scaleY),
    "transform.scale.x": transform(Part.scaleX), "transform.scale.y": transform(Part.scaleY),
    "transform.scale.z": transform(Part.scaleZ), "transform.translation.x": transform(Part.translationX),
    "transform.translation.y": transform(Part.translationY),
    "transform.translation.z": transform(Part.translationZ),
  ]
}
