import TouchTraces

// The passes that make the shortest trace one that a hand would make. They add no event.
extension TraceShrinker {
  /// Points of a straight drag, and of the first of its moves, with which a recognizer begins.
  private static let lengths: [Double] = [50, 100, 200, 300]
  private static let firstMove: Double = 20
  /// Points a second, slowest first, each with the seconds that a gap is then a multiple of.
  private static let paces: [(speed: Double, beat: Double)] = [(400, 0.05), (1500, 0.02)]
  /// Points. A landing is a multiple of this, if its target is wide enough.
  private static let roundUnit: Double = 10

  /// `target` gives the smallest view at a point of a fresh subject.
  package mutating func makeHuman(target: (Point) -> Frame?) throws {
    budget.addEvaluationsToFinish()
    try landInMiddle(of: target)
    for finger in best.trace.fingers { try straighten(finger) }
    try landInMiddle(of: target)
    try slowDown()
  }

  private mutating func landInMiddle(of target: (Point) -> Frame?) throws {
    let landing = events[0].touches[0].position
    guard let frame = target(landing) else { return }
    let middle = frame.center.rounded(
      to: min(frame.width, frame.height) > 2 * Self.roundUnit ? Self.roundUnit : 1)
    let shift = middle - landing
    for shift in [shift, Point(x: 0, y: shift.y), Point(x: shift.x, y: 0)] where shift != .zero {
      if try adopt(best.trace.mappingPositions { $0 + shift }.events) { return }
    }
  }

  /// A lone finger's very short drag is made longer too.
  private mutating func straighten(_ finger: Int) throws {
    let path = events.flatMap(\.touches).filter { $0.finger == finger && !$0.phase.isFinal }.map(\.position)
    let reach = Frame(around: path)
    let isTwitch =
      best.trace.fingers.count == 1 && (Self.roundUnit..<Self.lengths[0]).contains(reach.width + reach.height)
    guard reach.width > 0 && reach.height > 0 || isTwitch else { return }
    let (start, way) = (path[0], path[path.count - 1] - path[0])
    let headings = Point.headings.sorted { way.along($0) > way.along($1) }.prefix(2)
    let flattened = headings.map { heading in path.map { start + heading * ($0 - start).along(heading) } }
    let redrawn = headings.flatMap { heading in
      Self.lengths.map { length in
        path.indices.map { index in
          let share = path.count > 2 ? Double(index - 1) / Double(path.count - 2) : 1
          return start + heading
            * (index == 0 ? 0 : (Self.firstMove + (length - Self.firstMove) * share).rounded())
        }
      }
    }
    var unrolled = [start]
    for (from, to) in zip(path, path.dropFirst()) {
      unrolled.append(unrolled[unrolled.count - 1] + way.heading * (to - from).length.rounded())
    }
    for straight in redrawn + flattened + [unrolled] where try adopt(events.placing(finger, along: straight))
    { return }
  }

  /// Widens every gap at once, or failing that, each in turn.
  private mutating func slowDown() throws {
    let gaps = events.indices.dropFirst()
    for pace in Self.paces where try adopt(slowed(gaps, to: pace)) { return }
    for gap in gaps {
      for pace in Self.paces where try adopt(slowed(gap..<gap + 1, to: pace)) { break }
    }
  }

  /// `gaps` are the indices of the events that end them.
  private func slowed(_ gaps: Range<Int>, to pace: (speed: Double, beat: Double)) -> [TouchEvent] {
    let steps = best.trace.steps
    var slowed = events
    for index in gaps {
      let needed = max(1, (steps[index].distance / pace.speed / pace.beat).rounded(.up)) * pace.beat
      let delay = max(0, needed - (events[index].time - events[index - 1].time))
      for later in index..<slowed.count { slowed[later].time += delay }
    }
    return slowed
  }
}

extension [TouchEvent] {
  /// With a finger's landing and moves at other places, and its lift at the last of them.
  fileprivate func placing(_ finger: Int, along path: [Point]) -> [TouchEvent] {
    var edited = self
    var places = path[...]
    for index in indices {
      guard let slot = self[index].touches.firstIndex(where: { $0.finger == finger }) else { continue }
      edited[index].touches[slot].position = places.popFirst() ?? path[path.count - 1]
      edited[index].coalesced = []
    }
    return edited
  }
}
