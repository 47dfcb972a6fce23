import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.ReusedRows

/// A part of a row that looks otherwise in a reused cell than in a new one. This is the part of `cross-talk` that judges lists.
struct Leftovers {
  let part: RowPart
  /// The same part in a new cell. Nil if it does not show there.
  let clean: RowPart?
  /// The gestures that scroll it into sight.
  let scrolls: Trace

  static let exemptions: [Exemption<Leftovers>] = [
    Exemption("the gesture was on that row") { suspect, context in
      let row = suspect.part.row.prefix { $0 != "#" }
      return context.transcript.outputs.contains { $0.name.hasPrefix(row + ".") }
    },
    Exemption("reuse does that with no gesture too") { suspect, context in
      let parts = try context.play(context.trial.with(suspect.scrolls).attending(to: .rows)).rowParts
      guard parts.contains(where: { $0.row == suspect.part.row }) else { return true }
      let untouched = parts.first { $0.name == suspect.part.name }
      return suspect.clean.map { untouched?.isLike($0) != true } ?? (untouched != nil)
    },
  ]
}

extension CheckContext {
  mutating func judgeReusedRows() throws {
    let outputs = transcript.outputs
    guard outputs.contains(where: { $0.nameInAnyRow != nil }),
      let change = transcript.readings.last(where: { reading in
        let output = outputs[reading.output]
        return output.nameInAnyRow != nil && output.quantity != nil && reading.site != nil
          && !output.isSame(transcript.value(of: output), output.initial)
      }), let axis = transcript.participants.lazy.compactMap(\.scrollAxis).first
    else { return }
    let scrolls = scrolls(along: axis)
    let reused = try side("with cells reused", trial.followed(by: scrolls).attending(to: .rows))
    guard reused.transcript.hasNewRows else { return }
    evidence.insert(.neighbour)
    let new = try side("with a new cell for each row", reused.trial.changing { $0.reusesCells = false })
    let cleanParts = new.transcript.rowParts
    let suspects = reused.transcript.rowParts.compactMap { part -> Leftovers? in
      let clean = cleanParts.first { $0.name == part.name }
      let differs = cleanParts.contains { $0.row == part.row } && clean?.isLike(part) != true
      return differs ? Leftovers(part: part, clean: clean, scrolls: scrolls) : nil
    }
    guard let suspect = try first(of: suspects, notSparedBy: Leftovers.exemptions) else { return }
    report(
      .leftInReusedCell(isSure: !reused.transcript.hasGeneratedRows), at: change.site, event: change.event,
      "\(suspect.part.name) was never touched, and \(suspect.symptom), as its cell was left in another row")
    show(Pair(reused, new, partingAt: reused.trial.trace.events.last?.time ?? 0))
  }

  /// Slow drags that take the list on by more than a screen.
  private func scrolls(along axis: Point) -> Trace {
    let room = Point(x: view.width, y: view.height).along(axis)
    let landing = trace.events[0].touches[0].position
    let start = landing + axis * (room * Limits.shareToStartAt - landing.along(axis))
    var drag = StraightDrag(
      heading: axis * -1, steps: [Limits.firstStep, (room * Limits.shareToScroll).rounded(), 1, 1])
    drag.speed = Limits.speed
    let scroll = drag.trace(from: start.rounded(to: 1), like: trace)
    return scroll.followed(by: scroll, after: Limits.pause)
  }
}

extension Leftovers {
  fileprivate var symptom: String {
    guard let clean else { return "shows" }
    let shift = part.shift(from: clean)
    return shift.length > Limits.leastShift
      ? "lies \(shift.length.text(decimals: 0)) pt \(shift.direction)" : "has another look"
  }
}

extension RowPart {
  /// Of the corner that is further from its place. The other may be cut off by the screen's edge.
  fileprivate func shift(from other: RowPart) -> Point {
    let near = Point(x: frame.x - other.frame.x, y: frame.y - other.frame.y)
    let far = near + Point(x: frame.width - other.frame.width, y: frame.height - other.frame.height)
    return near.length > far.length ? near : far
  }

  fileprivate func isLike(_ other: RowPart) -> Bool {
    look == other.look && shift(from: other).length <= Limits.leastShift
  }
}
