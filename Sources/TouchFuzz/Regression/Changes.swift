/// What differs between two versions of one subject.
package struct Changes: Sendable {
  package enum Presence: String, Sendable {
    case inBoth = "both"
    case added
    case removed
  }

  /// What came of one kind of gesture.
  package struct Row: Sendable {
    package struct Sample: Sendable {
      package var features: Features
      package var wasRecognized: Bool
      package var isRecognized: Bool
      package var isChanged: Bool
      /// Seconds by which recognition now comes later.
      package var delay: Double
    }

    package var gesture: String
    package var samples: [Sample] = []

    package var changed: Int { samples.count(where: \.isChanged) }
    package var lost: Int { samples.count { $0.isChanged && $0.wasRecognized && !$0.isRecognized } }
    package var gained: Int { samples.count { $0.isChanged && !$0.wasRecognized && $0.isRecognized } }

    /// Where the lost lie among those that were recognized, or the gained among those that were not.
    package func cluster(ofLost: Bool) -> Cluster? {
      Cluster(
        samples.filter { $0.wasRecognized == ofLost }.map {
          ($0.features, $0.isChanged && $0.isRecognized != ofLost)
        })
    }

    /// Over those that both versions recognize, in order.
    package var delays: [Double] {
      samples.filter { $0.wasRecognized && $0.isRecognized }.map(\.delay).sorted()
    }
  }

  package var presence: Presence = .inBoth
  package var rows: [Row] = []
  /// Each kind of change, with its smallest example.
  package var examples: [(kind: Difference.Kind, failure: Failure)] = []

  /// The row that hostile runs go in.
  package static let hostile: String = "hostile"

  package init(presence: Presence = .inBoth) { self.presence = presence }

  package var isEmpty: Bool { presence == .inBoth && examples.isEmpty }

  mutating func add(_ sample: Row.Sample, to gesture: String) {
    var sample = sample
    if abs(sample.delay) <= Behavior.timePrecision { sample.delay = 0 }
    if !rows.contains(where: { $0.gesture == gesture }) { rows.append(Row(gesture: gesture)) }
    rows[rows.firstIndex { $0.gesture == gesture } ?? 0].samples.append(sample)
  }
}

extension [Double] {
  /// Of values in order, the one that `share` of them do not exceed. Zero if there are none.
  package func quantile(_ share: Double) -> Double {
    isEmpty ? 0 : self[Swift.min(count - 1, Int(Double(count) * share))]
  }
}

extension Difference.Kind {
  /// As JSON, failure files and headlines name it.
  package var name: String {
    switch self {
    case .lost: "no-longer-recognized"
    case .gained: "newly-recognized"
    case .later: "later"
    case .earlier: "earlier"
    case .actions: "actions"
    case .output: "output"
    case .newFinding: "new-finding"
    case .fixedFinding: "fixed-finding"
    }
  }

  package var subject: String {
    switch self {
    case .output(let name), .newFinding(let name), .fixedFinding(let name): name
    default: ""
    }
  }

  /// Differences travel as findings, so that they are isolated and shrunk as findings are.
  init?(_ finding: Finding) {
    let kinds: [Self] = [.lost, .gained, .later, .earlier, .actions, .output(finding.function)]
    guard let kind = kinds.first(where: { $0.name == finding.check }) else { return nil }
    self = kind
  }
}

extension Finding {
  init(_ difference: Difference) {
    self.init(
      check: difference.kind.name, severity: .warning, message: difference.message, advice: "",
      function: difference.kind.subject,
      location: nil, event: nil)
  }
}
