import TouchGenerators
import TouchTraces
import TouchTranscripts

/// Where an experiment's trials come from.
package enum TraceSource {
  /// Scenarios of these gestures, with hazards, under any conditions.
  case hostile([GestureKind])
  /// Undisturbed gestures.
  case plain(Generator<any Gesture>)
  /// Undisturbed gestures of these kinds, which land where the subject responds if that matters.
  case aimed([GestureKind])
  /// A test's own way to draw.
  case own((Choices) throws -> Draw)
  /// Traces that were given. Nothing is drawn.
  case recorded

  /// The share of hostile runs in which a setting is not at its default.
  private static let shareOfOtherSetting: Double = 0.2

  /// How often each layout is played, against the others.
  private static let layoutWeights: [Double] = [2, 1, 1]
  /// The share of aimed runs in which the app comes to say no, and the questions that it may first say yes to.
  private static let shareOfRefusals: Double = 0.08
  private static let mostYeses: Int = 3

  /// Whether its runs may be played in other situations than the default.
  var variesTheApp: Bool { if case .hostile = self { true } else { false } }

  var isAimed: Bool {
    switch self {
    case .hostile, .aimed: true
    case .plain, .own, .recorded: false
    }
  }

  /// Whether a finding holds for any trace that shows it. Otherwise the checks rely on what was drawn, so a
  /// failure is only shrunk by its choices, and a saved trace cannot stand for it.
  package var allowsAnyTrace: Bool {
    switch self {
    case .hostile, .recorded: true
    case .plain, .aimed, .own: false
    }
  }

  func draw(_ choices: Choices, settings: [Setting], targetMaps: [TargetMap]) throws -> Draw {
    switch self {
    case .hostile(let kinds):
      return try Self.drawHostile(kinds, choices, settings: settings, targetMaps: targetMaps)
    case .plain(let gestures): return try Draw(try gestures.draw(choices), choices)
    case .aimed(let kinds):
      guard let targetMap = targetMaps.first else {
        return try Draw(try GestureKind.any(of: kinds).draw(choices), choices)
      }
      let place = targetMap.restingPlace(choices)
      let scenario = try Scenario(plain: kinds, at: place?.targetMap ?? targetMap, choices)
      var draw = Draw(Trial(trace: place?.leading(to: scenario.trace) ?? scenario.trace))
      draw.size = scenario.steps[0].gesture.size
      return draw
    case .own(let draw): return try draw(choices)
    case .recorded: return Draw(.empty(on: choices.stage.device))
    }
  }

  private static func drawHostile(
    _ kinds: [GestureKind], _ choices: Choices, settings: [Setting], targetMaps: [TargetMap]
  ) throws
    -> Draw
  {
    var conditions = Conditions()
    if !targetMaps.isEmpty {
      // A situation other than the default has the usual layout alone.
      conditions.layout = min(choices.index(weights: layoutWeights), targetMaps.count - 1)
      conditions.firstRefusal = choices.optional(shareOfRefusals) { choices.integer(1...mostYeses + 1) } ?? 0
    }
    let scenario = try Scenario(
      hostile: kinds, at: targetMaps.isEmpty ? nil : targetMaps[conditions.layout], choices)
    // A test aims at where a view lies in the usual layout.
    let isAimedByTest = scenario.steps.contains { $0.gesture is any AimedGesture }
    if isAimedByTest { conditions.layout = 0 }
    conditions.touchOrder = choices.integer(0...Conditions.touchOrderCount - 1)
    conditions.recognizerOrder = choices.integer(0...Conditions.recognizerOrderCount - 1)
    for setting in settings where choices.chance(shareOfOtherSetting) { conditions[setting].toggle() }
    // This comes last, so that the choices of a stored corpus run out before it.
    if !isAimedByTest, !targetMaps.isEmpty, let place = targetMaps[conditions.layout].restingPlace(choices) {
      let later = try Scenario(hostile: kinds, at: place.targetMap, choices)
      return Draw(Trial(trace: place.leading(to: later.trace), conditions: conditions))
    }
    var draw = Draw(Trial(trace: scenario.trace, conditions: conditions))
    draw.isOpenEnded = scenario.isOpenEnded
    if scenario.steps.count == 1 { draw.size = scenario.steps[0].gesture.size }
    return draw
  }
}

/// What one run's choices draw.
package struct Draw {
  package var trial: Trial
  /// The value behind the trial, if it is one gesture or a test's own.
  package var value: Any?
  /// In points, of the one gesture that the trial holds. NaN if it holds several.
  package var size: Double = .nan
  var choiceCount: Int?
  /// A circle draws the first four legs of some codes more simply than a scribble does, but cannot go on to a
  /// fifth. So what can go on has features of its own in a guided search.
  var isOpenEnded: Bool = false

  package init(_ trial: Trial, value: Any? = nil) {
    self.trial = trial
    self.value = value
  }

  /// One undisturbed gesture.
  package init(_ gesture: any Gesture, _ choices: Choices) throws {
    self.init(Trial(trace: try Scenario(gesture, choices).trace), value: gesture)
    size = gesture.size
  }
}
