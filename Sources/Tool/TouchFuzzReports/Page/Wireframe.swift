import TouchChecks
import TouchTraces
import TouchTranscripts

/// The views and layers of a run as outlines, with those that matter picked out.
struct Wireframe {
  /// Points round all that is drawn.
  private static let margin: Double = 14

  /// Not empty.
  let snapshots: [Snapshot]
  /// The boxes that a message names, or else those that moved.
  let highlighted: Set<String>
  /// Where plain gestures leave a view that is stranded.
  let restingPlaces: [Snapshot.Box]
  private let screen: Frame

  /// Nil if the run shows no views.
  init?(_ side: Pair.Side, of exhibit: Exhibit) {
    snapshots = side.transcript.snapshots
    screen = side.trial.trace.device.screen
    guard let first = snapshots.first, snapshots.contains(where: { !$0.boxes.isEmpty }) else { return nil }
    let words = exhibit.message.split(separator: " ")
    let boxes = snapshots.flatMap(\.boxes)
    let named = boxes.filter { box in
      words.contains { $0.hasPrefix(box.name + ".") && !$0.dropFirst(box.name.count + 1).contains(".") }
    }
    highlighted = Set((named.isEmpty ? boxes.filter { !first.boxes.contains($0) } : named).map(\.name))
    restingPlaces = exhibit.restingPlaces?.boxes(from: snapshots[snapshots.count - 1]) ?? []
  }

  /// The screen, and as much beside it as the highlighted boxes need, up to a screen's width.
  var extent: Frame {
    let reach = screen.width
    let corners = (snapshots.flatMap(\.boxes).filter { highlighted.contains($0.name) } + restingPlaces)
      .flatMap(\.corners).map {
        Point(
          x: min(max($0.x, -reach), screen.width + reach),
          y: min(max($0.y, -reach / 2), screen.height + reach / 2))
      }
    let all = Frame(around: corners + [.zero, Point(x: screen.width, y: screen.height)])
    return Frame(
      x: all.x - Self.margin, y: all.y - Self.margin, width: all.width + 2 * Self.margin,
      height: all.height + 2 * Self.margin)
  }
}

extension RestingPlaces {
  /// The view's box at each stop, given where it has come to rest.
  fileprivate func boxes(from rest: Snapshot) -> [Snapshot.Box] {
    guard
      let box = rest.boxes.last(where: {
        output.hasPrefix($0.name + ".") && !output.dropFirst($0.name.count + 1).contains(".")
      })
    else { return [] }
    let trait = output.dropFirst(box.name.count + 1)
    let axis = trait == "x" || trait == "width" ? Point(x: 1, y: 0) : Point(x: 0, y: 1)
    // The corners go clockwise from the top left.
    let moving = trait == "width" ? [1, 2] : trait == "height" ? [2, 3] : [0, 1, 2, 3]
    return distances.map { distance in
      Snapshot.Box(
        name: box.name,
        corners: box.corners.enumerated().map { moving.contains($0) ? $1 + axis * distance : $1 })
    }
  }
}
