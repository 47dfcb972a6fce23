internal import CIsolation
import Foundation
import TouchFuzz

/// A worker's side: answers requests until its parent goes.
@MainActor
struct WorkerLoop {
  let experiment: Experiment
  let inbox: Mailbox
  let outbox: Mailbox
  let socket: Int32
  let output: Int32

  func run(keepsOutput: Bool) -> Never {
    let null = open("/dev/null", O_RDWR)
    dup2(null, STDIN_FILENO)
    dup2(keepsOutput ? output : null, STDOUT_FILENO)
    dup2(output, STDERR_FILENO)
    touchfuzz_close_all_but(socket)
    if keepsOutput { unbufferStandardOutput() }
    var bell: UInt8 = 0
    while read(socket, &bell, 1) == 1 {
      inbox.rewind()
      outbox.rewind()
      do {
        switch inbox.takeRequest() {
        case .search(let inputs): try search(inputs)
        case .judge(let input, let describes):
          let announce: (Trial) -> Void = { outbox.put(.willPlay($0)) }
          outbox.put(
            .verdict(try experiment.judge(input, describes: describes, willPlay: describes ? announce : nil)))
        }
      } catch {
        outbox.put(.error(String(describing: error)))
      }
      write(socket, &bell, 1)
    }
    _exit(0)
  }

  /// A subject may fail in every run, so a finding is only sent if it took fewer events than before.
  private func search(_ inputs: ArraySlice<Input>) throws {
    var shortest: [(finding: Finding, summary: RunSummary)] = []
    var toll = DeathToll()
    for input in inputs {
      var verdict = try experiment.judge(input)
      let summary = verdict.summary
      verdict.findings.removeAll { finding in
        shortest.contains {
          $0.summary.events <= summary.events && $0.summary.settings == summary.settings
            && $0.finding.isSame(as: finding)
        }
      }
      shortest += verdict.findings.map { ($0, summary) }
      outbox.put(.verdict(verdict))
      // The parent may want no more. If it does, it asks for the rest.
      guard toll.add(summary) == .finished else { return }
    }
  }

  /// What is buffered would be lost in a trap. Swift 6 forbids naming C's `stdout`, so it is looked up.
  private func unbufferStandardOutput() {
    guard let stream = dlsym(nil, "stdout")?.load(as: UnsafeMutablePointer<FILE>.self) else { return }
    setvbuf(stream, nil, _IONBF, 0)
  }
}
