public struct NSKeyValueObservingOptions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let new: Self = Self(rawValue: 1)
  public static let old: Self = Self(rawValue: 2)
  public static let initial: Self = Self(rawValue: 4)
}

public enum NSKeyValueChange: UInt, Sendable {
  case setting = 1
  case insertion, removal, replacement
}

public enum NSKeyValueChangeKey: String, Sendable {
  case kindKey = "kind"
  case newKey = "new"
  case oldKey = "old"
  case indexesKey = "indexes"
  case notificationIsPriorKey = "notificationIsPrior"
}

public struct NSKeyValueObservedChange<Value> {
  public let kind: NSKeyValueChange = .setting
  public let isPrior: Bool = false
  public let newValue: Value?
  public let oldValue: Value?
}

/// Keeps an observation going until it is invalidated or released.
public final class NSKeyValueObservation: NSObject {
  var isValid: Bool = true

  public func invalidate() { isValid = false }
}
