import TouchFuzz

extension Double {
  /// A share, as "97.5%".
  package var percent: String { (self * 100).text(decimals: 1) + "%" }
}

extension Rate {
  /// Such as "91% of 400 circle gestures (99.9% interval 85.4% to 95%)".
  package var summary: String {
    "\(share.percent) of \(runs.counting(gesture + " gesture")) (\(confidence.percent) interval \(intervalText))"
  }

  fileprivate var intervalText: String { "\(interval.lowerBound.percent) to \(interval.upperBound.percent)" }
}

extension [Rate] {
  var table: [String] {
    guard let first else { return [] }
    let rows = map { [$0.gesture, $0.share.percent, $0.intervalText, $0.runs.grouped, $0.remark ?? ""] }
    return columns(
      [["gesture", "recognized", "\(first.confidence.percent) interval", "runs"]] + rows, indent: "  ")
  }
}
