import Foundation
import TouchSearch
import TouchTraces

/// A range of size, speed, duration or heading that holds the marked gestures and few of the others.
package struct Cluster {
  /// Such as "under 52 pt".
  package let range: String
  /// Whether it holds every one that is marked, and not only most.
  package let isComplete: Bool

  /// The share of the marked that a range must hold.
  private static let most: Double = 0.9
  /// The largest share of the others that it may hold.
  private static let few: Double = 0.6
  /// With fewer marked, or fewer others, any range would fit them by chance.
  static let fewest: Int = 8
  /// The most that the chance may be that marks put at random would fall so. It is small, since many ranges are tried.
  private static let mostChance: Double = 1e-4

  package var quantifier: String { isComplete ? "all" : "most" }

  /// Nil if the marked lie anywhere.
  package init?(_ samples: [(features: Features, isMarked: Bool)]) {
    let marked = samples.filter(\.isMarked).map(\.features)
    let others = samples.filter { !$0.isMarked }.map(\.features)
    guard min(marked.count, others.count) >= Self.fewest else { return nil }
    var candidates: [(range: String, holds: (Features) -> Bool)] = []
    for (measure, text) in [
      (\Features.size, { "\($0) pt" }), (\Features.speed, { "\($0) pt/s" }),
      (\Features.duration, { "\($0) ms long" }),
    ]
      as [(KeyPath<Features, Double>, (String) -> String)]
    {
      let values = marked.map { $0[keyPath: measure] }.sorted()
      guard values.allSatisfy(\.isFinite) else { continue }
      for spared in [0, Int(Double(values.count) * (1 - Self.most) / 2)] {
        let low = values[spared].rounded(.down)
        let high = values[values.count - 1 - spared].rounded(.down) + 1
        candidates += [
          ("under " + text(high.exactText), { $0[keyPath: measure] < high }),
          ("over " + text(low.exactText), { $0[keyPath: measure] >= low }),
          (
            "between \(low.exactText) and " + text(high.exactText),
            { $0[keyPath: measure] >= low && $0[keyPath: measure] < high }
          ),
        ]
      }
    }
    let headings = Features.Heading.allCases
    for (index, heading) in headings.enumerated() {
      candidates.append(("\(heading)", { $0.heading == heading }))
      candidates.append(("not \(heading)", { $0.heading != nil && $0.heading != heading }))
      for other in headings[(index + 1)...] {
        candidates.append(("\(heading) or \(other)", { $0.heading == heading || $0.heading == other }))
      }
    }
    func share(of group: [Features], _ holds: (Features) -> Bool) -> Double {
      Double(group.count(where: holds)) / Double(group.count)
    }
    // A range with one end, or one that holds them all, reads better, and wins unless another is clearly tighter.
    let scored = candidates.map {
      (range: $0.range, held: share(of: marked, $0.holds), strays: share(of: others, $0.holds))
    }
    func cost(_ range: String, _ held: Double, _ strays: Double) -> Double {
      strays + (held < 1 ? 0.1 : 0) + (range.hasPrefix("between") ? 0.1 : 0)
    }
    func isNoChance(_ held: Double, _ strays: Double) -> Bool {
      let inside = (marked: held * Double(marked.count), others: strays * Double(others.count))
      let chance =
        logChoose(Double(marked.count), inside.marked) + logChoose(Double(others.count), inside.others)
        - logChoose(Double(samples.count), inside.marked + inside.others)
      return chance < log(Self.mostChance)
    }
    guard
      let best = scored.filter({
        $0.held >= Self.most && $0.strays <= Self.few && isNoChance($0.held, $0.strays)
      }).min(by: {
        cost($0.0, $0.1, $0.2) < cost($1.0, $1.1, $1.2)
      })
    else { return nil }
    range = best.range
    isComplete = best.held == 1
  }
}

/// The logarithm of the number of ways to choose `part` of `whole`.
private func logChoose(_ whole: Double, _ part: Double) -> Double {
  lgamma(whole + 1) - lgamma(part + 1) - lgamma(whole - part + 1)
}
