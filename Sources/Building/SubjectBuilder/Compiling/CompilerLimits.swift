import Foundation

/// What the compiler may use. Some expressions keep its type checker busy for hours.
enum CompilerLimits {
  static let variable: String = "TOUCHFUZZ_COMPILE_SECONDS"

  /// Of processor time, for one compilation.
  static let seconds: Int =
    ProcessInfo.processInfo.environment[variable].flatMap { Int($0) }.map { min(max(1, $0), mostSeconds) }
    ?? usualSeconds
  static let usualSeconds: Int = 120
  /// For all the compilations that one build takes.
  static var secondsInAll: Int { 5 * seconds }
  static let gigabytes: Int = 4

  /// A day.
  private static let mostSeconds: Int = 86_400
}
