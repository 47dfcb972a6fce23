// swift-format-ignore-file: AvoidRetroactiveConformances

// On iOS, numbers and geometry turn into `NSNumber` and `NSValue` and back, in a cast. Foundation here does that for
// neither `CGFloat` nor the geometry types.

/// A value that a cast turns into an object of Foundation's, and back.
public protocol _Bridged: _ObjectiveCBridgeable {
  init(_unbridging object: _ObjectiveCType)
  static func _isHeld(by object: _ObjectiveCType) -> Bool
}

extension _Bridged {
  public static func _forceBridgeFromObjectiveC(_ source: _ObjectiveCType, result: inout Self?) {
    result = Self(_unbridging: source)
  }

  public static func _conditionallyBridgeFromObjectiveC(_ source: _ObjectiveCType, result: inout Self?)
    -> Bool
  {
    result = _isHeld(by: source) ? Self(_unbridging: source) : nil
    return result != nil
  }

  public static func _unconditionallyBridgeFromObjectiveC(_ source: _ObjectiveCType?) -> Self {
    guard let source else { fatalError("There is no object to turn into a \(Self.self)") }
    return Self(_unbridging: source)
  }
}

extension CGFloat: @retroactive _ObjectiveCBridgeable, _Bridged {
  public init(_unbridging number: NSNumber) { self.init(number.doubleValue) }
  public init(truncating number: NSNumber) { self.init(number.doubleValue) }
  @_disfavoredOverload public init(_ number: NSNumber) { self.init(number.doubleValue) }

  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: native) }
  public static func _isHeld(by number: NSNumber) -> Bool { true }
}

/// A structure that goes in an `NSValue`.
public protocol _Boxed: _Bridged, Equatable where _ObjectiveCType == NSValue {
  /// What reading it from a box of another type gives.
  static var _unset: Self { get }
}

extension _Boxed {
  public init(_unbridging value: NSValue) { self = (value as? Box)?.content as? Self ?? ._unset }

  public func _bridgeToObjectiveC() -> NSValue { Box(self) }
  public static func _isHeld(by value: NSValue) -> Bool { (value as? Box)?.content is Self }
}

extension CGPoint: @retroactive _ObjectiveCBridgeable, _Boxed { public static var _unset: Self { .zero } }
extension CGSize: @retroactive _ObjectiveCBridgeable, _Boxed { public static var _unset: Self { .zero } }
extension CGRect: @retroactive _ObjectiveCBridgeable, _Boxed { public static var _unset: Self { .zero } }
extension CGVector: _Boxed { public static var _unset: Self { .zero } }
extension UIEdgeInsets: _Boxed { public static var _unset: Self { .zero } }
extension CGAffineTransform: _Boxed { public static var _unset: Self { .identity } }
extension CATransform3D: _Boxed { public static var _unset: Self { CATransform3DIdentity } }

private final class Box: NSValue, @unchecked Sendable {
  let content: Any
  private let equals: (Any) -> Bool

  init<Content: Equatable>(_ content: Content) {
    self.content = content
    equals = { $0 as? Content == content }
    super.init()
  }

  required init(bytes value: UnsafeRawPointer, objCType type: UnsafePointer<Int8>) {
    fatalError("A box is made only of a structure")
  }

  required init?(coder: NSCoder) { nil }

  override var hash: Int { 0 }
  override var description: String { "\(content)" }

  override func isEqual(_ other: Any?) -> Bool { (other as? Box).map { equals($0.content) } ?? false }
}

/// Only an initializer of a protocol can give an instance of a subclass.
public protocol _Boxing {}

extension NSValue: _Boxing {}

extension _Boxing where Self: NSValue {
  private init(boxing content: some Equatable) { self = unsafeDowncast(Box(content), to: Self.self) }

  public init(cgPoint: CGPoint) { self.init(boxing: cgPoint) }
  public init(cgSize: CGSize) { self.init(boxing: cgSize) }
  public init(cgRect: CGRect) { self.init(boxing: cgRect) }
  public init(cgVector: CGVector) { self.init(boxing: cgVector) }
  public init(uiEdgeInsets: UIEdgeInsets) { self.init(boxing: uiEdgeInsets) }
  public init(cgAffineTransform: CGAffineTransform) { self.init(boxing: cgAffineTransform) }
  public init(caTransform3D: CATransform3D) { self.init(boxing: caTransform3D) }

  public var cgPointValue: CGPoint { CGPoint(_unbridging: self) }
  public var cgSizeValue: CGSize { CGSize(_unbridging: self) }
  public var cgRectValue: CGRect { CGRect(_unbridging: self) }
  public var cgVectorValue: CGVector { CGVector(_unbridging: self) }
  public var uiEdgeInsetsValue: UIEdgeInsets { UIEdgeInsets(_unbridging: self) }
  public var cgAffineTransformValue: CGAffineTransform { CGAffineTransform(_unbridging: self) }
  public var caTransform3DValue: CATransform3D { CATransform3D(_unbridging: self) }
}
