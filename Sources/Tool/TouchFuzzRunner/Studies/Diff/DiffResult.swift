import TouchChecks
import TouchSearch
import TouchTranscripts

/// What differs between two versions of one subject.
package struct DiffResult: SubjectResult {
  package enum Presence: String, Sendable {
    case inBoth = "both"
    case added
    case removed
  }

  /// The runs that one row sums up.
  package enum Group: Hashable, Comparable, Sendable {
    case plain(GestureLabel)
    case hostile

    package var name: String { if case .plain(let label) = self { label.name } else { "hostile" } }
  }

  package struct Row: Sendable {
    package let group: Group
    package fileprivate(set) var runs: [RunSummary] = []

    package var changed: Int { runs.count(where: \.earlier.differs) }
    package var lost: Int { runs.count(where: \.isLost) }
    package var gained: Int { runs.count(where: \.isGained) }

    /// Where the lost lie among those that were recognized.
    package var lostCluster: Cluster? {
      Cluster(runs.filter(\.earlier.wasRecognized).map { ($0.features, $0.isLost) })
    }

    /// Where the gained lie among those that were not recognized.
    package var gainedCluster: Cluster? {
      Cluster(runs.filter { !$0.earlier.wasRecognized }.map { ($0.features, $0.isGained) })
    }

    /// In seconds, over the runs that both versions recognize, in order.
    package var delays: [Double] {
      runs.filter { $0.earlier.wasRecognized && $0.isRecognized }.map(\.earlier.delay).sorted()
    }
  }

  package var presence: Presence
  /// In the order of their groups.
  package var rows: [Row] = []
  /// Each kind of change, with its smallest example.
  package var examples: [Example] = []
  package var tally: Tally = Tally()
  package var notes: [Note] = []

  package var shortfall: Shortfall?
  /// Of the new version.
  package var reach: Reach?
  package var oldReach: Reach?
  /// Of the new version's own search. The other tally has only the runs that were compared.
  var tallyOfSearch: Tally?
  /// Whether some run of either version was spoilt.
  package internal(set) var hasSpoiltRuns: Bool = false
  /// Touch code that is new or changed, and that no run reached.
  package var unreachedChanges: [Location] = []

  package init(presence: Presence = .inBoth) { self.presence = presence }

  package var isUnchanged: Bool { presence == .inBoth && examples.isEmpty }
  package var isObjectionable: Bool { !isUnchanged }
  package var checks: [CheckID] { [] }
  package var tallyOfGaps: Tally { tallyOfSearch ?? tally }

  /// A diff holds nothing against a subject but that it changed.
  package var failures: [Failure] {
    get { [] }
    set {}
  }

  mutating func add(_ run: RunSummary, to group: Group) {
    tally.add(run)
    let index = rows.firstIndex { $0.group >= group } ?? rows.count
    if index == rows.count || rows[index].group != group { rows.insert(Row(group: group), at: index) }
    rows[index].runs.append(run)
  }

  /// What a user sees comes first: where things come to rest, and which calls are made. A property's rest is not seen,
  /// and a change that needs an app call or many touches mostly follows from one that does not.
  mutating func sortExamples() {
    let hasSimpleChange = examples.contains { !$0.kind.isOfFinding && !$0.isIntricateChange }
    func key(_ example: Example) -> (Int, Int, Int, Int, Int, Kind) {
      let needs =
        2 * example.trial.conditions.appCalls.count + (example.isIntricateChange && hasSimpleChange ? 1 : 0)
      let lastRank = Kind.behavior(.actions).rank
      let rank =
        switch example.prominence {
        case Output.sideEffectProminence: lastRank + 1
        case Output.unseenProminence where example.kind.rank == 0: lastRank - 1
        default: example.kind.rank
        }
      return (
        needs, rank, example.boundary == nil ? 1 : 0, example.prominence, example.trial.trace.events.count,
        example.kind
      )
    }
    examples.sort { key($0) < key($1) }
  }

  @MainActor
  mutating func saveExamples(to store: FailureStore?) {
    for (index, example) in examples.enumerated() {
      examples[index].file = store?.save(example.trial, header: example.header, pair: example.pair)
    }
  }
}

extension RunSummary {
  fileprivate var isLost: Bool { earlier.differs && earlier.wasRecognized && !isRecognized }
  fileprivate var isGained: Bool { earlier.differs && !earlier.wasRecognized && isRecognized }
}

extension [Double] {
  /// Of values in order, the one that `share` of them do not exceed. Zero if there are none.
  package func quantile(_ share: Double) -> Double {
    isEmpty ? 0 : self[Swift.min(count - 1, Int(Double(count) * share))]
  }
}
