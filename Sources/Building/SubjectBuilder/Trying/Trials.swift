import HostSystem
import SourceAdapter

/// Plays trial builds, and remembers what came of them.
///
/// A trial build of the very same library is not played again. The way that won is kept by its class, so that a
/// replay builds the subject as the search did, even after an edit.
@MainActor
struct Trials {
  /// A way that won, as Swift, so that it still means the same when the plans' order changes.
  private struct Winner: Codable, Equatable {
    let origin: String
    let placement: String
    let extras: [String]
    let shape: PlanChoice.Shape
    let leftOut: [LeftOut]
  }

  /// Each is one more trial build. Most end as soon as they begin.
  private static let mostRoundsOfLeavingOut: Int = 80

  let player: any TrialPlayer
  let compiler: Compiler
  /// Hears what came of each.
  let remark: (String) -> Void

  func best(among rivals: [Candidate]) throws -> Candidate {
    // A preview and an entry point have none of the other plans' placements or extras.
    let preview = try rivals.first(where: \.plan.isPreview).map {
      try PlanSearch(rivals: [$0], play: tried).best
    }
    let calls = rivals.filter { !$0.plan.isPreview }
    let groups = [calls.filter { !$0.plan.isEntryPoint }, calls.filter(\.plan.isEntryPoint)].filter {
      !$0.isEmpty
    }
    let winners = try groups.map { try PlanSearch(rivals: $0, play: tried).best }
    let lines = rivals[0].sourceClass.handlerLines
    let call =
      winners.dropFirst().first { $0.responds && $0.reach(into: lines) > winners[0].reach(into: lines) }
      ?? winners.first
    // Only a call has spies and options, so it takes the preview's place wherever it does as well.
    let isCallAsGood = call.map { call in
      guard let preview, preview.responds, !preview.isBroken else {
        return preview?.responds != true || call.responds
      }
      return call.responds && !call.isBroken && call.reach(into: lines) >= preview.reach(into: lines)
    }
    let best = (isCallAsGood == true ? call : preview) ?? rivals[0]
    guard best.trial != nil else { return best }
    var renderer = PlanRenderer(best.plan)
    let (setUp, choice) = (best.plan.setUp, best.choice)
    let winner = Winner(
      origin: renderer.origin(), placement: renderer.text(of: setUp.placements[choice.placement]),
      extras: choice.extras.map { renderer.text(of: setUp.extras[$0]) }, shape: choice.shape,
      leftOut: choice.leftOut)
    compiler.cache.write(winner, for: key(ofWinnerFor: best))
    return best
  }

  /// Nil unless one of the rivals still has the way that won last time.
  func lastWinner(among rivals: [Candidate]) -> Candidate? {
    guard let winner = compiler.cache.read(Winner.self, for: key(ofWinnerFor: rivals[0])) else { return nil }
    for var rival in rivals {
      var renderer = PlanRenderer(rival.plan)
      let steps = rival.plan.setUp.extras.map { renderer.text(of: $0) }
      let extras = winner.extras.compactMap(steps.firstIndex)
      guard renderer.origin() == winner.origin, extras.count == winner.extras.count,
        let placement = rival.plan.setUp.placements.map({ renderer.text(of: $0) }).firstIndex(
          of: winner.placement)
      else { continue }
      rival.choice = PlanChoice(
        placement: placement, extras: extras, shape: winner.shape, leftOut: winner.leftOut)
      return rival
    }
    return nil
  }

  private func key(ofWinnerFor candidate: Candidate) -> String {
    compiler.key([
      "winner", candidate.sourceClass.file.path.realPath, candidate.sourceClass.name,
      candidate.distinguishingArguments,
    ])
  }

  /// With its trial build, and without the statements that stop that.
  private func tried(_ candidate: Candidate) throws -> Candidate {
    var tried = candidate
    for _ in 0..<Self.mostRoundsOfLeavingOut {
      tried.trial = try play(tried)
      var next = tried
      guard next.leaveOutWhatStopped() else { break }
      tried = next
    }
    remark("tried \(tried.summary): \(outcome(of: tried))")
    return tried
  }

  private func outcome(of tried: Candidate) -> String {
    guard let trial = tried.trial else { return "" }
    if let refusal = trial.refusal { return "it cannot be built: \(refusal.cause)" }
    let deaths = trial.firstDeath.map { ", \(trial.deaths) died: \($0)" } ?? ""
    return "\(tried.touched.count) touch statements reached, \(trial.recognitions) runs recognized\(deaths)"
  }

  private func play(_ candidate: Candidate) throws -> TrialBuild {
    var renderer = PlanRenderer(candidate.plan)
    let key = compiler.key([
      "trial", candidate.library.path, candidate.sourceClass.name, renderer.origin(), "\(candidate.choice)",
    ])
    do {
      let trial = try compiler.cache.read(TrialBuild.self, for: key) ?? player.play(candidate)
      compiler.cache.write(trial, for: key)
      return trial
    } catch let failure as BuildFailure {
      var trial = TrialBuild()
      trial.refusal = TrialBuild.Refusal(cause: failure.description, isGap: false)
      return trial
    }
  }
}
