@preconcurrency @MainActor
public protocol CAAnimationDelegate: NSObjectProtocol {
  func animationDidStart(_ anim: CAAnimation)
  func animationDidStop(_ anim: CAAnimation, finished flag: Bool)
}

extension CAAnimationDelegate {
  public func animationDidStart(_ anim: CAAnimation) {}
  public func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {}
}

/// Changes what a layer's presentation shows, and never its model.
@preconcurrency @MainActor
open class CAAnimation: NSObject, CAAction {
  /// Sets a layer's values for a progress from 0 to 1.
  typealias Effect = (CALayer, CGFloat) -> Void

  open var duration: CFTimeInterval = 0
  open var beginTime: CFTimeInterval = 0
  open var timeOffset: CFTimeInterval = 0
  open var speed: Float = 1
  open var repeatCount: Float = 0
  open var repeatDuration: CFTimeInterval = 0
  open var autoreverses: Bool = false
  open var fillMode: CAMediaTimingFillMode = .removed
  open var timingFunction: CAMediaTimingFunction?
  open var isRemovedOnCompletion: Bool = true
  open var delegate: (any CAAnimationDelegate)?

  private var extraValues: [String: Any] = [:]

  public override init() {}

  open override func value(forKey key: String) -> Any? { extraValues[key] }
  open override func setValue(_ value: Any?, forKey key: String) { extraValues[key] = value }

  open func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
    (anObject as? CALayer)?.add(self, forKey: event)
  }

  var aspects: [LayerAspect] { [] }
  var curve: TimingCurve { timingFunction?.curve ?? .linear }

  /// What it does as it is set up now, since a layer keeps a copy.
  func effect(on layer: CALayer) -> Effect { { _, _ in } }

  func timing(defaultDuration: CFTimeInterval) -> Timing {
    let pass = duration > 0 ? duration : defaultDuration
    let repeats = repeatDuration > 0 ? repeatDuration / pass / (autoreverses ? 2 : 1) : Double(repeatCount)
    return Timing(
      duration: pass / Double(abs(speed)), delay: beginTime, curve: curve,
      repeatCount: repeats > 0 ? repeats : 1,
      autoreverses: autoreverses)
  }
}

open class CAPropertyAnimation: CAAnimation {
  open var keyPath: String?
  open var isAdditive: Bool = false
  open var isCumulative: Bool = false

  public convenience init(keyPath path: String?) {
    self.init()
    keyPath = path
  }

  override var aspects: [LayerAspect] {
    switch keyPath?.prefix(while: { $0 != "." }) {
    case "position", "bounds", "transform": [.geometry]
    case "opacity": [.opacity]
    case "path", "strokeStart", "strokeEnd": [.content]
    case "backgroundColor", "borderColor", "fillColor", "strokeColor": [.colour]
    default: []
    }
  }

  /// Goes through `values`, reaching each at its time. Only numbers are interpolated.
  final func effect(through values: [Any?], at times: [CGFloat]) -> Effect {
    { [keyPath, isAdditive] layer, progress in
      guard let keyPath, let property = layer.property(named: keyPath), values.count >= 2 else { return }
      let index = times.dropLast().lastIndex { $0 <= progress } ?? 0
      let length = times[index + 1] - times[index]
      let share = length > 0 ? (progress - times[index]) / length : 1
      let model = property.read(layer)
      let ends = values[index...index + 1].map { $0 ?? model }
      guard let start = LayerProperty.components(of: ends[0]), let end = LayerProperty.components(of: ends[1])
      else { return property.write(layer, ends[share < 0.5 ? 0 : 1]) }
      let value = zip(start, end).map { $0 + ($1 - $0) * share }
      property.write(layer, isAdditive ? zip(value, LayerProperty.components(of: model) ?? []).map(+) : value)
    }
  }
}

open class CABasicAnimation: CAPropertyAnimation {
  open var fromValue: Any?
  open var toValue: Any?
  open var byValue: Any?

  override func effect(on layer: CALayer) -> Effect {
    let start = fromValue ?? keyPath.flatMap { layer.value(forKeyPath: $0) }
    var end = toValue
    if end == nil, let step = LayerProperty.components(of: byValue) {
      end = zip(LayerProperty.components(of: start) ?? [], step).map(+)
    }
    return effect(through: [start, end], at: [0, 1])
  }
}

open class CASpringAnimation: CABasicAnimation {
  open var mass: CGFloat = 1
  open var stiffness: CGFloat = 100
  open var damping: CGFloat = 10
  open var initialVelocity: CGFloat = 0

  open var settlingDuration: CFTimeInterval {
    TimingCurve.settlingTime(mass: mass, stiffness: stiffness, damping: damping)
  }

  override var curve: TimingCurve {
    .spring(
      dampingRatio: TimingCurve.dampingRatio(mass: mass, stiffness: stiffness, damping: damping),
      velocity: initialVelocity * duration)
  }
}

public enum CAAnimationCalculationMode: String, Sendable { case linear, discrete, paced, cubic, cubicPaced }
public enum CAAnimationRotationMode: String, Sendable { case rotateAuto, rotateAutoReverse }

/// It goes through its values in straight lines, and does not follow a path.
open class CAKeyframeAnimation: CAPropertyAnimation {
  open var values: [Any]?
  open var keyTimes: [NSNumber]?
  open var path: CGPath?
  open var timingFunctions: [CAMediaTimingFunction]?
  open var calculationMode: CAAnimationCalculationMode = .linear
  open var rotationMode: CAAnimationRotationMode?

  override func effect(on layer: CALayer) -> Effect {
    let values = values ?? []
    let given = (keyTimes ?? []).map { CGFloat($0.doubleValue) }
    let even = values.indices.map { CGFloat($0) / CGFloat(values.count - 1) }
    return effect(through: values, at: given.count == values.count ? given : even)
  }
}

open class CAAnimationGroup: CAAnimation {
  open var animations: [CAAnimation]?

  override var aspects: [LayerAspect] { (animations ?? []).flatMap(\.aspects) }

  override func effect(on layer: CALayer) -> Effect {
    let duration = duration > 0 ? duration : CATransaction.animationDuration()
    let parts = (animations ?? []).map {
      (effect: $0.effect(on: layer), timing: $0.timing(defaultDuration: duration))
    }
    return { layer, progress in
      for part in parts { part.effect(layer, part.timing.progress(after: progress * duration)) }
    }
  }
}

public enum CATransitionType: String, Sendable { case fade, moveIn, push, reveal }
public enum CATransitionSubtype: String, Sendable { case fromRight, fromLeft, fromTop, fromBottom }

open class CATransition: CAAnimation {
  open var type: CATransitionType = .fade
  open var subtype: CATransitionSubtype?
}

public let kCATransition: String = "transition"
