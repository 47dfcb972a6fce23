internal import CHostSystem
import Foundation
import Instrumentation
import TouchChecks
import TouchSearch
import TouchTranscripts

/// A worker's side: answers requests until its parent goes.
@MainActor
struct WorkerLoop {
  /// Bytes that runs may leave behind in a worker. Far more, and a later run would be blamed for the end of memory.
  private static let mostGrowth: UInt64 = 256 << 20
  /// Processor seconds after which a worker hands in part of a batch, so that its parent can stop a slow search.
  private static let longestTurn: Double = 5

  let experiment: Experiment
  let inbox: Mailbox
  let outbox: Mailbox
  let socket: Int32
  private let memoryAtStart: UInt64 = touchfuzz_own_usage().peak_bytes

  init(experiment: Experiment, inbox: Mailbox, outbox: Mailbox, socket: Int32) {
    self.experiment = experiment
    self.inbox = inbox
    self.outbox = outbox
    self.socket = socket
  }

  func run(_ first: Request, in sandbox: Sandbox, printingTo output: WorkerOutput, keepsOutput: Bool) -> Never
  {
    let null = open("/dev/null", O_RDWR)
    dup2(null, STDIN_FILENO)
    dup2(keepsOutput ? output.descriptor : null, STDOUT_FILENO)
    dup2(output.descriptor, STDERR_FILENO)
    touchfuzz_close_all_but(socket)
    // What is buffered would be lost in a trap.
    if keepsOutput {
      touchfuzz_unbuffer_standard_output()
      Probe.takePrinted = Self.readerOfOutput()
    }
    Probe.current.pointee.isInWorker = true
    let statics = Result { try sandbox.enterForRuns() }
    var inherited: Request? = first
    var bell: UInt8 = 0
    repeat {
      do {
        try answer(try inherited.take() ?? inbox.request(), with: statics.get())
      } catch {
        outbox.put(.error(String(describing: error)))
      }
      write(socket, &bell, 1)
    } while read(socket, &bell, 1) == 1
    _exit(0)
  }

  /// Each call gives what has been written to standard output and standard error since the last.
  private static func readerOfOutput() -> () -> String {
    var taken = 0
    return {
      let end = lseek(STDERR_FILENO, 0, SEEK_CUR)
      defer { taken = end }
      return end == taken ? "" : WorkerOutput.tail(of: STDERR_FILENO, after: taken)
    }
  }

  private func answer(_ request: Request, with statics: Statics) throws {
    switch request {
    case .search(let inputs): try search(inputs, with: statics)
    case .judge(let input, let detail):
      let start = touchfuzz_own_usage().processor_seconds
      var verdict = try experiment.judge(input, detail: detail)
      let usage = touchfuzz_own_usage()
      verdict.summary.processorSeconds = usage.processor_seconds - start
      outbox.put(Reply(verdict))
      Probe.current.pointee.isWorn = isWornAfterRun(statics, usage: usage)
    case .announceControls(let input):
      _ = try experiment.judge(input) {
        outbox.clear()
        outbox.put(.willPlay($0))
      }
    }
  }

  private func search(_ inputs: [Input], with statics: Statics) throws {
    var news = News()
    var toll = DeathToll()
    var usage = touchfuzz_own_usage()
    let endOfTurn = usage.processor_seconds + Self.longestTurn
    for input in inputs {
      var verdict = news.filter(try experiment.judge(input))
      let start = usage.processor_seconds
      usage = touchfuzz_own_usage()
      verdict.summary.processorSeconds = usage.processor_seconds - start
      outbox.put(Reply(verdict))
      // The parent may want no more. If it does, it asks a new worker for the rest.
      guard toll.add(verdict.summary) == .finished, !outbox.isHalfFull, usage.processor_seconds < endOfTurn,
        !isWornAfterRun(statics, usage: usage)
      else { return }
    }
  }

  private func isWornAfterRun(_ statics: Statics, usage: touchfuzz_usage) -> Bool {
    WorkerOutput.trim(STDERR_FILENO)
    return statics.areWorn || usage.peak_bytes > memoryAtStart + Self.mostGrowth || hasOtherThreads
  }

  /// A thread that a run has started would go on into the next.
  private var hasOtherThreads: Bool {
    if ReferenceCounting.isForOneThread { return false }
    var status = stat()
    // This folder has two links, and one more for each thread.
    return stat("/proc/self/task", &status) == 0 && status.st_nlink > 3
  }
}

/// A subject may fail in every run, so a finding is only sent if it took fewer events than before.
private struct News {
  private var findings: [(finding: Finding, summary: RunSummary)] = []
  private var differences: [Difference.Kind: Int] = [:]

  mutating func filter(_ verdict: Verdict) -> Verdict {
    guard verdict.hasContent else { return verdict }
    var verdict = verdict
    let summary = verdict.summary
    verdict.findings.removeAll { finding in
      findings.contains {
        $0.summary.events <= summary.events && $0.summary.circumstances == summary.circumstances
          && $0.finding.isSame(as: finding) && $0.finding.visibleSize >= finding.visibleSize
      }
    }
    findings += verdict.findings.map { ($0, summary) }
    verdict.differences.removeAll { differences[$0.kind] ?? .max <= summary.events }
    for difference in verdict.differences { differences[difference.kind] = summary.events }
    return verdict
  }
}
