import TouchTraces
import TouchTranscripts

extension Check {
  /// The same recognizers recognize a gesture after `transformation`, and `outputs` end within `tolerance`.
  package static func unchanged(
    by transformation: Transformation, outputs: [String], tolerance: Double, at test: Location
  ) -> Check {
    let rule = Invariance(
      transformation: transformation, outputs: outputs, tolerance: Tolerance(absolute: tolerance, share: 0))
    return Check(relation: .unchanged, summary: "", demand: Demand(controls: 8)) { context in
      guard var breach = try rule.breach(on: context.trace, &context) else { return nil }
      breach.location = test
      // Snapping to other pixels tips a gesture that is right at a threshold.
      for seed in 0..<Tolerances.Relation.jitteredCopies {
        if try rule.breach(on: context.trace.jittered(seed: seed), &context) == nil { return nil }
      }
      return breach
    }
  }
}

private struct Invariance {
  let transformation: Transformation
  let outputs: [String]
  let tolerance: Tolerance

  @MainActor
  func breach(on trace: Trace, _ context: inout CheckContext) throws -> Breach? {
    guard let changed = transformation.applied(to: trace, in: context.view) else { return nil }
    let pair = Pair(
      try context.side("as drawn", trace), try context.side(transformation.description, changed))
    let drawn = pair.first.transcript
    let fault = Fault.own(isError: true, advice: "")
    let hasEveryOutput = outputs.allSatisfy { name in drawn.outputs.contains { $0.name == name } }
    if !drawn.recognitions.isEmpty, hasEveryOutput { context.evidence.insert(.expectation) }

    if let (winner, loser, cause) = pair.loneRecognition {
      return Breach(fault, "recognized \(winner.title), and not \(loser.title)", pair, cause: cause)
    }
    for output in drawn.outputs where outputs.contains(output.name) {
      guard let end = drawn.samples(of: output.key).last,
        let changedEnd = pair.second.transcript.samples(of: output.key).last,
        !tolerance.holds(end.value, changedEnd.value, for: output)
      else { continue }
      return Breach(
        fault,
        "\(output.name) ends as \(output.text(of: end.value)), "
          + "and \(transformation) as \(output.text(of: changedEnd.value))",
        pair, cause: Cause(ofActionAt: end.entry, in: drawn))
    }
    return nil
  }
}
