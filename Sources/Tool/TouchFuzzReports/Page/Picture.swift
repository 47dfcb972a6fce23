import TouchChecks
import TouchFuzzRunner
import TouchTraces
import TouchTranscripts

/// Traces as an SVG: the whole screen, and beside it the part that they cover, enlarged.
package struct Picture {
  private let traces: [Trace]
  /// For each event, the state that a recognizer was left in. Empty for traces that were not played.
  private var states: [RecognizerState?] = []
  private var failingEvent: Int?
  private var title: String
  private var wireframe: Wireframe?

  // In the picture's own units.
  private static let height: Double = 360
  private static let margin: Double = 20
  private static let captionHeight: Double = 34
  private static let widthOfALetter: Double = 7
  /// Points. The enlarged part is no smaller, so that a tap is not blown up without end.
  private static let smallestDetail: Double = 60

  /// Okabe and Ito's colours, which are told apart with any colour vision.
  private static let colors: [RecognizerState: String] = [
    .possible: "#8a8f98", .began: "#009e73", .changed: "#0072b2", .ended: "#cc79a7", .cancelled: "#e69f00",
    .failed: "#000000",
  ]
  private static let alarm: String = "#d55e00"
  private static let calm: String = "#009e73"

  /// `traces` is not empty.
  package init(_ traces: [Trace]) {
    self.traces = traces
    title = traces.count == 1 ? traces[0].label ?? "trace" : traces.count.counting("trace")
  }

  init(_ exhibit: Exhibit) {
    let side = exhibit.pair?.first ?? Pair.Side("", exhibit.trial, exhibit.transcript)
    let trace = side.trial.trace
    traces = [trace]
    title = exhibit.headline
    wireframe = Wireframe(side, of: exhibit)
    let timeline = Timeline(side.transcript, of: side.trial, around: exhibit.event)
    states = Array(repeating: nil, count: trace.events.count)
    for row in timeline.rows where !row.isTimer && !side.transcript.isJudgedByResponse {
      states[row.event] = row.states.compactMap(\.last).first
    }
    failingEvent =
      exhibit.pair.flatMap { pair in trace.events.lastIndex { $0.time <= pair.time } } ?? exhibit.event
  }

  package var svg: String {
    let screen = traces[0].device.screen
    let top = Self.captionHeight
    let box = Frame(around: traces.flatMap { $0.events.flatMap { $0.touches.map(\.position) } })
    let side = max(Self.smallestDetail, max(box.width, box.height) * 1.4)
    let detail = Frame(x: box.center.x - side / 2, y: box.center.y - side / 2, width: side, height: side)
    let whole = wireframe?.extent ?? screen
    let scale = min(Self.height / whole.height, Self.height / whole.width)
    let detailLeft = 2 * Self.margin + whole.width * scale
    let width = detailLeft + Self.height + Self.margin + 110
    let height = top + Self.height + Self.margin
    func onScreen(_ point: Point) -> Point {
      Point(x: Self.margin, y: top) + (point - Point(x: whole.x, y: whole.y)) * scale
    }
    func inDetail(_ point: Point) -> Point {
      Point(x: detailLeft, y: top) + (point - Point(x: detail.x, y: detail.y)) * (Self.height / side)
    }

    let caption = title.cut(to: Int(width / Self.widthOfALetter))
    let parts =
      [
        element("title", [:], title.markupEscaped),
        element("rect", ["width": "100%", "height": "100%", "fill": "#fff"]),
        text(caption, at: Point(x: Self.margin, y: 22), size: 13),
        frame(from: onScreen(.zero), size: Point(x: screen.width, y: screen.height) * scale, corner: 12),
        frame(from: Point(x: detailLeft, y: top), size: Point(x: Self.height, y: Self.height), corner: 4),
        text(
          "\(side.text(decimals: 0)) pt across", at: Point(x: detailLeft + 8, y: top + Self.height - 8),
          size: 11),
      ]
      + restingScene(within: whole, place: onScreen)
      + traces.flatMap {
        drawing(of: $0, size: 0.5, place: onScreen)
          + drawing(of: $0, size: traces.count > 1 ? 0.5 : 1, place: inDetail)
      }
      + legend(at: Point(x: detailLeft + Self.height + 22, y: top + 12))
    let attributes: KeyValuePairs<String, String> = [
      "xmlns": "http://www.w3.org/2000/svg", "viewBox": "0 0 \(width.short) \(height.short)",
      "width": width.short,
      "font-family": "sans-serif", "role": "img",
    ]
    return element("svg", attributes, "\n" + parts.joined(separator: "\n") + "\n") + "\n"
  }

  /// The views as the run left them. A highlighted one also has a dashed outline where it was at first.
  private func restingScene(within whole: Frame, place: (Point) -> Point) -> [String] {
    guard let wireframe, let first = wireframe.snapshots.first, let last = wireframe.snapshots.last else {
      return []
    }
    func clipped(_ point: Point) -> Point {
      place(
        Point(
          x: min(max(point.x, whole.x), whole.x + whole.width),
          y: min(max(point.y, whole.y), whole.y + whole.height)))
    }
    func outline(_ box: Snapshot.Box, stroke: String, fill: String = "none", dashes: String = "none")
      -> String
    {
      let points = box.corners.map { clipped($0).pair }.joined(separator: " ")
      return element(
        "polygon",
        [
          "points": points, "fill": fill, "fill-opacity": "0.18", "stroke": stroke,
          "stroke-dasharray": dashes,
        ])
    }
    let picked = last.boxes.filter { wireframe.highlighted.contains($0.name) }
    let ghosts = first.boxes.filter { wireframe.highlighted.contains($0.name) && !picked.contains($0) }
    return last.boxes.filter { !picked.contains($0) }.map { outline($0, stroke: "#c4c8ce") }
      + wireframe.restingPlaces.map { outline($0, stroke: Self.calm, dashes: "1 3") }
      + ghosts.map { outline($0, stroke: "#57606a", dashes: "4 3") }
      + picked.map { outline($0, stroke: Self.alarm, fill: Self.alarm) }
      + picked.prefix(1).map { text($0.name, at: clipped($0.corners[0]) + Point(x: 6, y: 14), size: 11) }
  }

  private func drawing(of trace: Trace, size: Double, place: (Point) -> Point) -> [String] {
    var trails = [String]()
    var marks = [String]()
    var open = [Int: [Point]]()
    for (index, event) in trace.events.enumerated() {
      let state = index < states.count ? states[index] : nil
      let color =
        state.flatMap { Self.colors[$0] } ?? (states.allSatisfy { $0 == nil } ? "#0072b2" : "#d0d3d8")
      for touch in event.touches {
        let point = place(touch.position)
        if open[touch.finger]?.last != point { open[touch.finger, default: []].append(point) }
        if touch.phase.isFinal, let points = open.removeValue(forKey: touch.finger) {
          trails.append(trail(through: points))
        }
        marks.append(mark(touch.phase, at: point, size: size, color: color))
        if index == failingEvent {
          marks.append(ring(at: point, radius: 19 * size, color: Self.alarm, dashed: true))
        }
      }
    }
    return trails + open.sorted { $0.key < $1.key }.map { trail(through: $0.value) } + marks
  }

  /// Samples are the control points of quadratic curves that run from midpoint to midpoint.
  private func trail(through points: [Point]) -> String {
    let joins = zip(points, points.dropFirst()).map { ($0 + $1) * 0.5 } + points.suffix(1)
    let path = "M\(points[0].pair)" + zip(points, joins).map { " Q\($0.pair) \($1.pair)" }.joined()
    return element(
      "path",
      ["d": path, "fill": "none", "stroke": "#9aa0a8", "stroke-width": "1.5", "stroke-linecap": "round"])
  }

  private func mark(_ phase: Touch.Phase, at point: Point, size: Double, color: String) -> String {
    let reach = 6 * size
    switch phase {
    case .began: return ring(at: point, radius: 12 * size, color: color, dashed: false)
    case .moved:
      return element(
        "circle", ["cx": point.x.short, "cy": point.y.short, "r": (3.5 * size).short, "fill": color])
    case .ended, .cancelled:
      let corners = [(-1.0, -1.0), (1, 1), (1, -1), (-1, 1)].map {
        (point + Point(x: $0, y: $1) * reach).pair
      }
      let path =
        phase == .ended
        ? "M\(corners[0]) \(corners[2]) \(corners[1]) \(corners[3])Z"
        : "M\(corners[0]) \(corners[1])M\(corners[2]) \(corners[3])"
      return element("path", ["d": path, "fill": "none", "stroke": color, "stroke-width": (2 * size).short])
    }
  }

  private func ring(at point: Point, radius: Double, color: String, dashed: Bool) -> String {
    element(
      "circle",
      [
        "cx": point.x.short, "cy": point.y.short, "r": radius.short, "fill": "none", "stroke": color,
        "stroke-width": max(1, radius / 8).short, "stroke-dasharray": dashed ? "4 3" : "none",
      ])
  }

  private func frame(from origin: Point, size: Point, corner: Double) -> String {
    element(
      "rect",
      [
        "x": origin.x.short, "y": origin.y.short, "width": size.x.short, "height": size.y.short,
        "rx": corner.short, "fill": "#f6f7f9", "stroke": "#c4c8ce",
      ])
  }

  private func text(_ text: String, at point: Point, size: Double) -> String {
    element(
      "text", ["x": point.x.short, "y": point.y.short, "font-size": size.short, "fill": "#24292f"],
      text.markupEscaped)
  }

  private func legend(at origin: Point) -> [String] {
    var items: [(String, (Point) -> String)] = zip(
      ["lands", "moves", "lifts", "is cancelled"], Touch.Phase.allCases
    ).map { name, phase in
      (name, { mark(phase, at: $0, size: 0.7, color: "#57606a") })
    }
    if failingEvent != nil {
      items.append(("the fault", { ring(at: $0, radius: 9, color: Self.alarm, dashed: true) }))
    }
    if wireframe?.highlighted.isEmpty == false {
      func swatch(_ at: Point, stroke: String, fill: String, dashes: String) -> String {
        element(
          "rect",
          [
            "x": (at.x - 7).short, "y": (at.y - 6).short, "width": "14", "height": "12", "fill": fill,
            "fill-opacity": "0.18", "stroke": stroke, "stroke-dasharray": dashes,
          ])
      }
      items.append(("at first", { swatch($0, stroke: "#57606a", fill: "none", dashes: "4 3") }))
      items.append(("at rest", { swatch($0, stroke: Self.alarm, fill: Self.alarm, dashes: "none") }))
      if wireframe?.restingPlaces.isEmpty == false {
        items.append(("usual rests", { swatch($0, stroke: Self.calm, fill: "none", dashes: "1 3") }))
      }
    }
    if states.contains(where: { $0 != nil }) {
      items += RecognizerState.allCases.map { state in
        ("." + state.name, { mark(.moved, at: $0, size: 1.4, color: Self.colors[state] ?? "") })
      }
    }
    return items.enumerated().map { index, item in
      let point = origin + Point(x: 0, y: 26 * Double(index))
      return item.1(point) + text(item.0, at: point + Point(x: 16, y: 4), size: 12)
    }
  }
}

extension Double {
  fileprivate var short: String { text(decimals: 1) }
}

extension Point {
  fileprivate var pair: String { "\(x.short),\(y.short)" }
}

extension Report where Result: Presentable {
  /// A picture for each trial that was saved, with the path beside its file where it belongs.
  package var pictures: [(path: String, text: String)] {
    subjects.flatMap { $0.result.exhibits + $0.accepted.map { Exhibit($0.failure) } }.compactMap { exhibit in
      guard let file = exhibit.file, !exhibit.trial.trace.events.isEmpty, FailureStore.wrote(file) else {
        return nil
      }
      return (file.dropLast("jsonl".count) + "svg", Picture(exhibit).svg)
    }
  }
}
