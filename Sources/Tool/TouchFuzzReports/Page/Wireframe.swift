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
  private let screen: Frame

  /// Nil if the run shows no views.
  init?(_ side: Pair.Side, message: String) {
    snapshots = side.transcript.snapshots
    screen = side.trial.trace.device.screen
    guard let first = snapshots.first, snapshots.contains(where: { !$0.boxes.isEmpty }) else { return nil }
    let words = message.split(separator: " ")
    let boxes = snapshots.flatMap(\.boxes)
    let named = boxes.filter { box in
      words.contains { $0.hasPrefix(box.name + ".") && !$0.dropFirst(box.name.count + 1).contains(".") }
    }
    highlighted = Set((named.isEmpty ? boxes.filter { !first.boxes.contains($0) } : named).map(\.name))
  }

  /// The screen, and as much beside it as the highlighted boxes need, up to a screen's width.
  var extent: Frame {
    let reach = screen.width
    let corners = snapshots.flatMap(\.boxes).filter { highlighted.contains($0.name) }.flatMap(\.corners).map {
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
