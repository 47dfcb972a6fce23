import Foundation

extension Double {
  /// Beyond this, a number has no decimals worth rounding.
  private static let largestRounded: Double = 1e12

  /// The shortest text that reads back as this very number.
  package var exactText: String { Int(exactly: self).map(String.init) ?? description }

  /// This many seconds, as whole milliseconds.
  package var milliseconds: String { (self * 1000).text(decimals: 0) + " ms" }

  /// The number for a person to read, with at most `decimals` places.
  package func text(decimals: Int) -> String {
    guard abs(self) < Self.largestRounded else { return description }
    let unit = pow(10, Double(decimals))
    return ((self * unit).rounded() / unit).exactText
  }
}

extension Int {
  /// With commas between thousands, whatever the locale.
  package var grouped: String {
    let digits = Array(String(magnitude))
    let groups = stride(from: digits.count, to: 0, by: -3).map { String(digits[Swift.max(0, $0 - 3)..<$0]) }
    return (self < 0 ? "-" : "") + groups.reversed().joined(separator: ",")
  }

  /// "1 error", "2 errors".
  package func counting(_ noun: String) -> String { "\(grouped) \(noun)\(self == 1 ? "" : "s")" }
}
