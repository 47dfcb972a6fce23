/// The one comparison of two runs. Relations, `diff` and baselines all use it.
package struct Comparison {
  /// What makes two steps happen at the same moment.
  package enum Clock {
    case sameEvent
    case sameTime
  }

  private let clock: Clock
  private let tolerance: (Output) -> Tolerance?

  /// `tolerance` gives nil for an output that is not to be compared.
  package init(at clock: Clock, tolerance: @escaping (Output) -> Tolerance?) {
    self.clock = clock
    self.tolerance = tolerance
  }

  /// A difference in recognition stands alone. Otherwise each output's first difference is given, in order,
  /// up to the first step that only one run has.
  /// The histories are only compared where the actions agree.
  package func differences(_ first: Outline, _ second: Outline) -> [Difference] {
    let inActions = differencesInActions(first, second)
    guard inActions.isEmpty, let one = first.history, let other = second.history else { return inActions }
    return one.difference(to: other, tolerance: tolerance).map { [$0] } ?? []
  }

  private func differencesInActions(_ first: Outline, _ second: Outline) -> [Difference] {
    if let difference = differenceInRecognition(first, second) { return [difference] }
    var found: [Difference] = []
    var pairs = sharedOutputs(first, second)
    var firstValues = OutputValues(outputs: first.outputs, readings: first.readings)
    var secondValues = OutputValues(outputs: second.outputs, readings: second.readings)
    for index in 0..<max(first.steps.count, second.steps.count) {
      var sides = (first: first.side(at: index), second: second.side(at: index))
      guard let one = sides.first.step, let other = sides.second.step,
        sides.first.participant == sides.second.participant, isSame(one, other)
      else {
        return found + [Difference(kind: .actions, first: sides.first, second: sides.second)]
      }
      firstValues.advance(to: one.readingCount)
      secondValues.advance(to: other.readingCount)
      pairs.removeAll { pair in
        guard first.shows(pair.first, at: one), second.shows(pair.second, at: other) else { return false }
        let output = second.outputs[pair.second]
        sides.first.value = firstValues[pair.first]
        sides.second.value = secondValues[pair.second]
        if pair.tolerance.holds(sides.first.value, sides.second.value, for: output) { return false }
        found.append(
          Difference(
            kind: .output(name: output.name), first: sides.first, second: sides.second, output: output))
        return true
      }
    }
    return found
  }

  private func differenceInRecognition(_ first: Outline, _ second: Outline) -> Difference? {
    let kind: Difference.Kind
    switch (first.recognition, second.recognition) {
    case (.some, nil): kind = .lost
    case (nil, .some): kind = .gained
    case (let one?, let other?) where abs(other - one) > Outline.timePrecision:
      kind = other > one ? .later : .earlier
    default: return nil
    }
    return Difference(
      kind: kind, first: Difference.Side(recognition: first.recognition),
      second: Difference.Side(recognition: second.recognition))
  }

  private func isSame(_ one: Outline.Step, _ other: Outline.Step) -> Bool {
    guard one.state == other.state, one.count == other.count else { return false }
    switch clock {
    case .sameEvent: return one.event == other.event
    case .sameTime: return abs(one.time - other.time) <= Outline.timePrecision
    }
  }

  /// An output that only one outline has was renamed, added or taken away. No user sees that.
  private func sharedOutputs(_ first: Outline, _ second: Outline) -> [(
    first: Int, second: Int, tolerance: Tolerance
  )] {
    second.outputs.enumerated().flatMap { index, output -> [(Int, Int, Tolerance)] in
      guard let tolerance = tolerance(output) else { return [] }
      let owner = output.owner.map { second.participants[$0] }
      let namesakes = first.outputs.indices.filter { first.outputs[$0].name == output.name }
      let exact = namesakes.filter { first.outputs[$0].owner.map { first.participants[$0] } == owner }
      // A baseline does not say whose an output is.
      let matches = exact.isEmpty ? namesakes.filter { first.outputs[$0].owner == nil } : exact
      return matches.map { ($0, index, tolerance) }
    }
  }
}

extension Outline {
  fileprivate func side(at index: Int) -> Difference.Side {
    guard index < steps.count else { return Difference.Side() }
    return Difference.Side(step: steps[index], participant: participants[steps[index].participant])
  }
}
