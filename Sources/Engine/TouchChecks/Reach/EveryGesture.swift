import TouchGenerators
import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.DeadEnd

// What a hand might try at a subject that seems to be dead.
extension CheckContext {
  /// Aims again: at what now shows, where a fresh subject answers, and where this run's fingers have been.
  func everyGesture(at targets: [Target]) -> [Trace] {
    let aims = openings.flatMap { $0.prefix(Limits.aimsOfAnOpening) }
    let frames = targets.map(\.frame).sorted { $0.area < $1.area }.prefix(Limits.mostTargets)
    let ends = trace.events.filter { !$0.isOnlyMoves }.map { $0.touches[0].position }.suffix(
      Limits.mostTargets)
    var seen: Set<Point> = []
    let points = (frames.map(\.center) + ends + placesOnTracks + aims.map(\.point)).filter {
      seen.insert($0.rounded(to: Limits.samePlace)).inserted
    }
    let drags =
      Point.headings.map { StraightDrag($0, length: Limits.longLength, moves: Limits.moves) } + [.tap]
    let held = drags.map { StraightDrag(heading: $0.heading, steps: $0.steps, hold: Limits.hold) }
    let single = points.flatMap { point in
      (drags + held).map { $0.trace(from: point, like: trace) } + [doubleTap(at: point)]
    }
    let severalAims = aims.filter { $0.approach == .severalFingers }.map(\.point)
    let several = (severalAims + [trace.events[0].touches[0].position]).flatMap(gesturesOfSeveralFingers)
    return single + several + trace.gestureRanges.flatMap(itselfAndOpposite)
  }

  /// Short drags from all over the views that listen, first those that a gesture landed on. A thumb that is only drawn is
  /// no target, and a view that is turned or partly covered may not be hit in the middle of its frame.
  func sweeps(of targets: [Target], touchedBy gesture: Trace) -> [Trace] {
    let landings = gesture.events.flatMap(\.touches).filter { $0.phase == .began }
    let touched = Set(landings.compactMap { targets.smallestListener(at: $0.position) })
    let listeners = targets.listenersBySize
    let inOrder = listeners.filter(touched.contains) + listeners.filter { !touched.contains($0) }
    return inOrder.prefix(Limits.mostSweeps).flatMap(sweep)
  }

  private func sweep(of frame: Frame) -> [Trace] {
    let spacing = max(Limits.sweepSpacing, (frame.area / Limits.mostPointsOfSweep).squareRoot())
    func places(from start: Double, length: Double) -> [Double] {
      let count = min(max(1, length / spacing), Limits.mostPointsOfSweep).rounded(.down)
      return (0..<Int(count)).map { (start + (Double($0) + 0.5) * length / count).rounded() }
    }
    let drags = Point.headings.map { StraightDrag($0, length: Limits.length, moves: Limits.moves) }
    return places(from: frame.x, length: frame.width).flatMap { x in
      places(from: frame.y, length: frame.height).flatMap { y in
        drags.map { $0.trace(from: Point(x: x, y: y), like: trace) }
      }
    }
  }

  /// Where each finger would have left a thumb that only goes across, or only up and down.
  private var placesOnTracks: [Point] {
    let touches = trace.events.flatMap(\.touches)
    return trace.fingers.suffix(Limits.mostTargets / 2).flatMap { finger -> [Point] in
      let path = touches.filter { $0.finger == finger }.map(\.position)
      let (start, end) = (path[0], path[path.count - 1])
      return [Point(x: end.x, y: start.y), Point(x: start.x, y: end.y)]
    }
  }

  private func itselfAndOpposite(_ range: Range<Int>) -> [Trace] {
    let gesture = trace.with(events: trace.events[range])
    let landing = gesture.events[0].touches[0].position
    return [gesture, gesture.mappingPositions { landing * 2 - $0 }]
  }

  private func doubleTap(at point: Point) -> Trace {
    let tap = StraightDrag.tap.trace(from: point, like: trace)
    return tap.followed(by: tap, after: Tolerances.Control.timeToLift)
  }

  /// Two fingers that part and close, and turn as they do; and two and three that drag each way.
  private func gesturesOfSeveralFingers(at point: Point) -> [Trace] {
    let sides = [1.0, -1, 0]
    func gesture(fingers: Int, step: (_ slot: Int) -> Point) -> Trace {
      let landings = (0..<fingers).map {
        Touch(finger: $0 + 1, phase: .began, position: point + Point(x: Limits.halfSpan * sides[$0], y: 0))
      }
      var hand = Continuation(trace.with(events: [TouchEvent(time: 0, touches: landings)]), through: 0)
      for _ in 0..<Limits.moves { hand.move(by: step) }
      let lifts = landings.map { Touch(finger: $0.finger, phase: .ended, position: $0.position) }
      hand.changeFingers(as: TouchEvent(time: 0, touches: lifts))
      return trace.with(events: hand.events)
    }
    let pinches = [1.0, -1].map { sign in gesture(fingers: 2) { Limits.pinchStep * sign * sides[$0] } }
    let step = Limits.length / Double(Limits.moves)
    let drags = [2, 3].flatMap { fingers in
      Point.headings.map { heading in gesture(fingers: fingers) { _ in heading * step } }
    }
    return pinches + drags
  }
}

extension [Target] {
  fileprivate var listenersBySize: [Frame] { filter(\.listens).map(\.frame).sorted { $0.area < $1.area } }

  func smallestListener(at point: Point) -> Frame? { listenersBySize.first { $0.contains(point) } }
}
