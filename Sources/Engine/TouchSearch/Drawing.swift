import TouchChecks
import TouchGenerators
import TouchTraces
import TouchTranscripts

// From an input to the trial that it stands for.
extension Experiment {
  /// The app's calls are drawn last, so that the choices of a stored corpus run out before them.
  package func draw(_ choices: Choices, in situation: Situation = .default) throws -> Draw {
    let maps =
      situation.isDefault ? targetMaps : (rota.targetMaps[situation] ?? targetMaps.first).map { [$0] } ?? []
    var draw = try traceSource.draw(choices, settings: driver.profile.settings, targetMaps: maps)
    guard traceSource.variesTheApp else { return draw }
    draw.trial.conditions.situation = situation
    if draw.trial.conditions.layout == 0, let calls = rota.appCalls[situation] {
      draw.trial.conditions.appCalls = calls.draw(during: draw.trial.trace, choices)
    }
    return draw
  }

  package func draw(_ input: Input) throws -> Draw {
    let situation = situation(of: input)
    let maps = targetMaps(in: situation)
    var trial = Trial.empty(on: stage.device)
    switch input.bare {
    case .trial(let given): return Draw(given)
    case .plainRun(let plainRun): trial = try PlainTrials.trial(plainRun, on: stage, with: maps)
    case .scout(let scout, let layout):
      trial.trace = try Scouting.scenario(scout, in: maps[layout], on: stage).trace
      trial.conditions.layout = layout
    case .laterScout(let scout, let index):
      let place = maps[0].restingPlaces[index]
      trial.trace = place.leading(to: try Scouting.scenario(scout, in: place.targetMap, on: stage).trace)
    case .probe(let probe): trial.trace = try trace(ofProbe: probe, in: maps.first)
    case .untouched(let call): trial.conditions.appCalls = call.map { [AppCall($0, at: 0)] } ?? []
    case .run, .mutant, .choices, .within:
      let choices = choices(for: input) ?? Choices(replaying: [], stage: stage)
      var draw = try draw(choices, in: situation)
      draw.choiceCount = choices.recorded.count
      return draw
    }
    trial.conditions.situation = situation
    return Draw(trial)
  }

  func targetMaps(in situation: Situation) -> [TargetMap] {
    situation.isDefault
      ? targetMaps : (preparations[situation]?.targetMap ?? targetMaps.first).map { [$0] } ?? []
  }

  /// Every other probe goes where the default responds, and is the same in each situation. The rest look for new places.
  private func trace(ofProbe probe: Int, in own: TargetMap?) throws -> Trace {
    if let own, !probe.isMultiple(of: 2) || targetMaps.first?.openings.isEmpty != false {
      return try Scouting.scenario(probe, in: own, on: stage).trace
    }
    let choices = Choices(seed: 0, run: probe, stage: stageOfRuns)
    return try traceSource.draw(choices, settings: [], targetMaps: Array(targetMaps.prefix(1))).trial.trace
  }
}
