import TouchTraces
import TouchTranscripts

extension Check {
  /// After a cancel or overlapping gestures, an output rests where no plain gesture leaves it.
  public static let stranded: Check = Check(
    .stranded,
    summary: "After a cancel or overlapping gestures, an output rests where no plain gesture leaves it.",
    needs: .stops, demand: Demand(controls: 4, needsNormalBehavior: true),
    exemptions: (Stray.exemptions + Stray.exemptionsAfterOverlap).map(\.name)
      + CancelledStray.namesOfExemptions
  ) { context in
    guard !context.normal.stops.isEmpty else { return }
    context.evidence.insert(.stops)
    guard !context.transcript.hasRefusal else { return }
    guard context.trial.conditions.appCalls.isEmpty else { return try context.judgeRestAfterAppCall() }
    for stretch in context.transcript.stretches {
      let strays = try context.strays(after: stretch).filter {
        try !context.isSpared($0, by: Stray.exemptions)
      }
      guard !strays.isEmpty else { continue }
      // Later rests start from a state that plain gestures know nothing of.
      let isCancelled = context.trace.events[stretch.events].contains { $0.touches[0].phase == .cancelled }
      return try isCancelled ? context.judgeAfterCancel(strays) : context.judgeAfterOverlap(strays)
    }
  }
}

/// An output that rests at none of its stops.
struct Stray {
  let output: Output
  let index: Int
  let stops: Stops
  let reading: Reading
  let stretch: Stretch
  /// Whether it has the very value of the state that it is named after.
  let mirrorsState: Bool

  fileprivate static let exemptions: [Exemption<Stray>] = [
    Exemption("it moves by itself") { stray, context in
      stray.output.movesByItself || context.transcript.writers(of: stray.index, in: stray.stretch).isEmpty
    },
    // Another run may give its name to something else.
    Exemption("it came after the first touch") { stray, _ in stray.output.isLatecomer },
    Exemption("it goes on from evenly spaced stops") { stray, _ in
      stray.reading.value.map(stray.stops.continues) == true
    },
    Exemption("nobody can see it") { stray, context in
      !context.transcript.isSeen(stray.index, after: stray.stretch)
    },
    Exemption("the app was asked to take over") { stray, context in
      context.transcript.calls(in: stray.stretch).contains { stray.stops.exemptingCalls.contains($0.name) }
    },
  ]

  /// Whether a gentler run ends off the stops too, or ever rests where this one does. It might, at a stop that the
  /// plain runs missed. Where nobody can see it does not count.
  func isAlsoAstray(in control: Transcript) -> Bool {
    let index = control.index(of: output)
    let rests = control.stretches.map { stretch in
      let isSeen = index.map { control.isSeen($0, after: stretch) } != false
      return isSeen
        ? control.value(of: output, afterEvent: stretch.events.upperBound) ?? Point(x: .nan, y: 0) : nil
    }
    return rests.last?.map(stops.contains) == false || rests.contains { stops.isSame($0, reading.value) }
  }

  /// A view that a property holds has a name that its author knows, and a shorter path is nearer to them.
  fileprivate var anonymity: Int {
    if mirrorsState { return 0 }
    let isNamedByType = output.name.first?.isUppercase == true
    return isNamedByType ? .max : output.name.count { $0 == "." }
  }
}

extension CheckContext {
  /// Those that a user would notice most come first.
  fileprivate func strays(after stretch: Stretch) -> [Stray] {
    let strays = transcript.lastReadings(in: stretch).enumerated().compactMap { index, last -> Stray? in
      let output = transcript.outputs[index]
      guard let last, output.owner == nil, let stops = normal.stops[output.normalName],
        let value = transcript.readings[last].value, value.isFinite, !stops.contains(value)
      else { return nil }
      let state = transcript.outputs.first { output.state != nil && $0.name == output.state }
      return Stray(
        output: output, index: index, stops: stops, reading: transcript.readings[last], stretch: stretch,
        mirrorsState: stops.isSame(
          state.flatMap { transcript.value(of: $0, afterEvent: stretch.events.upperBound) }, value))
    }
    return strays.sorted {
      ($0.output.prominence, $0.anonymity, $0.index) < ($1.output.prominence, $1.anonymity, $1.index)
    }
  }

  mutating func report(_ stray: Stray, _ fault: Fault, _ cause: String, at site: Site.Index?, event: Int) {
    let (output, rest) = (stray.output, stray.reading.value)
    let stops = stray.stops.values.map { output.text(of: $0) }
    let message =
      output.form == .digest
      ? "\(cause), \(output.title) stays as no plain gesture leaves it"
      : "\(cause), \(output.title) rests at \(output.text(of: rest)); plain gestures leave it at \(stops.alternatives)"
    let lastWrite = transcript.readings.last {
      $0.output == stray.index && $0.event <= event && $0.site != nil
    }
    let cutOffGesture = transcript[transcript.siteOfCutOffGesture(through: event)].map(Culprit.init)
    // SwiftUI's code never hears of a cancel, and a second finger is one too. With the write to blame, both are one finding.
    report(
      fault, at: output.state == nil ? site ?? lastWrite?.site : lastWrite?.site ?? site, event: event,
      caveat: normal.speaksForTheSubject(output) ? nil : .offScreen, message
    ) {
      $0.describe(output, restingAt: rest, missing: stray.stops)
      $0.cutOffGesture = cutOffGesture
    }
  }
}

extension Finding {
  mutating func describe(_ output: Output, restingAt rest: Point?, missing stops: Stops) {
    visibleSize = stops.visibleDistance(to: rest, of: output)
    // A second instance's views have the same names, but for their numbers.
    matter = output.normalName.replacing(/#\d+/, with: "")
    guard let rest, output.quantity == .length, output.form == .number else { return }
    restingPlaces = RestingPlaces(output: output.name, distances: stops.values.map { $0.x - rest.x })
  }
}

extension Transcript {
  /// Where the user's code first heard of the last of SwiftUI's gestures that was cancelled.
  fileprivate func siteOfCutOffGesture(through event: Int) -> Site.Index? {
    let cancel = entries.last { $0.event <= event && isSwiftUIAction($0, in: .cancelled) }
    return entries.first { $0.participant == cancel?.participant && $0.isReturnFromUserCode }?.site
  }
}

extension [String] {
  /// Such as "a, b or c".
  var alternatives: String {
    count < 2 ? joined() : dropLast().joined(separator: ", ") + " or " + self[count - 1]
  }
}
