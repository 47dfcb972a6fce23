import SourceAdapter

/// The candidates that are tested: for each holder of touch code, the one that a user would instantiate.
struct SubjectSelection {
  /// A candidate stands for a holder if it reaches this share of what the best one reaches in its handlers.
  private static let leastShare: Double = 0.6

  private(set) var chosen: [Candidate] = []
  /// The holders that no candidate stands for.
  private(set) var leftOver: [SourceClass] = []

  init(holders: [SourceClass], candidates: [Candidate]) {
    var classes = holders.filter { $0.kind == .recognizer }
    // An owner or a subclass that has to be tested anyway may stand for what it holds.
    let others = holders.filter { $0.kind != .recognizer }
    for holder in others.sorted(by: { Self.rank(of: $0, among: others) > Self.rank(of: $1, among: others) }) {
      let lines = holder.handlerLines
      let reaching = candidates.filter { $0.reach(into: lines) > 0 }
      let responding = reaching.filter(\.responds)
      // What a subclass overrides does nothing by itself.
      if responding.isEmpty, classes.contains(where: { $0.descends(from: holder) }) { continue }
      // A library's insides count on what their owner does, however much of them runs without it.
      let owners =
        holder.isPublic
        ? [] : holder.bearers.filter { $0.isPublic && responding.map(\.sourceClass).contains($0) }
      if owners.contains(where: classes.contains) { continue }
      // A helper without its owner would do what it does in no app. It is the owner's gap that has to be closed.
      if owners.isEmpty, holder.kind == .helper, !holder.isPublic,
        let owner = candidates.first(where: {
          $0.isBarredByGap && $0.sourceClass.isPublic && holder.owners.contains($0.sourceClass)
        })
      {
        classes.append(owner.sourceClass)
        continue
      }
      let field =
        [responding.filter { owners.contains($0.sourceClass) }, responding].first { !$0.isEmpty } ?? reaching
      let most = field.map { $0.reach(into: lines) }.max() ?? 0
      let able = field.filter {
        most > 0 && Double($0.reach(into: lines)) >= Self.leastShare * Double(most)
      }
      .map(\.sourceClass)
      if able.contains(where: classes.contains) { continue }
      let bearers = holder.bearers.filter(able.contains)
      classes.append(Self.preferred(among: bearers.isEmpty ? able : bearers, for: holder) ?? holder)
    }
    chosen = candidates.filter { classes.contains($0.sourceClass) }
    // What a public owner does about a touch, as a stack does about its card's, is only tested in the owner.
    for owner in candidates
    where owner.sourceClass.isPublic && owner.responds && !classes.contains(owner.sourceClass) {
      let isOwner = chosen.contains {
        owner.sourceClass.makes($0.sourceClass) || $0.sourceClass.owners.contains(owner.sourceClass)
      }
      let lines = owner.sourceClass.lines
      if isOwner, owner.reach(into: lines) > 0, !reaches(lines) { chosen.append(owner) }
    }
    leftOver = holders.filter { holder in
      !chosen.contains { $0.sourceClass == holder } && !reaches(holder.handlerLines)
        && !chosen.contains { $0.sourceClass.descends(from: holder) }
    }
  }

  /// Whether some subject runs a statement on these lines.
  func reaches(_ lines: [String: [ClosedRange<Int>]]) -> Bool {
    chosen.contains { $0.reach(into: lines) > 0 }
  }

  private static func rank(of holder: SourceClass, among holders: [SourceClass]) -> Int {
    holders.count { holder.makes($0) || holder.descends(from: $0) }
  }

  /// The nearest that is public. Otherwise the nearest owner.
  private static func preferred(among bearers: [SourceClass], for holder: SourceClass) -> SourceClass? {
    bearers.first(where: \.isPublic) ?? bearers.first { $0 != holder && !$0.descends(from: holder) }
      ?? bearers.first
  }
}
