import TouchTranscripts

/// A rule that a subject must keep.
public struct Check: Sendable {
  package typealias Judge = @MainActor (inout CheckContext) throws -> Void

  /// The controls that a check asks for. The search decides in which runs it gets them.
  package struct Demand: Sendable {
    /// The check is worth its cost in one run of so many.
    package var period: Int
    /// The same in another situation than the default, which has far fewer runs.
    package var periodInSituation: Int
    /// The most controls that it may need to judge one run.
    package var controls: Int
    /// Whether it holds runs to the subject's normal behaviour, so that the plain runs have to be played first.
    package var needsNormalBehavior: Bool
    /// What the run that it judges has to note.
    package var attention: Attention

    package init(
      period: Int = 1, periodInSituation: Int? = nil, controls: Int, needsNormalBehavior: Bool = false,
      attention: Attention = []
    ) {
      self.period = period
      self.periodInSituation = periodInSituation ?? period
      self.controls = controls
      self.needsNormalBehavior = needsNormalBehavior
      self.attention = attention
    }

    package static var nothing: Demand { Demand(controls: 0) }
  }

  package enum Nature: Sendable {
    /// It judges how a run ended, and so is the only kind that can judge a run in which the subject died.
    case ending
    case invariant
    /// It compares two runs.
    case relation
    /// It calls a user's own code, which may trap or hang as a subject may.
    case own
  }

  package let key: CheckID
  package let summary: String
  package let nature: Nature
  /// What has to happen for the check to test anything.
  package let needs: Evidence
  package let demand: Demand
  /// The names of those that its suspects have to get past.
  package let exemptions: [String]
  package let judge: Judge

  package init(
    _ key: CheckID, summary: String, nature: Nature = .invariant, needs: Evidence = [],
    demand: Demand = .nothing, exemptions: [String] = [], judge: @escaping Judge
  ) {
    self.key = key
    self.summary = summary
    self.nature = nature
    self.needs = needs
    self.demand = demand
    self.exemptions = exemptions
    self.judge = judge
  }

  /// Whether it can tell what an app call does from what a finger does. The others pass over a run that has one.
  package var judgesAppCalls: Bool {
    nature == .ending || nature == .own || [.nonFinite, .stranded, .restless, .stateLeak].contains(key)
  }

  /// The check's name, as `--only` and `--skip` take it.
  public var id: String { key.rawValue }

  /// Every check that comes with TouchFuzz, in the order in which they judge a run.
  public static let builtIn: [Check] = [
    .crash, .hang, .illegalTransition, .stuck, .cancelIgnored, .nonFinite, .lateTimer, .starvation,
    .failureCycle, .fingerJump, .outputJump, .staleVelocity, .stranded, .unbalanced, .restless, .creep,
    .againstFinger, .unreachable, .swallowed, .nondeterministic, .stateLeak, .deadEnd, .crossTalk,
    .rateDependent, .orderDependent, .noiseDependent, .frameDependent,
  ]
}

extension Check {
  /// A check of your own. `judge` says what is wrong with a run, or gives nil. Its findings point at the line
  /// that declares it, and have the function that declares it as theirs.
  public init(
    _ id: String, severity: Severity = .error, advice: String = "", file: String = #filePath,
    line: Int = #line, function: String = #function, judge: @escaping @MainActor (Playback) -> String?
  ) {
    let site = Site(
      type: "", function: String(function.prefix { $0 != "(" }), location: Location(file: file, line: line))
    self.init(CheckID(id), summary: advice, nature: .own) { context in
      guard let message = judge(context.playback) else { return }
      context.report(.own(isError: severity == .error, advice: advice), at: site, message)
    }
  }
}
