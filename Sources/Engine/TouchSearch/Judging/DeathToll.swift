import TouchTranscripts

/// Each death costs a new process, each hang a wait, and each failed expectation a description of its values.
/// So a subject that fails on most runs is cut short, and so is one whose runs would take hours.
package struct DeathToll {
  package struct Limits: Sendable {
    package let crashes: Int
    package let hangs: Int
    /// Runs that went past a limit, each of which may take seconds.
    package let cutShort: Int
    /// Processor seconds that the runs may take beyond `RunLimits.secondsOnAverage` each.
    let spareSeconds: Double
    let failedExpectations: Int = 10
    /// Spoilt runs that are enough if nine runs in ten are spoilt. Otherwise as many as crashes are allowed.
    let hopelesslySpoilt: Int = 200

    package static let ofSearch: Limits = Limits(crashes: 1000, hangs: 200, cutShort: 10, spareSeconds: 30)
    /// The search that follows the plain runs will find those deaths again.
    static let ofPlainRuns: Limits = Limits(crashes: 60, hangs: 10, cutShort: 2, spareSeconds: 5)
    /// For the runs that try other situations, in some of which every touch may crash.
    static let ofSituations: Limits = Limits(crashes: 3000, hangs: 100, cutShort: 3, spareSeconds: 10)
    /// For the few runs that decide how a subject is built and played.
    package static let ofFirstLook: Limits = Limits(crashes: 60, hangs: 1, cutShort: 1, spareSeconds: 5)
  }

  private let limits: Limits
  private var crashes: Int = 0
  private var hangs: Int = 0
  private var spoilt: Int = 0
  private var cutShort: Int = 0
  private var runs: Int = 0
  private var processorSeconds: Double = 0
  private var failedExpectations: Int = 0

  package init(limits: Limits = .ofSearch) { self.limits = limits }

  /// `.finished` for as long as the search may go on.
  package var stop: StopReason {
    if hangs >= limits.hangs { return .tooManyHangs }
    if cutShort >= limits.cutShort { return .tooManyCutShort }
    if processorSeconds > limits.spareSeconds + RunLimits.secondsOnAverage * Double(runs) { return .tooSlow }
    if crashes >= limits.crashes { return .tooManyCrashes }
    if spoilt >= limits.crashes || spoilt >= limits.hopelesslySpoilt && 10 * spoilt >= 9 * runs {
      return .tooManySpoilt
    }
    return failedExpectations >= limits.failedExpectations ? .propertyFailed : .finished
  }

  package mutating func add(_ run: RunSummary) -> StopReason {
    runs += 1
    processorSeconds += run.processorSeconds
    if run.fate == .spoilt { spoilt += 1 }
    if run.fate == .cutShort { cutShort += 1 }
    if run.fate == .crashed { crashes += 1 }
    if run.fate == .hung { hangs += 1 }
    if run.evidence.contains(.failedExpectation) { failedExpectations += 1 }
    return stop
  }
}

/// Why a search ended.
package enum StopReason: String, Sendable {
  case finished
  case tooManyCrashes = "too-many-crashes"
  case tooManyHangs = "too-many-hangs"
  case tooManySpoilt = "too-many-spoilt"
  case tooManyCutShort = "too-many-cut-short"
  case tooSlow = "too-slow"
  case propertyFailed = "property-failed"
  case interrupted
}
