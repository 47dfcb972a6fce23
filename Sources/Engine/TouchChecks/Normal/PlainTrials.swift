import TouchGenerators
import TouchTranscripts

/// The plain gestures that the checks ask to see before they judge a subject.
///
/// They have a seed of their own, so a saved failure is judged by the same normal behaviour whenever it is replayed.
package enum PlainTrials {
  /// For each layout.
  private static let count: Int = 240
  private static let seed: UInt64 = 0
  private static let kinds: [GestureKind] = GestureKind.all.filter {
    ["rotation", "twist", "line", "circle"].contains($0.name)
  }
  /// The lengths that rows of aimed gestures have in turn. A later stop of a sheet takes several to reach.
  private static let rowLengths: [Int] = [1, 1, 2, 3, 5]
  /// One aimed plain run in so many has several fingers.
  private static let periodOfSeveralFingers: Int = 4
  /// One in so many starts from a resting place, if the scouts have found any.
  private static let periodOfRestingPlaces: Int = 7

  /// `targetMaps` has one for each layout, or none if gestures are not aimed.
  package static func count(with targetMaps: [TargetMap]) -> Int { count * max(1, targetMaps.count) }

  package static func trial(_ plainRun: Int, on stage: Stage, with targetMaps: [TargetMap]) throws -> Trial {
    let choices = Choices(seed: seed, run: plainRun, stage: stage)
    guard !targetMaps.isEmpty else {
      return Trial(
        trace: try Scenario(kinds[plainRun % kinds.count].generator().draw(choices), choices).trace)
    }
    // The layouts take turns, so that each has some plain runs if they are cut short.
    let (turn, layout) = plainRun.quotientAndRemainder(dividingBy: targetMaps.count)
    let places = targetMaps[layout].restingPlaces
    let (round, slot) = turn.quotientAndRemainder(dividingBy: periodOfRestingPlaces)
    let place = slot == periodOfRestingPlaces - 1 && !places.isEmpty ? places[round % places.count] : nil
    let targetMap = (place?.targetMap ?? targetMaps[layout]).keeping(
      severalFingers: turn.isMultiple(of: periodOfSeveralFingers))
    let row = try Scenario(row: rowLengths[turn % rowLengths.count], at: targetMap, choices).trace
    var trial = Trial(trace: place?.leading(to: row) ?? row)
    trial.conditions.layout = layout
    return trial
  }
}
