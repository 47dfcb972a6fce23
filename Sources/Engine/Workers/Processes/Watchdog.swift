import Foundation
import Instrumentation
import TouchTranscripts

/// Notices a callback that does not return, and a run that takes too much. It goes by the worker's CPU time, so a
/// busy machine raises no alarm.
struct Watchdog {
  /// CPU seconds in one callback that make a hang. Far longer than this would freeze any app.
  static let fullPatience: Double = 1
  /// CPU seconds that make a hang worth confirming, and that are enough once it has been confirmed.
  static let shortPatience: Double = 0.008
  /// A worker that is asleep uses no CPU time. It may be so for this many patiences.
  private static let sleepFactor: Double = 2
  /// Bytes. A step this large counts as growth.
  private static let growth: UInt64 = 32 << 20
  /// CPU seconds of one run between two looks at its files.
  private static let intervalOfFileChecks: Double = 0.25

  private(set) var peakMemory: UInt64 = 0

  private let process: Int32
  private let patience: Double
  private var heartbeat: Int = -1
  private var cpuAtBeat: Double = 0
  /// The CPU time at which loops began to be watched, which is half-way to a hang.
  private var cpuAtWatch: Double?
  private var asleepSince: ContinuousClock.Instant?
  private var run: Int = -1
  private var cpuAtRun: Double = 0
  private var cpuAtFileCheck: Double = 0
  /// The most of any run. The checks of a long one go on after its controls.
  private var mostEvents: Int = 0

  init(process: Int32, patience: Double) {
    self.process = process
    self.patience = patience
  }

  mutating func check(_ probe: UnsafeMutablePointer<Probe>) -> WorkerExit.Exit? {
    let cpu = cpuTime
    guard probe.pointee.heartbeat == heartbeat else {
      if cpuAtWatch != nil { probe.pointee.isWatchingLoops = false }
      heartbeat = probe.pointee.heartbeat
      asleepSince = nil
      restartClock(at: cpu)
      return nil
    }
    let status = status
    // A subject that keeps allocating is given the time to reach its limit, so that it is reported as what it is.
    if status.memory > peakMemory + Self.growth {
      if patience == Self.fullPatience { restartClock(at: cpu) }
      peakMemory = status.memory
    }
    if !probe.pointee.isPlaying {
      cpuAtBeat = cpu
    } else if let cpuAtWatch {
      if cpu - cpuAtWatch >= patience / 2 { return .spinning }
    } else if cpu - cpuAtBeat >= patience / 2 {
      probe.pointee.loop = nil
      probe.pointee.isWatchingLoops = true
      cpuAtWatch = cpu
    }
    asleepSince = status.isAsleep ? asleepSince ?? .now : nil
    guard let asleepSince, .now - asleepSince > .seconds(patience * Self.sleepFactor) else { return nil }
    return .blocked
  }

  /// Each callback of a run may return, and the run still take too long.
  mutating func checkRun(_ probe: UnsafeMutablePointer<Probe>, in sandbox: Sandbox) -> WorkerExit.Exit? {
    let cpu = cpuTime
    mostEvents = max(mostEvents, probe.pointee.eventsStarted)
    if probe.pointee.runsStarted != run {
      run = probe.pointee.runsStarted
      cpuAtRun = cpu
      cpuAtFileCheck = cpu
    }
    if cpu - cpuAtRun > RunLimits.seconds + RunLimits.secondsAnEvent * Double(mostEvents) {
      return .limit(excess: "a run takes over \(Int(RunLimits.seconds)) s of processor time")
    }
    guard cpu - cpuAtFileCheck > Self.intervalOfFileChecks else { return nil }
    cpuAtFileCheck = cpu
    guard sandbox.size > RunLimits.gigabytesOfFiles << 30 else { return nil }
    return .limit(excess: "a run writes over \(RunLimits.gigabytesOfFiles) GB of files")
  }

  private mutating func restartClock(at cpu: Double) {
    cpuAtBeat = cpu
    cpuAtWatch = nil
  }

  private var cpuTime: Double {
    var clock = clockid_t()
    var time = timespec()
    guard clock_getcpuclockid(process, &clock) == 0, clock_gettime(clock, &time) == 0 else {
      return cpuAtBeat
    }
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }

  /// A process that only waits for its turn on a core is runnable, not asleep.
  private var status: (isAsleep: Bool, memory: UInt64) {
    let data = try? FileHandle(forReadingAtPath: "/proc/\(process)/stat")?.readToEnd()
    // After the program's name come its state, and 21 fields later its resident pages.
    let fields = data?.split(separator: UInt8(ascii: ")")).last?.split(separator: UInt8(ascii: " ")) ?? []
    guard fields.count > 21 else { return (false, 0) }
    let pages = UInt64(String(decoding: fields[21], as: UTF8.self)) ?? 0
    return (fields[0].first == UInt8(ascii: "S"), pages * UInt64(getpagesize()))
  }
}
