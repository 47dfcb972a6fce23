import Instrumentation
import TouchGenerators
import TouchTranscripts

/// The scenarios that a guided search builds on. Each is the smallest yet seen to reach some feature.
package struct Corpus {
  package struct Entry {
    package let id: Int
    package let situation: Situation
    package let tree: ChoiceTree
    package let values: [Double]
    let features: [Feature]
  }

  /// Whichever holds the latest discovery comes first.
  package private(set) var entries: [Entry] = []
  /// For each feature, the entry that holds it, and the one that discovered it.
  private var claims: [Feature: (holder: Int, discoverer: Int)] = [:]
  private var nextID: Int = 0

  package init() {}

  /// Adds what `choices` drew. It takes over the features that it `gained`, and an entry left with none goes.
  package mutating func add(
    _ choices: Choices, in situation: Situation = .default, features: [Feature], gained: [Feature]
  ) {
    entries.append(
      Entry(
        id: nextID, situation: situation, tree: ChoiceTree(choices), values: choices.recorded.map(\.value),
        features: features))
    for feature in gained { claims[feature] = (nextID, claims[feature]?.discoverer ?? nextID) }
    nextID += 1
    let latest = Dictionary(claims.values.lazy.map { ($0.holder, $0.discoverer) }, uniquingKeysWith: max)
    entries.removeAll { latest[$0.id] == nil }
    entries.sort { (latest[$0.id, default: 0], $0.id) > (latest[$1.id, default: 0], $1.id) }
  }

  /// The entry of rank n is picked about 1/n as often as the first, since new ground lies beside new ground.
  package func pick(from stream: RandomStream) -> Entry {
    let rank = Distribution.logUniform.sample(low: 1, high: Double(entries.count + 1), from: stream)
    return entries[min(Int(rank), entries.count) - 1]
  }

  /// A few entries that reach every feature between them.
  package var cover: [Entry] {
    var chosen = [Entry]()
    var missing = Set(claims.keys)
    var candidates = entries.map { (entry: $0, gain: $0.features.count) }
    while let index = candidates.indices.max(by: { candidates[$0].gain < candidates[$1].gain }),
      candidates[index].gain > 0
    {
      // Gains only fall, so the best one that is still true is the best of all.
      let gain = candidates[index].entry.features.count(where: missing.contains)
      if gain == candidates[index].gain {
        chosen.append(candidates[index].entry)
        missing.subtract(candidates[index].entry.features)
      }
      candidates[index].gain = gain
    }
    return chosen
  }
}
