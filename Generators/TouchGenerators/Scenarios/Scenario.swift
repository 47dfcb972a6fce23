import TouchTraces

/// What the hand means to do in one run, what gets in its way, and how the screen will sample it.
package struct Scenario: Sendable {
  package struct Step: Sendable {
    package var gesture: any Gesture
    /// Seconds since the last finger of the step before lifted.
    var pauseBefore: Double = 0
    var disturbances: [Disturbance] = []
  }

  package var steps: [Step]
  package var hazards: Hazards
  package var digitizer: Digitizer

  /// One undisturbed gesture, at the device's own rate.
  package init(_ gesture: any Gesture, _ choices: Choices) throws {
    steps = [Step(gesture: try gesture.validated())]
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

  /// Gestures of `kinds` with a random subset of the hazards, at any rate.
  package init(hostile kinds: [GestureKind], _ choices: Choices) throws {
    let hazards = Hazards(choices)
    let weights = kinds.map(\.weight)
    var previous: (any Gesture)?
    let (least, average) = hazards.contains(.severalGestures) ? (2, 2.8) : (1, 1.01)
    steps = try choices.list(count: least...Self.mostSteps, average: average) {
      let pause = choices.number(choices.chance(0.35) ? Self.longPauses : Self.shortPauses, .logUniform)
      // A repeat reaches what only the second of a kind can show.
      let repeated = choices.chance(previous == nil ? 0 : 0.35) ? previous : nil
      let gesture =
        try repeated ?? kinds[choices.index(weights: weights)].generator().draw(choices).validated()
      previous = gesture
      return Step(
        gesture: gesture, pauseBefore: pause, disturbances: Disturbance.draw(choices, hazards: hazards))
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
    var sampler = Sampler(digitizer)
    for step in steps {
      sampler.sample(
        step.disturbances.reduce(step.gesture.motion) { $1.apply(to: $0) }, after: step.pauseBefore)
    }
    let label = steps.count == 1 ? steps[0].gesture.label : steps.map(\.gesture.label).joined(separator: ", ")
    return Trace(device: digitizer.device, label: label, events: sampler.events)
  }
}

/// Seconds. Sampling a longer gesture would take too long.
private let longestGesture: Double = 3600

extension Gesture {
  /// The built-in generators check their ranges, but a user can put a gesture together by hand.
  fileprivate func validated() throws -> Self {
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
