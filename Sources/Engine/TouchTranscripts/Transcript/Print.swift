/// A line that the subject printed.
package struct Print: Codable, Sendable {
  /// The index of the last event so far, or -1 before the first.
  package let event: Int
  /// On the trace's clock.
  package let time: Double
  package let text: String
}

extension Transcript {
  /// A subject may print without end.
  private static let mostPrints: Int = 2000

  package mutating func addPrints(_ text: String?, event: Int, time: Double) {
    for line in text?.split(whereSeparator: \.isNewline) ?? [] where prints.count <= Self.mostPrints {
      let isLast = prints.count == Self.mostPrints
      prints.append(Print(event: event, time: time, text: isLast ? "(the rest is left out)" : String(line)))
    }
  }
}
