import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.OutputJump

extension Check {
  /// A rotation wraps, or a position or a value leaps in mid-drag, while the fingers move little.
  public static let outputJump: Check = Check(
    .outputJump, summary: "A rotation wraps, or a value leaps in mid-drag, while the fingers move little.",
    needs: .follower, demand: Demand(controls: 16, needsNormalBehavior: true),
    exemptions: MidDragShift.namesOfExemptions + Wrap.exemptions.map(\.name)
  ) { context in
    try context.judgeLeapsInMidDrag()
    try context.judgeRotations()
    try context.judgeStepsOfAngles()
  }
}

/// An angle of half a turn or a whole one, in radians or degrees.
private struct Turning: Equatable {
  let halfTurn: Double
  let isWhole: Bool

  init?(near step: Double, within share: Double) {
    let sizes: [(halfTurn: Double, halves: Double)] = [(.pi, 1), (.pi, 2), (180, 1), (180, 2)]
    guard let size = sizes.first(where: { abs(abs(step) / ($0.halfTurn * $0.halves) - 1) < share }) else {
      return nil
    }
    halfTurn = size.halfTurn
    isWhole = size.halves == 2
  }

  init?(exactly leap: Leap?) { self.init(near: leap?.change.x ?? 0, within: Limits.exactShare) }
}

extension Leap {
  /// A number that the subject keeps between 0 and 360, say, whatever its pace on either side.
  var isWholeTurn: Bool {
    output.quantity == nil && output.form == .number && Turning(exactly: self)?.isWhole == true
  }
}

/// One move that changed a rotation by about such an angle.
private struct Wrap {
  let output: Output
  let event: Int
  let rough: Turning

  static let exemptions: [Exemption<Wrap>] = [
    Exemption("it is a heading") { wrap, context in
      !context.normal.startsNearZero(wrap.output, halfTurn: wrap.rough.halfTurn)
    },
    // A pivot is a point, so a path beside it misses it. A wrong branch of `atan` is a line, and is met again.
    Exemption("the finger crosses the pivot") { wrap, context in
      guard try wrap.exact(in: context)?.isWhole == false else { return false }
      let trace = context.trace
      if trace.bringsFingers(closerThan: Limits.pivotDistance, upTo: wrap.event) { return true }
      let touch = trace.events[wrap.event].touches[0]
      let start =
        trace.fingers(after: wrap.event - 1).first { $0.finger == touch.finger }?.position ?? touch.position
      return try [Double.pi / 2, -.pi / 2].contains { side in
        let detour = Point(length: Limits.pivotDetour, angle: (touch.position - start).angle + side)
        return try wrap.exact(in: context, shiftedBy: detour) == nil
      }
    },
  ]

  /// What is left of it when the move is cut fine.
  @MainActor
  func exact(in context: CheckContext, shiftedBy shift: Point = .zero) throws -> Turning? {
    Turning(exactly: try context.course(of: output, over: .move(event), shiftedBy: shift).leap)
  }
}

extension CheckContext {
  fileprivate mutating func judgeRotations() throws {
    for (index, _, isSure) in transcript.outputs(withRole: .rotation)
    where transcript.outputs[index].form == .number {
      let output = transcript.outputs[index]
      let samples = transcript.samples(of: index)
      if samples.count > 1 { evidence.insert(.follower) }
      // In degrees, an ordinary step is as large as a wrap in radians, so only the largest is looked into.
      guard let (before, after) = largestStep(among: samples),
        let rough = Turning(near: after.value.x - before.value.x, within: Limits.roughShare),
        case let wrap = Wrap(output: output, event: after.event, rough: rough),
        try !isSpared(wrap, by: Wrap.exemptions),
        let turning = try wrap.exact(in: self), turning.halfTurn == rough.halfTurn
      else { continue }
      report(
        .wrappedRotation, at: transcript.cause(ofActionAt: after.entry), in: .action,
        caveat: isSure ? nil : .guessedRole,
        "\(output.title) jumps by \(turning.isWhole ? "a whole" : "half a") turn, "
          + "from \(output.text(of: before.value)) to \(output.text(of: after.value))")
    }
  }

  /// A call passes the angle since the last event, and that is a whole turn however finely the move is cut.
  fileprivate mutating func judgeStepsOfAngles() throws {
    let suspect = transcript.shifts { $0.source == .argument && $0.form == .number }.first { shift in
      Turning(near: shift.to.x, within: Limits.roughShare)?.isWhole == true
        && abs(shift.from.x) < abs(shift.to.x) * Limits.roughShare / 2
        && trace.events[shift.event].isOnlyMoves
        && trace.events[shift.event - 1].isOnlyMoves
    }
    guard let suspect, case let output = transcript.outputs[suspect.output],
      let leap = try course(of: output, over: .move(suspect.event)).leapOfStep,
      Turning(exactly: leap)?.isWhole == true, leap.before != .zero, leap.after != .zero
    else { return }
    report(
      .unwrappedStep, atReading: suspect.reading,
      "\(output.title) is \(output.text(of: suspect.to)), a whole turn, for one small move")
  }

  /// The two samples between which one move changed the value most.
  private func largestStep(among samples: [Transcript.Sample]) -> (Transcript.Sample, Transcript.Sample)? {
    zip(samples, samples.dropFirst())
      .filter { before, after in
        after.continues && after.event == before.event + 1 && trace.events[after.event].isOnlyMoves
      }
      .max { abs($0.1.value.x - $0.0.value.x) < abs($1.1.value.x - $1.0.value.x) }
  }
}

extension Trace {
  fileprivate func bringsFingers(closerThan distance: Double, upTo last: Int) -> Bool {
    var validator = TraceValidator()
    return events[...last].contains { event in
      _ = validator.accept(event)
      return validator.down.map(\.position).haveTwo(within: distance)
    }
  }
}

extension [Point] {
  func haveTwo(within distance: Double) -> Bool {
    indices.contains { index in self[..<index].contains { ($0 - self[index]).length < distance } }
  }
}
