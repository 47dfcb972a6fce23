import HostSystem
import Instrumentation
import SourceAdapter
import SubjectBuilder
import TouchFuzzUIKit
import TouchSearch
import Workers

/// Loads the builder's libraries into this process, and plays its trial builds in workers.
struct WorkerPlayer: TrialPlayer {
  private static let runs: Int = 48
  /// A trial build has its own seed and device, so that the same source is built the same way whatever the options.
  private static let seed: UInt64 = 0
  /// Each death costs a new worker, and a few say enough.
  private static let mostDeaths: Int = 12

  func load(library path: String, hasSetupFile: Bool) throws -> LibraryContents {
    do {
      let list = try Loading.load(library: path, entry: Glue.entrySymbol)
      // A setup file's globals are the user's code, and run as its subjects are listed.
      if hasSetupFile, let words = try Loading.lastWords(running: { _ = list() }) {
        throw CommandError(
          "the --setup file dies as it is loaded: " + words.replacing(/^Subject_\w+\//, with: ""))
      }
      var all: [Any] = []
      let reached = try Tracker.statements { try Loading.inSandbox { all = list() } }
      return LibraryContents(
        subjects: all.filter { !($0 is Check) }, checks: all.filter { $0 is Check }, reachedOnLoading: reached
      )
    } catch ExecutionError.broken(let cause) {
      throw BuildFailure(cause)
    }
  }

  func play(_ candidate: Candidate) throws -> TrialBuild {
    let experiment = Experiment(
      try candidate.driver, playing: .hostile(GestureKind.all), on: .iPhone13Pro, seed: Self.seed,
      tracking: .statements)
    let executor = WorkerPool(experiment, jobs: 1, parentHasThreads: false)
    var trial = TrialBuild()
    var toll = DeathToll(limits: .ofFirstLook)
    do {
      trial.reachedAtRest = try experiment.prepareBriefly(with: executor)
      try executor.search(0..<Self.runs) { _, verdict in
        experiment.noteStatements(of: verdict)
        trial.firstDeath = trial.firstDeath ?? verdict.transcript?.ending.death.map { "\($0)" }
        if let death = verdict.transcript?.ending.death, death.gap != nil, !trial.stops.contains(death.stop) {
          trial.stops.append(death.stop)
        }
        if verdict.summary.isRecognized { trial.recognitions += 1 }
        if verdict.summary.fate != .finished { trial.deaths += 1 }
        trial.diesOften = trial.deaths >= Self.mostDeaths
        return toll.add(verdict.summary) == .finished && !trial.diesOften
      }
      trial.reached = experiment.reach.statements
    } catch ExecutionError.unbuildable(let death) {
      trial = TrialBuild()
      trial.refusal = TrialBuild.Refusal(cause: "\(death)", isGap: death.gap != nil)
      trial.stops = [death.stop]
    } catch ExecutionError.broken(let cause) {
      throw BuildFailure(cause)
    }
    return trial
  }
}

extension Death {
  fileprivate var stop: TrialBuild.Stop {
    let ownGap = Gap(
      file: location?.file ?? "", line: location?.line ?? 0, symbol: site?.function ?? "",
      reason: cause.description)
    return TrialBuild.Stop(
      gap ?? ownGap, places: (running ?? []).map { TrialBuild.Stop.Place(file: $0.file, line: $0.line) })
  }
}

extension Candidate {
  var subject: SubjectID {
    SubjectID(sourceClass.name, arguments: distinguishingArguments, file: plan.distinguishingFile)
  }

  @MainActor var driver: any Driver {
    get throws {
      guard let make = (compiled as? _CompiledPlan)?.make,
        let shape = Scene.Shape(rawValue: choice.shape.rawValue)
      else {
        throw BuildFailure("the library has no plan for \(sourceClass.name)")
      }
      let leftOut = choice.leftOut.map(\.key)
      return Subject(id: subject) { [placement = choice.placement, extras = choice.extras] scene in
        scene.shape = shape
        if !leftOut.isEmpty { scene.leaveOut(leftOut) }
        return make(scene, placement, extras)
      }
    }
  }
}
