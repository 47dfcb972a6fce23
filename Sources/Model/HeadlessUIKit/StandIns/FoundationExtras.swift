// swift-format-ignore-file: AlwaysUseLowerCamelCase

// What Foundation has on iOS and lacks on Linux.

extension Bundle {
  /// What SwiftPM generates for a target with resources.
  public static var module: Bundle { .main }
}

public struct NSExceptionName: Hashable, RawRepresentable, Sendable {
  public static let genericException: Self = Self("NSGenericException")
  public static let rangeException: Self = Self("NSRangeException")
  public static let invalidArgumentException: Self = Self("NSInvalidArgumentException")
  public static let internalInconsistencyException: Self = Self("NSInternalInconsistencyException")

  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
  public init(_ rawValue: String) { self.rawValue = rawValue }
}

/// Swift cannot catch one, so to raise it is to crash.
open class NSException: NSObject {
  public let name: NSExceptionName
  public let reason: String?

  public init(name: NSExceptionName, reason: String?, userInfo: [AnyHashable: Any]? = nil) {
    self.name = name
    self.reason = reason
  }

  open func raise() { fatalError("\(name.rawValue): \(reason ?? "")") }
}

public func NSStringFromCGPoint(_ point: CGPoint) -> String { NSStringFromPoint(point) }
public func NSStringFromCGSize(_ size: CGSize) -> String { NSStringFromSize(size) }
public func NSStringFromCGRect(_ rect: CGRect) -> String { NSStringFromRect(rect) }

extension NSCoder {
  public static func string(for point: CGPoint) -> String { NSStringFromPoint(point) }
  public static func string(for size: CGSize) -> String { NSStringFromSize(size) }
  public static func string(for rect: CGRect) -> String { NSStringFromRect(rect) }
}

extension ProcessInfo {
  public enum ThermalState: Int, Sendable { case nominal, fair, serious, critical }

  public var thermalState: ThermalState { .nominal }
}

public let TARGET_OS_SIMULATOR: Int32 = 0
public let TARGET_IPHONE_SIMULATOR: Int32 = 0

// Old code compares these to tell which iOS it is on. Here it is later than any that has a constant.
public let NSFoundationVersionNumber: Double = 2000
public let NSFoundationVersionNumber_iOS_7_1: Double = 1047.25
public let NSFoundationVersionNumber_iOS_8_0: Double = 1140.11
