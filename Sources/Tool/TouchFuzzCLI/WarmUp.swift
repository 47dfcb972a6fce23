import TouchFuzzUIKit
import TouchSearch
import TouchTraces

private let warmUpRuns: Int = 24

/// Plays a few runs at a built-in recognizer. The runtime then has its symbols bound and its types laid out, and
/// every worker inherits that instead of starting cold.
@MainActor
func warmUp(_ checks: [Check]) throws {
  let pan = Subject("pan") { $0.add(UIPanGestureRecognizer(target: $0.target, action: $0.action)) }
  let experiment = Experiment(
    pan, playing: .hostile(GestureKind.all), on: .iPhone13Pro, seed: 0, checks: checks)
  for run in 0..<warmUpRuns { _ = try experiment.judge(.run(run)) }
  // Each worker writes some verdicts as JSON.
  _ = try experiment.judge(.plainRun(0)).jsonLine
}
