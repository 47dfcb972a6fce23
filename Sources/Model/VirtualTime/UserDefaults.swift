import Foundation

/// Foundation's defaults, in memory. Each run has its own, which start with what was set outside any run.
open class UserDefaults: NSObject, @unchecked Sendable {
  /// Values by their domains and keys.
  private typealias Domains = [String: [String: Any]]

  public static let didChangeNotification: Notification.Name = Notification.Name(
    "NSUserDefaultsDidChangeNotification")
  public static let globalDomain: String = "NSGlobalDomain"
  public static let registrationDomain: String = "NSRegistrationDomain"
  public static let argumentDomain: String = "NSArgumentDomain"

  nonisolated(unsafe) private static var domains: Domains = [:]
  /// What each run found as it began, the outermost first.
  nonisolated(unsafe) private static var putAside: [Domains] = []
  private static let ofApp: UserDefaults = UserDefaults()
  /// The app has no bundle identifier here, so any name that no suite has means its own domain.
  private static let appDomain: String = ""

  private let domain: String

  open class var standard: UserDefaults { ofApp }

  public override convenience init() { self.init(domain: Self.appDomain) }

  private init(domain: String) { self.domain = domain }

  public init?(suiteName: String?) {
    guard suiteName != Self.globalDomain else { return nil }
    domain = suiteName ?? Self.appDomain
    if Self.domains[domain] == nil { Self.domains[domain] = [:] }
  }

  package static func beginRun() {
    putAside.append(domains)
    domains = putAside[0]
  }

  package static func endRun() { domains = putAside.removeLast() }

  open func object(forKey key: String) -> Any? {
    let domains = Self.domains
    return domains[domain]?[key] ?? domains[Self.registrationDomain]?[key]
  }

  open func set(_ value: Any?, forKey key: String) {
    Self.domains[domain, default: [:]][key] = value.flatMap { Self.stored($0, forKey: key) }
    NotificationCenter.default.post(name: Self.didChangeNotification, object: self)
  }

  open func set(_ value: Int, forKey key: String) { set(value as Any, forKey: key) }
  open func set(_ value: Float, forKey key: String) { set(value as Any, forKey: key) }
  open func set(_ value: Double, forKey key: String) { set(value as Any, forKey: key) }
  open func set(_ value: Bool, forKey key: String) { set(value as Any, forKey: key) }
  open func set(_ url: URL?, forKey key: String) { set(url?.absoluteString, forKey: key) }
  open func removeObject(forKey key: String) { set(Any?.none, forKey: key) }

  nonisolated public override func value(forKey key: String) -> Any? { object(forKey: key) }
  nonisolated public override func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }

  open func string(forKey key: String) -> String? {
    object(forKey: key) as? String ?? number(forKey: key)?.stringValue
  }

  open func array(forKey key: String) -> [Any]? { object(forKey: key) as? [Any] }
  open func stringArray(forKey key: String) -> [String]? { object(forKey: key) as? [String] }
  open func dictionary(forKey key: String) -> [String: Any]? { object(forKey: key) as? [String: Any] }
  open func data(forKey key: String) -> Data? { object(forKey: key) as? Data }
  open func integer(forKey key: String) -> Int {
    number(forKey: key)?.intValue ?? text(forKey: key).integerValue
  }
  open func float(forKey key: String) -> Float { Float(double(forKey: key)) }
  open func double(forKey key: String) -> Double {
    number(forKey: key)?.doubleValue ?? text(forKey: key).doubleValue
  }
  open func bool(forKey key: String) -> Bool { number(forKey: key)?.boolValue ?? text(forKey: key).boolValue }

  open func url(forKey key: String) -> URL? {
    (object(forKey: key) as? String).flatMap { $0.hasPrefix("/") ? URL(filePath: $0) : URL(string: $0) }
  }

  open func register(defaults: [String: Any]) {
    for (key, value) in defaults {
      Self.domains[Self.registrationDomain, default: [:]][key] = Self.stored(value, forKey: key)
    }
  }

  open func dictionaryRepresentation() -> [String: Any] {
    (Self.domains[Self.registrationDomain] ?? [:]).merging(Self.domains[domain] ?? [:]) { $1 }
  }

  open func persistentDomain(forName name: String) -> [String: Any]? {
    Self.domains[Self.domain(named: name)]
  }
  open func removePersistentDomain(forName name: String) { setPersistentDomain([:], forName: name) }

  open func setPersistentDomain(_ values: [String: Any], forName name: String) {
    Self.domains[Self.domain(named: name)] = values.compactMapValues { Self.stored($0, forKey: name) }
    NotificationCenter.default.post(name: Self.didChangeNotification, object: self)
  }

  @discardableResult
  open func synchronize() -> Bool { true }

  open class func resetStandardUserDefaults() {}

  private static func domain(named name: String) -> String { domains[name] == nil ? appDomain : name }

  private func number(forKey key: String) -> NSNumber? { object(forKey: key) as? NSNumber }
  private func text(forKey key: String) -> NSString { NSString(string: object(forKey: key) as? String ?? "") }

  /// A number becomes an `NSNumber`, so that it can be read as any other kind. Nil for a nil inside an `Any`.
  private static func stored(_ value: Any, forKey key: String) -> Any? {
    let mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional {
      return mirror.children.first.flatMap { stored($0.value, forKey: key) }
    }
    switch value {
    case let text as String: return text
    case is Data, is Date: return value
    case let number as NSNumber: return number
    case let list as [Any]: return list.compactMap { stored($0, forKey: key) }
    case let table as [String: Any]: return table.compactMapValues { stored($0, forKey: key) }
    default:
      fatalError("NSInvalidArgumentException: \(type(of: value)) is no property list, for the key \(key)")
    }
  }
}
