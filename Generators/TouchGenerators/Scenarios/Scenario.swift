import TouchTraces

/// What the hand means to do in one run, what gets in its way, and how the screen will sample it.
package struct Scenario: Sendable {
  package struct Step: Sendable {
    package var gesture: any Gesture
    /// Seconds since the last finger of the step before lifted.
    var pauseBefore: Double = 0
    var disturbances: [Disturbance] = []
    /// With none, the gesture stays where it was drawn.
    package var aim: Aim?
    var otherHand: OtherHand?
  }

  /// A drag at another target, made while a step's own gesture is under way.
  struct OtherHand: Sendable {
    let line: Line
    let aim: Aim
    /// The share of the step that has passed when it lands.
    let landing: Double
  }

  package var steps: [Step]
  package var hazards: Hazards
  package var digitizer: Digitizer

  /// One undisturbed gesture, at the device's own rate.
  package init(_ gesture: any Gesture, _ choices: Choices) throws {
    self.init(plain: [Step(gesture: try gesture.validated())], choices)
  }

  init(plain steps: [Step], _ choices: Choices) {
    self.steps = steps
    hazards = []
    digitizer = Digitizer(choices, rate: choices.stage.device.rate, hazards: [])
  }

  /// Hertz. 240 is for stress: devices sample that fast but do not deliver so.
  private static let rates: [Double] = [60, 120, 240]
  private static let rateWeights: [Double] = [6, 3, 1]
  /// Seconds. The short ones straddle the gap between two taps, and the long ones outlast any timer.
  private static let shortPauses: ClosedRange<Double> = 0.02...1
  private static let longPauses: ClosedRange<Double> = 11...15
  /// Chance seldom draws more than five. A guided search can build on those.
  private static let mostSteps: Int = 24
  /// The share of aimed steps with stray fingers in which another hand drags as well.
  private static let shareWithOtherHand: Double = 0.4

  /// Gestures of `kinds` with a random subset of the hazards, at any rate. With a target map, most are aimed.
  package init(hostile kinds: [GestureKind], at targetMap: TargetMap? = nil, _ choices: Choices) throws {
    let hazards = Hazards(choices)
    let weights = kinds.map(\.weight)
    var previous: Step?
    let (least, average) = hazards.contains(.severalGestures) ? (2, 2.8) : (1, 1.01)
    steps = try choices.list(count: least...Self.mostSteps, average: average) {
      let pause = choices.number(choices.chance(0.35) ? Self.longPauses : Self.shortPauses, .logUniform)
      let aim = targetMap?.aim(after: previous?.lastLift(on: choices.stage.device.screen), choices)
      // A repeat reaches what only the second of a kind can show.
      let repeated = choices.chance(previous == nil ? 0 : 0.35) ? previous?.gesture : nil
      let weights = aim.map { TargetMap.weights(of: kinds, for: $0, choices) } ?? weights
      let gesture =
        try repeated ?? kinds[choices.index(weights: weights)].generator().draw(choices).validated()
      var step = Step(
        gesture: gesture, pauseBefore: pause,
        disturbances: (aim?.approach.leadIn ?? []) + Disturbance.draw(choices, hazards: hazards),
        aim: gesture is any AimedGesture ? nil : aim)
      if let targetMap, hazards.contains(.strayFingers), choices.chance(Self.shareWithOtherHand) {
        step.otherHand = OtherHand(
          line: try Generator.line.draw(choices), aim: targetMap.aim(after: nil, choices),
          landing: choices.number(0...1))
      }
      previous = step
      return step
    }
    self.hazards = hazards
    digitizer = Digitizer(
      choices, rate: Self.rates[choices.index(weights: Self.rateWeights)], hazards: hazards)
  }

  /// Whether it is one gesture that can be given more legs or presses.
  package var isOpenEnded: Bool {
    steps.count == 1 && (steps[0].gesture is Scribble || steps[0].gesture is TapSeries)
  }

  package var trace: Trace {
    let sampler = Sampler(digitizer)
    for step in steps { sampler.sample(step.motion(on: digitizer.device.screen), after: step.pauseBefore) }
    let label = steps.count == 1 ? steps[0].gesture.label : steps.map(\.gesture.label).joined(separator: ", ")
    return Trace(device: digitizer.device, label: label, events: sampler.events)
  }
}

extension Scenario.Step {
  fileprivate func motion(on screen: Frame) -> Motion {
    var motion = aim?.applied(to: gesture.motion, on: screen) ?? gesture.motion
    if let otherHand {
      let delay = otherHand.landing * motion.duration
      motion.contacts += otherHand.aim.applied(to: otherHand.line.motion, on: screen).contacts.map {
        $0.delayed(by: delay)
      }
    }
    return disturbances.reduce(motion) { $1.apply(to: $0) }
  }
}

/// Seconds. Sampling a longer gesture would take too long.
private let longestGesture: Double = 3600

extension Gesture {
  /// The built-in generators check their ranges, but a user can put a gesture together by hand.
  func validated() throws -> Self {
    guard self is Stroke || self is Composite else { return self }
    let contacts = motion.contacts
    guard !contacts.isEmpty, size.isFinite,
      contacts.allSatisfy({ $0.landing >= 0 && $0.landing <= $0.lift && $0.lift < longestGesture })
    else {
      throw GeneratorError.impossible(
        "a gesture needs a finger, finite points, and a duration from 0 to an hour: \(self)")
    }
    return self
  }
}
