/// The states of a gesture recognizer, as UIKit has them.
public enum RecognizerState: UInt8, CaseIterable, Codable, Sendable {
  case possible, began, changed, ended, cancelled, failed

  public var isActive: Bool { self == .began || self == .changed }
  public var isTerminal: Bool { self != .possible && !isActive }

  package var name: String {
    ["possible", "began", "changed", "ended", "cancelled", "failed"][Int(rawValue)]
  }
}
