// swift-format-ignore-file: AlwaysUseLowerCamelCase

// Nothing is logged.

public enum OSLogType: UInt8, Sendable { case `default`, info, debug, error, fault }
public enum OSLogPrivacy: Int, Sendable { case auto, `public`, `private`, sensitive }
public enum OSSignpostType: Int, Sendable { case event, begin, end }

public final class OSLog: Sendable {
  public static let `default`: OSLog = OSLog(subsystem: "", category: "")
  public static let disabled: OSLog = OSLog(subsystem: "", category: "")

  public init(subsystem: String, category: String) {}

  public func isEnabled(type: OSLogType) -> Bool { false }
}

public func os_log(
  _ message: StaticString, log: OSLog = .default, type: OSLogType = .default, _ arguments: Any...
) {}
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: OSLogMessage, _ arguments: Any...) {}
public func os_log(_ message: OSLogMessage) {}
public func os_signpost(_ type: OSSignpostType, log: OSLog, name: StaticString) {}

public struct OSLogFloatFormatting: Sendable {
  public static let fixed: Self = Self()

  public static func fixed(precision: Int) -> Self { .fixed }
}

public struct OSLogMessage: ExpressibleByStringInterpolation {
  public struct StringInterpolation: StringInterpolationProtocol {
    public init(literalCapacity: Int, interpolationCount: Int) {}

    public func appendLiteral(_ literal: String) {}

    public func appendInterpolation<Value>(
      _ value: @autoclosure () -> Value, format: OSLogFloatFormatting = .fixed, privacy: OSLogPrivacy = .auto
    ) {}
  }

  public init(stringLiteral: String) {}
  public init(stringInterpolation: StringInterpolation) {}
}

public struct Logger: Sendable {
  public init(_ log: OSLog = .default) {}
  public init(subsystem: String, category: String) {}

  public func log(level: OSLogType = .default, _ message: OSLogMessage) {}
  public func trace(_ message: OSLogMessage) {}
  public func debug(_ message: OSLogMessage) {}
  public func info(_ message: OSLogMessage) {}
  public func notice(_ message: OSLogMessage) {}
  public func warning(_ message: OSLogMessage) {}
  public func error(_ message: OSLogMessage) {}
  public func critical(_ message: OSLogMessage) {}
  public func fault(_ message: OSLogMessage) {}
}
