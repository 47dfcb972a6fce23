import TouchTraces
import TouchTranscripts

extension Check {
  /// A gesture on one instance or row changes what a gesture does on another, or how an untouched row looks.
  public static let crossTalk: Check = Check(
    .crossTalk, summary: "A gesture on one instance or row changes what another does, or how it looks.",
    needs: .neighbour, demand: Demand(period: 16, periodInSituation: 2, controls: 5),
    exemptions: Echo.exemptions.map(\.name) + Leftovers.exemptions.map(\.name)
  ) { context in
    guard context.findings.isEmpty, context.trial.conditions.firstRefusal == 0, context.transcript.hasResponse
    else { return }
    try context.transcript.instances.count == 2 ? context.judgeInstances() : context.judgeReusedRows()
  }
}

/// A run's gestures on one instance, after the same ones on the other, and alone.
private struct Echo {
  let pair: Pair
  /// The index of the instance that the run touched.
  let instance: Int
  /// How many events the other instance got.
  let offset: Int

  var used: Transcript { pair.first.transcript }

  static let exemptions: [Exemption<Echo>] = [
    // As with one open row, or one selection.
    Exemption("the two are seen to be linked") { echo, _ in
      echo.used.readings.contains { reading in
        let output = echo.used.outputs[reading.output]
        let touched = reading.event < echo.offset ? 1 - echo.instance : echo.instance
        return output.quantity != nil && output.instance != touched
      }
    },
    Exemption("it goes another way each time") { echo, context in
      let (alone, own) = (echo.pair.second.transcript, context.transcript)
      return own.outputs.contains(where: \.movesByItself)
        || own.difference(to: alone, from: 0, in: echo.instance) != nil
    },
  ]
}

extension CheckContext {
  fileprivate mutating func judgeInstances() throws {
    let frames = transcript.instances
    let landings = trace.events.flatMap(\.touches).filter { $0.phase == .began }
    guard let own = frames.firstIndex(where: { frame in landings.allSatisfy { frame.contains($0.position) } })
    else { return }
    evidence.insert(.neighbour)
    let offset = trace.events.count
    let both = trial.shifted(by: frames[1 - own].center - frames[own].center).followed(by: trace)
    let first = try side("after the same on the other instance", both)
    guard transcript.difference(to: first.transcript, from: offset, in: own) != nil else { return }
    let echo = Echo(
      pair: Pair(first, try side("alone", both.alone(from: offset))), instance: own, offset: offset)
    guard try !isSpared(echo, by: Echo.exemptions),
      let difference = transcript.difference(to: echo.used, from: offset, in: own)
    else { return }
    report(
      .sharedBetweenInstances, at: difference.site, event: offset - 1,
      "after a gesture on another instance, \(difference.text)")
    show(
      Pair(echo.pair.first, echo.pair.second, partingAt: both.trace.events[both.trace.events.count - 1].time))
  }
}

extension Transcript {
  /// How another run differs from this one, from an event on: in its calls, in what they pass, or in where one instance's views rest.
  fileprivate func difference(to other: Transcript, from offset: Int, in instance: Int) -> (
    text: String, site: Site?
  )? {
    let own = stretches.flatMap(calls)
    let others = other.stretches.flatMap(other.calls).filter { $0.entry.event >= offset }
    if let lost = own.first(where: { call in !others.contains { $0.name == call.name } }) {
      return ("\(lost.name) is not called, and alone it is", self[lost.entry.site])
    }
    let compared = outputs.indices.filter {
      outputs[$0].source == .argument || outputs[$0].instance == instance && !outputs[$0].isLatecomer
    }
    for index in compared.sorted(by: { outputs[$0].prominence < outputs[$1].prominence }) {
      let output = outputs[index]
      let (alone, after) = (value(of: output), other.value(of: output))
      // A text or a colour may show a model that the two share on purpose.
      guard output.form != .digest, !output.isSame(alone, after) else { continue }
      let texts = output.texts(telling: after, from: alone)
      return (
        "\(output.title) ends as \(texts.0), and alone as \(texts.1)",
        self[readings.last { $0.output == index }?.site]
      )
    }
    return nil
  }
}
