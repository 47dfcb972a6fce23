import SourceAdapter

/// Finds the way to build one subject that does best in trial builds. One thing is varied at a time, and each gain is kept.
struct PlanSearch {
  /// The likeliest way is good enough once it reaches this share of its own touch statements.
  private static let sufficientShare: Double = 0.7
  /// A less likely way has to reach this share more, so that chance does not decide.
  private static let leastGain: Double = 0.1

  private(set) var best: Candidate
  /// A way with content that could not be built because of a gap.
  private var barredByGap: Candidate?
  private let play: (Candidate) throws -> Candidate

  /// `rivals` is not empty, and likeliest first.
  init(rivals: [Candidate], play: @escaping (Candidate) throws -> Candidate) throws {
    best = rivals[0]
    self.play = play
    let setUp = best.plan.setUp
    guard best.sourceClass.kind != .recognizer || setUp.placements.count > 1 else { return }
    best = try play(best)
    let likeliest = best
    try varyPlacement(among: rivals)
    for extra in setUp.extras.indices { try attempt(best) { $0.extras.append(extra) } }
    // With content, another placement may come to life. Some subjects need all of their content at once.
    if best.touched.isEmpty, !setUp.extras.isEmpty {
      try varyPlacement(among: rivals, extras: Array(setUp.extras.indices))
    } else if !best.choice.extras.isEmpty {
      try varyPlacement(among: [best])
    }
    if [.view, .control, .swiftui].contains(best.sourceClass.kind) {
      for shape in PlanChoice.Shape.allCases.dropFirst() { try attempt(best) { $0.shape = shape } }
    }
    // If it only dies while it is empty, no app leaves it so. What keeps its content from it is then what to report.
    if let barredByGap, !best.responds, best.isBroken { best = barredByGap }
    // The same goes for what keeps it from its likeliest place, if it does nothing in any other.
    if likeliest.isBarredByGap, !best.responds { best = likeliest }
  }

  private mutating func varyPlacement(among rivals: [Candidate], extras: [Int]? = nil) throws {
    let tried = best.summary
    for rival in rivals {
      for placement in rival.plan.setUp.placements.indices {
        var changed = rival
        changed.choice = PlanChoice(
          placement: placement, extras: extras ?? best.choice.extras, shape: best.choice.shape,
          leftOut: best.choice.leftOut)
        if changed.summary != tried || changed.choice.placement != best.choice.placement {
          try attempt(changed) { _ in }
        }
      }
    }
  }

  private mutating func attempt(_ start: Candidate, changing change: (inout PlanChoice) -> Void) throws {
    guard !isSufficient else { return }
    var changed = start
    change(&changed.choice)
    changed = try play(changed)
    if changed.isBarredByGap, !changed.choice.extras.isEmpty {
      barredByGap = barredByGap ?? changed
    }
    if isBetter(changed) { best = changed }
  }

  private var isSufficient: Bool {
    let owners = Set(best.touched.map(\.owner))
    let own = best.library.source.map.statements.enumerated().filter {
      $1.isTouchCode && owners.contains($1.owner)
    }
    let reached = own.count { best.trial?.reached.contains($0.offset) == true }
    return best.responds && !best.isBroken && !owners.isEmpty
      && Double(reached) >= Self.sufficientShare * Double(own.count)
  }

  private func isBetter(_ other: Candidate) -> Bool {
    guard let trial = other.trial, trial.refusal == nil else { return false }
    guard let earlier = best.trial, earlier.refusal == nil else { return true }
    let before = best.touchedNumbers
    // A guess that brings deaths with it is more likely wrong than the subject is.
    guard before.isEmpty || earlier.deaths > 0 || trial.deaths == 0 else { return false }
    if other.responds != best.responds, trial.deaths == earlier.deaths { return other.responds }
    let gained = other.touchedNumbers.subtracting(earlier.reached).count
    let lost = before.subtracting(trial.reached).count
    let isFilled = other.choice.extras.count > best.choice.extras.count
    if best.isBroken, !other.isBroken, isFilled, other.responds, lost == 0 { return true }
    return Double(gained - lost) > Self.leastGain * Double(before.count)
  }
}

extension Candidate {
  /// Whether it dies so readily that an app would not build it this way, if there is another.
  var isBroken: Bool { trial.map { $0.diesOften || $0.deaths > 0 && !responds } == true }
}
