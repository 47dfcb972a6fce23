import Foundation

/// Foundation's `Timer`, on virtual time.
public final class Timer: NSObject, @unchecked Sendable {
  public let timeInterval: TimeInterval
  public private(set) var userInfo: Any?
  public var tolerance: TimeInterval = 0

  private let repeats: Bool
  private var body: (@MainActor (Timer) -> Void)?
  private var alarm: Alarm?
  private var modes: RunLoop.Modes = []
  /// Seconds since the virtual boot.
  private var firstDue: Double

  @preconcurrency
  public init(timeInterval interval: TimeInterval, repeats: Bool, block: @escaping @MainActor (Timer) -> Void)
  {
    timeInterval = repeats ? interval : 0
    self.repeats = repeats
    body = block
    firstDue = VirtualClock.shared.now + interval
  }

  @preconcurrency
  public convenience init(
    fire date: Date, interval: TimeInterval, repeats: Bool, block: @escaping @MainActor (Timer) -> Void
  ) {
    self.init(timeInterval: interval, repeats: repeats, block: block)
    fireDate = date
  }

  /// Like Foundation's, it keeps its target alive until it is invalidated.
  public convenience init(
    timeInterval interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
  ) {
    nonisolated(unsafe) let target = target as AnyObject
    self.init(timeInterval: interval, repeats: repeats) { selector.send(to: target, from: $0) }
    self.userInfo = userInfo
  }

  public convenience init(
    fireAt date: Date, interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
  ) {
    self.init(
      timeInterval: interval, target: target, selector: selector, userInfo: userInfo, repeats: repeats)
    fireDate = date
  }

  @preconcurrency @discardableResult
  public static func scheduledTimer(
    withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @MainActor (Timer) -> Void
  ) -> Timer {
    Timer(timeInterval: interval, repeats: repeats, block: block).scheduled()
  }

  @discardableResult
  public static func scheduledTimer(
    timeInterval interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
  ) -> Timer {
    Timer(timeInterval: interval, target: target, selector: selector, userInfo: userInfo, repeats: repeats)
      .scheduled()
  }

  public var isValid: Bool { body != nil }

  public var fireDate: Date {
    get { Date(timeIntervalSinceNow: (alarm?.due ?? firstDue) - VirtualClock.shared.now) }
    set {
      firstDue = VirtualClock.shared.now + newValue.timeIntervalSinceNow
      guard let old = alarm else { return }
      old.cancel()
      alarm = nil
      scheduled(in: modes)
    }
  }

  public func invalidate() {
    alarm?.cancel()
    alarm = nil
    body = nil
    userInfo = nil
  }

  @preconcurrency @MainActor
  public func fire() {
    body?(self)
    if !repeats { invalidate() }
  }

  @discardableResult
  func scheduled(in added: RunLoop.Modes = .default) -> Timer {
    modes.formUnion(added)
    defer { alarm?.modes = modes }
    guard isValid, alarm == nil else { return self }
    let clock = VirtualClock.shared
    alarm = clock.schedule(after: firstDue - clock.now, every: repeats ? timeInterval : nil) { self.fire() }
    return self
  }
}
