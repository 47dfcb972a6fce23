import TouchSearch
import TouchTraces

extension Tally {
  /// Characters in the longest bar.
  private static let width: Int = 20

  /// A bar for each gesture, as long as its runs and solid for those recognized, in two columns.
  var chart: [String] {
    let gestures = gestures
    let most = gestures.map(\.tally.total.runs).max() ?? 0
    guard most > 0 else { return [] }
    let cells = gestures.map { name, tally in
      // A count that is not zero always shows.
      func length(_ count: Int) -> Int { count == 0 ? 0 : max(1, (count * Self.width + most / 2) / most) }
      let solid = length(tally.total.recognized)
      let whole = length(tally.total.runs)
      let bar = String(repeating: "█", count: solid) + String(repeating: "░", count: whole - solid)
      return [name, bar, "\(tally.total.recognized.grouped)/\(tally.total.runs.grouped)"]
    }
    let half = (cells.count + 1) / 2
    let rows = (0..<half).map { cells[$0] + (half + $0 < cells.count ? [""] + cells[half + $0] : []) }
    return ["  recognized (█) of generated (░):"] + columns(rows, indent: "  ")
  }
}
