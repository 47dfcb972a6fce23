import Isolation
import TouchFuzz
import TouchGenerators

extension Command {
  static let rates: Command = Command(
    name: "rates", operands: "SUBJECT...",
    summary: "Measure how often each gesture is recognized, and where the misses lie.",
    options: Option.subject + [.gestures, .device, .seed, .jobs, .out, .json, .html],
    example: "CircleGestureRecognizer.swift --gestures circle,line",
    run: runRates)
}

@MainActor
private func runRates(_ arguments: Arguments) throws -> ExitStatus {
  let (device, gestures, jobs, seed) = (
    try arguments.device(), try arguments.gestures(), try arguments.jobs(), try arguments.seed()
  )
  Interrupts.catchThem()
  let report = try SubjectLoader(paths: arguments.operands, arguments).report(seed: seed) { subject in
    var report = SubjectReport(name: subject.name)
    for kind in gestures {
      let experiment = Experiment(subject: subject, seed: seed, device: device, playing: kind.generator())
      let survey = Survey(
        experiment, executor: WorkerPool(experiment, jobs: jobs),
        store: FailureStore(out: arguments.out, subject: subject.name))
      try survey.measure(kind.name, until: .precise, into: &report)
    }
    return report
  }
  return try Console.present(report, arguments)
}
