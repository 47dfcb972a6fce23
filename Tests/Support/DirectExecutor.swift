import TouchSearch
import TouchTranscripts

/// Judges in this process, so it suits only subjects that neither trap nor hang.
package struct DirectExecutor: Executor {
  private let experiment: Experiment

  package init(_ experiment: Experiment) { self.experiment = experiment }

  package func search(next: () -> [Input], consume: (Input, Verdict) throws -> Bool) throws {
    while case let batch = next(), !batch.isEmpty, try batch.allSatisfy({ try consume($0, try judge($0)) }) {}
  }

  package func judge(_ input: Input) throws -> Verdict { try experiment.judge(input) }

  package func judgeAfresh(_ input: Input, detail: Detail) throws -> Verdict {
    try experiment.judge(input, detail: detail)
  }
}
