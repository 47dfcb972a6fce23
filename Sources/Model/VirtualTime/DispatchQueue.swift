import Dispatch
import Foundation

/// Dispatch's queue, on virtual time. Every queue runs its work on the main thread, between events.
public final class DispatchQueue: Sendable {
  public let label: String

  public static let main: DispatchQueue = DispatchQueue(label: "com.apple.main-thread")

  public static func global(qos: DispatchQoS.QoSClass = .default) -> DispatchQueue {
    DispatchQueue(label: "global")
  }

  public init(
    label: String, qos: DispatchQoS = .unspecified, attributes: Dispatch.DispatchQueue.Attributes = [],
    autoreleaseFrequency: Dispatch.DispatchQueue.AutoreleaseFrequency = .inherit, target: DispatchQueue? = nil
  ) {
    self.label = label
  }

  public func sync<Result>(flags: DispatchWorkItemFlags = [], execute work: () throws -> Result) rethrows
    -> Result
  {
    try work()
  }

  @preconcurrency
  public func async(
    qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping @MainActor () -> Void
  ) {
    VirtualClock.shared.schedule(after: 0, work)
  }

  public func async(execute item: DispatchWorkItem) { async { item.perform() } }

  @preconcurrency
  public func asyncAfter(
    deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping @MainActor () -> Void
  ) {
    VirtualClock.shared.schedule(after: deadline.virtualDelay, work)
  }

  public func asyncAfter(deadline: DispatchTime, execute item: DispatchWorkItem) {
    asyncAfter(deadline: deadline) { item.perform() }
  }
}

public final class DispatchWorkItem: @unchecked Sendable {
  private var block: (@MainActor () -> Void)?

  @preconcurrency
  public init(
    qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], block: @escaping @MainActor () -> Void
  ) {
    self.block = block
  }

  public var isCancelled: Bool { block == nil }

  public func cancel() { block = nil }

  @preconcurrency @MainActor
  public func perform() { block?() }
}

public enum DispatchSource {
  public static func makeTimerSource(
    flags: Dispatch.DispatchSource.TimerFlags = [], queue: DispatchQueue? = nil
  ) -> DispatchSourceTimer {
    DispatchSourceTimer()
  }
}

/// Like Dispatch's, it starts suspended, and stops when it is released.
public final class DispatchSourceTimer: @unchecked Sendable {
  public private(set) var isCancelled: Bool = false

  private var handler: (@MainActor () -> Void)?
  private var plan: (deadline: DispatchTime, interval: Double?)?
  private var alarm: Alarm?
  private var isSuspended: Bool = true

  deinit { alarm?.cancel() }

  public func schedule(
    deadline: DispatchTime, repeating interval: DispatchTimeInterval = .never,
    leeway: DispatchTimeInterval = .nanoseconds(0)
  ) {
    let start = DispatchTime(uptimeNanoseconds: 1)
    let seconds = Double((start + interval).uptimeNanoseconds - 1) / 1e9
    schedule(deadline: deadline, repeating: interval == .never ? .infinity : seconds)
  }

  public func schedule(
    deadline: DispatchTime, repeating interval: Double, leeway: DispatchTimeInterval = .nanoseconds(0)
  ) {
    plan = (deadline, interval.isFinite ? interval : nil)
    arm()
  }

  @preconcurrency
  public func setEventHandler(handler: (@MainActor () -> Void)?) { self.handler = handler }

  public func activate() { resume() }

  public func resume() {
    isSuspended = false
    arm()
  }

  public func suspend() {
    isSuspended = true
    arm()
  }

  public func cancel() {
    isCancelled = true
    arm()
  }

  private func arm() {
    alarm?.cancel()
    guard let plan, !isSuspended, !isCancelled else { return }
    alarm = VirtualClock.shared.schedule(after: plan.deadline.virtualDelay, every: plan.interval) {
      [weak self] in
      if plan.interval == nil { self?.plan = nil }
      self?.handler?()
    }
  }
}

extension DispatchTime {
  /// `DispatchTime.now()` reads the virtual clock, so a deadline counts from the virtual boot.
  fileprivate var virtualDelay: Double { Double(uptimeNanoseconds) / 1e9 - VirtualClock.shared.now }
}
