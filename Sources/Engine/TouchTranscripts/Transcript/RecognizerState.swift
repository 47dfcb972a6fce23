/// The states of a gesture recognizer.
public enum RecognizerState: UInt8, CaseIterable, Codable, Sendable {
  case possible, began, changed, ended, cancelled, failed

  /// Whether a continuous gesture is under way.
  public var isActive: Bool { self == .began || self == .changed }

  /// Whether the attempt is over, and waits for its reset.
  package var isTerminal: Bool { self != .possible && !isActive }

  package var name: String {
    ["possible", "began", "changed", "ended", "cancelled", "failed"][Int(rawValue)]
  }
}
