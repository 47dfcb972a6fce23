internal import CIsolation
import Foundation
import SourceMarks
import TouchFuzz

/// A forked process that plays what it is asked to. If the subject traps or hangs, only the worker dies.
@MainActor
final class Worker {
  enum Status {
    case busy
    case finished
    case died(Death)
  }

  /// Bytes that a subject may allocate.
  nonisolated static let memoryLimit: UInt64 = 2 << 30
  /// Bytes of what the subject printed that are read back.
  private static let outputTail: Int = 16_384

  /// Readable when the worker has finished or died.
  let socket: Int32
  private let process: Int32
  private let inbox: Mailbox
  private let outbox: Mailbox
  private let probeMemory: SharedMemory
  private let trackerMemory: SharedMemory
  private let tracker: UnsafeMutablePointer<Tracker>?
  private let output: Int32
  private var watchdog: Watchdog
  private var isAlive: Bool = true

  private var probe: UnsafeMutablePointer<Probe> { probeMemory.base.assumingMemoryBound(to: Probe.self) }

  /// Standard error is always kept, for a trap's message. Standard output is kept if `keepsOutput`.
  init(_ experiment: Experiment, keepsOutput: Bool = false) throws(ExecutionError) {
    (inbox, outbox) = (try Mailbox(), try Mailbox())
    probeMemory = try SharedMemory(size: MemoryLayout<Probe>.size)
    let probe = probeMemory.base.initializeMemory(as: Probe.self, to: Probe())
    trackerMemory = try SharedMemory(size: Tracker.byteCount)
    tracker = experiment.tracking == .nothing ? nil : Tracker.make(in: trackerMemory.base)
    var sockets: [Int32] = [0, 0]
    output = touchfuzz_memory_file()
    guard output >= 0,
      socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &sockets) == 0
    else {
      throw .system("open a channel to a worker")
    }
    process = touchfuzz_fork(Self.memoryLimit)
    guard process >= 0 else { throw .system("start a worker") }
    if process == 0 {
      close(sockets[0])
      (Probe.current, Tracker.current) = (probe, tracker)
      WorkerLoop(experiment: experiment, inbox: inbox, outbox: outbox, socket: sockets[1], output: output)
        .run(keepsOutput: keepsOutput)
    }
    close(sockets[1])
    socket = sockets[0]
    watchdog = Watchdog(process: process)
  }

  deinit {
    if isAlive {
      var (signal, status): (Int32, Int32) = (0, 0)
      kill(process, SIGKILL)
      touchfuzz_wait(process, &signal, &status)
    }
    close(socket)
    close(output)
  }

  /// `patience` is the CPU time that one callback may take, in seconds.
  func start(_ request: Request, patience: Double) {
    inbox.rewind()
    inbox.put(request)
    outbox.clear()
    watchdog.restart(patience: patience)
    var bell: UInt8 = 0
    send(socket, &bell, 1, Int32(MSG_NOSIGNAL))
  }

  /// Never blocks.
  func poll() -> Status {
    var bell: UInt8 = 0
    let count = recv(socket, &bell, 1, Int32(MSG_DONTWAIT))
    if count == 1 { return .finished }
    if count == 0 || errno == ECONNRESET { return .died(reap(nil)) }
    guard let stall = watchdog.check(probe) else { return .busy }
    kill(process, SIGKILL)
    return .died(reap(stall))
  }

  /// Those that it gave before it finished or died.
  func verdicts() throws(ExecutionError) -> [Verdict] { try outbox.takeReplies().verdicts }

  func lastRelatedTrial() throws(ExecutionError) -> Trial? { try outbox.takeReplies().lastRelated }

  private func reap(_ stall: Death.Cause?) -> Death {
    var (signal, status): (Int32, Int32) = (0, 0)
    touchfuzz_wait(process, &signal, &status)
    isAlive = false
    var tail = [UInt8](repeating: 0, count: Self.outputTail)
    let count = pread(output, &tail, tail.count, max(0, lseek(output, 0, SEEK_CUR) - tail.count))
    return Death(
      cause: stall ?? (signal != 0 ? .signal(signal) : .exit(status)), probe: probe.pointee,
      footprint: tracker.map { Footprint(features: Array($0.pointee.reached)) },
      output: String(decoding: tail.prefix(max(0, count)), as: UTF8.self), peakMemory: watchdog.peakMemory)
  }

  /// Sleeps until one of `workers` has something to say, or until it is time to watch them again.
  static func wait(for workers: [Worker], seconds: Double) throws(ExecutionError) {
    var descriptors = workers.map { pollfd(fd: $0.socket, events: Int16(POLLIN), revents: 0) }
    Glibc.poll(&descriptors, nfds_t(descriptors.count), max(1, Int32(seconds * 1000)))
    if Interrupts.wereReceived { throw .interrupted }
  }
}
