import Foundation
import SourceMarks

/// Notices a callback that does not return. It goes by the worker's CPU time, so a busy machine raises no alarm.
struct Watchdog {
  /// CPU seconds in one callback that make a hang. Far longer than this would freeze any app.
  static let fullPatience: Double = 1
  /// CPU seconds that make a hang worth confirming, and that are enough once it has been confirmed.
  static let shortPatience: Double = 0.008
  /// A worker that is asleep uses no CPU time. It may be so for this many patiences.
  private static let sleepFactor: Double = 2

  /// Bytes. A step this large counts as growth.
  private static let growth: UInt64 = 32 << 20

  private(set) var peakMemory: UInt64 = 0
  private var patience: Double = Watchdog.fullPatience

  private let process: Int32
  private var heartbeat: Int = -1
  private var cpuAtBeat: Double = 0
  /// CPU time when loops began to be watched.
  private var cpuAtWatch: Double?
  private var asleepSince: ContinuousClock.Instant?

  init(process: Int32) { self.process = process }

  /// Called as the worker is given work.
  mutating func restart(patience: Double) { (self.patience, heartbeat) = (patience, -1) }

  mutating func check(_ probe: UnsafeMutablePointer<Probe>) -> Death.Cause? {
    let cpu = cpuTime
    guard probe.pointee.heartbeat == heartbeat else {
      if cpuAtWatch != nil { probe.pointee.isWatchingLoops = false }
      (heartbeat, cpuAtBeat, cpuAtWatch, asleepSince) = (probe.pointee.heartbeat, cpu, nil, nil)
      return nil
    }
    let status = status
    // One that keeps allocating is given the time to reach its limit, so that it is reported as what it is.
    if status.memory > peakMemory + Self.growth {
      if patience == Self.fullPatience { (cpuAtBeat, cpuAtWatch) = (cpu, nil) }
      peakMemory = status.memory
    }
    if !probe.pointee.isPlaying {
      cpuAtBeat = cpu
    } else if let cpuAtWatch {
      if cpu - cpuAtWatch >= patience / 2 { return .spinning }
    } else if cpu - cpuAtBeat >= patience / 2 {
      (probe.pointee.loop, probe.pointee.isWatchingLoops, cpuAtWatch) = (nil, true, cpu)
    }
    asleepSince = status.isAsleep ? asleepSince ?? .now : nil
    return asleepSince.flatMap { .now - $0 > .seconds(patience * Self.sleepFactor) ? .blocked : nil }
  }

  private var cpuTime: Double {
    var (clock, time) = (clockid_t(), timespec())
    guard clock_getcpuclockid(process, &clock) == 0, clock_gettime(clock, &time) == 0 else {
      return cpuAtBeat
    }
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }

  /// One that only waits for its turn on a core is runnable, not asleep.
  private var status: (isAsleep: Bool, memory: UInt64) {
    let descriptor = open("/proc/\(process)/stat", O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { return (false, 0) }
    defer { close(descriptor) }
    var text = [UInt8](repeating: 0, count: 512)
    read(descriptor, &text, text.count)
    // After the program's name come its state, and 21 fields later its resident pages.
    let fields =
      text.lastIndex(of: UInt8(ascii: ")")).map { text[($0 + 1)...].split(separator: UInt8(ascii: " ")) }
      ?? []
    guard fields.count > 21 else { return (false, 0) }
    return (
      fields[0].first == UInt8(ascii: "S"),
      (UInt64(String(decoding: fields[21], as: UTF8.self)) ?? 0) * UInt64(getpagesize())
    )
  }
}
