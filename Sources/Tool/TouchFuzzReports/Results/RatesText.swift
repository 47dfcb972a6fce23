import TouchFuzzRunner
import TouchTraces

extension RatesResult: Presentable {
  package var table: [String] {
    guard let first = rates.first else { return [] }
    let heading = ["gesture", "recognized", "\(first.confidence.percent) interval", "runs"]
    let rows = rates.map {
      [$0.gesture, $0.share.percent, $0.intervalText, $0.runs.grouped, $0.remark ?? ""]
    }
    return columns([heading] + rows, indent: "  ")
  }

  package func encode(into subject: inout EncodedSubject) { subject.rates = rates.map(EncodedRate.init) }
}

extension Rate {
  /// Such as "91% of 400 circle gestures (99.9% interval 85.4% to 95%)".
  package var summary: String {
    "\(share.percent) of \(runs.counting(gesture + " gesture")) (\(confidence.percent) interval \(intervalText))"
  }

  fileprivate var intervalText: String { "\(interval.lowerBound.percent) to \(interval.upperBound.percent)" }
}
