import TouchTraces

// Plain scenarios at a subject that only answers in some places.
extension Scenario {
  /// Seconds between the gestures of a row, which outlast any animation.
  static let pauseInARow: Double = 11

  /// One plain gesture that tries a place. Its step has the aim.
  package init(scouting targetMap: TargetMap, _ choices: Choices) throws {
    self.init(plain: [try Step(plainlyAt: targetMap.guess(choices), choices)], choices)
  }

  /// So many plain gestures at the openings, each once the subject has come to rest.
  package init(row count: Int, at targetMap: TargetMap, _ choices: Choices) throws {
    var steps: [Step] = []
    for _ in 0..<count {
      let last = steps.last?.lastLift(on: choices.stage.device.screen)
      var step = try Step(plainlyAt: targetMap.aim(after: last, choices), choices)
      step.pauseBefore = Self.pauseInARow
      steps.append(step)
    }
    self.init(plain: steps, choices)
  }

  /// One undisturbed gesture of `kinds`, aimed.
  package init(plain kinds: [GestureKind], at targetMap: TargetMap, _ choices: Choices) throws {
    let aim = targetMap.aim(after: nil, choices)
    let kind = kinds[choices.index(weights: TargetMap.weights(of: kinds, for: aim, choices))]
    let gesture = try kind.generator().draw(choices).validated()
    self.init(
      plain: [
        Step(
          gesture: gesture, disturbances: aim.approach.leadIn, aim: gesture is any AimedGesture ? nil : aim)
      ], choices)
  }
}

extension Scenario.Step {
  fileprivate init(plainlyAt aim: Aim, _ choices: Choices) throws {
    let kind = GestureKind.all[choices.index(weights: GestureKind.all.map(aim.approach.plainWeight))]
    var aim = aim
    aim.provenKind = kind.name
    self.init(gesture: try kind.generator().draw(choices), disturbances: aim.approach.leadIn, aim: aim)
  }

  /// Where the first finger would lift if nothing disturbed it.
  func lastLift(on screen: Frame) -> Point? {
    let contact = (aim?.applied(to: gesture.motion, on: screen) ?? gesture.motion).contacts.last
    return contact.map { $0.position($0.lift) }
  }
}
