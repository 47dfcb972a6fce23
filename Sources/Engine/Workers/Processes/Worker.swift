internal import CHostSystem
import Foundation
import HostSystem
import Instrumentation
import TouchSearch
import TouchTranscripts

/// A forked process that plays what it is asked to. If the subject traps or hangs, only the worker dies.
///
/// A worker inherits its experiment and its first request by the fork. It writes each verdict to its outbox, in
/// shared memory, and rings a bell on a socket when the request is done. Its probe lies in shared memory too.
/// So when the socket closes instead, the parent still has every verdict up to the death, and the statement
/// that was running. What must stay true: the parent never runs a subject's code, and reads the outbox only
/// after the bell or the death.
@MainActor
final class Worker {
  enum Status {
    case busy
    case finished
    case died(WorkerExit)
  }

  /// Bytes that a subject may allocate.
  nonisolated static let memoryLimit: UInt64 = 2 << 30
  /// Megabytes of the mailboxes. There are many workers for a search, and only one for a single input.
  private static let roomForRequest: Int = 4
  private static let roomForBatch: Int = 32
  private static let roomForVerdict: Int = 256

  /// Readable when the worker has finished or died.
  private let socket: Int32
  private let process: Int32
  private let inbox: Mailbox
  private let outbox: Mailbox
  private let probeMemory: SharedMemory
  private let trackerMemory: SharedMemory
  private let output: WorkerOutput
  private let sandbox: Sandbox
  private var watchdog: Watchdog
  private var isAlive: Bool = true

  private var probe: UnsafeMutablePointer<Probe> { probeMemory.base.assumingMemoryBound(to: Probe.self) }

  /// `patience` is the CPU time that one callback may take, in seconds. Standard error is always kept, for a
  /// trap's message. Standard output is kept if `keepsOutput`.
  init(
    _ experiment: Experiment, doing request: Request, in sandbox: Sandbox, patience: Double,
    keepsOutput: Bool = false
  )
    throws(ExecutionError)
  {
    inbox = try Mailbox(megabytes: Self.roomForRequest)
    outbox = try Mailbox(megabytes: request.isSearch ? Self.roomForBatch : Self.roomForVerdict)
    output = try WorkerOutput()
    self.sandbox = sandbox
    trackerMemory = try SharedMemory(size: Tracker.byteCount)
    probeMemory = try SharedMemory(size: MemoryLayout<Probe>.size)
    let tracker = experiment.tracking == .nothing ? nil : Tracker.make(in: trackerMemory.base)
    let probe = probeMemory.base.initializeMemory(as: Probe.self, to: Probe(tracker: tracker))
    var sockets: [Int32] = [0, 0]
    guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &sockets) == 0
    else { throw .system("open a channel to a worker") }
    process = touchfuzz_fork(Self.memoryLimit)
    guard process >= 0 else { throw .system("start a worker") }
    if process == 0 {
      close(sockets[0])
      ReferenceCounting.assumeOneThread()
      Probe.current = probe
      WorkerLoop(experiment: experiment, inbox: inbox, outbox: outbox, socket: sockets[1])
        .run(request, in: sandbox, printingTo: output, keepsOutput: keepsOutput)
    }
    close(sockets[1])
    socket = sockets[0]
    watchdog = Watchdog(process: process, patience: patience)
  }

  deinit {
    if isAlive {
      kill(process, SIGKILL)
      _ = touchfuzz_wait(process)
    }
    close(socket)
  }

  /// Gives a worker that has finished more to do. Returns false if that takes a new worker.
  func start(_ request: Request, patience: Double) -> Bool {
    inbox.clear()
    guard !probe.pointee.isWorn, inbox.put(request) else { return false }
    outbox.clear()
    watchdog = Watchdog(process: process, patience: patience)
    var bell: UInt8 = 0
    send(socket, &bell, 1, Int32(MSG_NOSIGNAL))
    return true
  }

  /// Never blocks.
  func poll() -> Status {
    var bell: UInt8 = 0
    let count = recv(socket, &bell, 1, Int32(MSG_DONTWAIT))
    if count == 1 { return .finished }
    if count == 0 || errno == ECONNRESET { return .died(reap(stall: nil)) }
    WorkerOutput.trim(output.descriptor)
    guard let stall = watchdog.check(probe) ?? watchdog.checkRun(probe, in: sandbox) else { return .busy }
    kill(process, SIGKILL)
    return .died(reap(stall: stall))
  }

  /// The replies with verdicts that it gave before it finished or died.
  func answers() throws(ExecutionError) -> [Reply] {
    var answers: [Reply] = []
    for reply in try outbox.replies() {
      switch reply {
      case .verdict, .summary: answers.append(reply)
      case .willPlay: continue
      case .error(let cause): throw .broken(cause)
      }
    }
    return answers
  }

  /// Of a worker that has finished one input.
  func verdict() throws(ExecutionError) -> Verdict {
    guard let verdict = try answers().first?.verdict else { throw .broken("a worker gave no verdict") }
    return verdict
  }

  func lastControl() throws(ExecutionError) -> Trial? {
    if case .willPlay(let trial) = try outbox.replies().last { trial } else { nil }
  }

  private func reap(stall: WorkerExit.Exit?) -> WorkerExit {
    let exit = touchfuzz_wait(process)
    isAlive = false
    return WorkerExit(
      exit: stall ?? (exit.signal != 0 ? .signal(exit.signal) : .status(exit.status)), probe: probe.pointee,
      footprint: probe.pointee.tracker.map { Footprint($0.pointee) },
      sourceMap: probe.pointee.tracker?.pointee.sourceMap,
      output: output.tail, peakMemory: watchdog.peakMemory)
  }

  /// Sleeps until one of `workers` has something to say, or until it is time to watch them again.
  static func wait(for workers: [Worker], seconds: Double) throws(ExecutionError) {
    var descriptors = workers.map { pollfd(fd: $0.socket, events: Int16(POLLIN), revents: 0) }
    Glibc.poll(&descriptors, nfds_t(descriptors.count), max(1, Int32(seconds * 1000)))
    if Interrupts.wereReceived { throw .interrupted }
  }
}
