import Foundation

public typealias CFTimeInterval = Double
public typealias CFAbsoluteTime = Double

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CACurrentMediaTime() -> CFTimeInterval { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { Date().timeIntervalSinceReferenceDate }

/// Fires once a frame while it is on a run loop and not paused.
public final class CADisplayLink: NSObject, @unchecked Sendable {
  public let duration: CFTimeInterval = 1.0 / 60
  public private(set) var timestamp: CFTimeInterval = 0
  public var preferredFramesPerSecond: Int = 0
  public var isPaused: Bool = false { didSet { if isPaused != oldValue { arm() } } }

  private var target: AnyObject?
  private let selector: Selector
  private var isOnRunLoop: Bool = false
  private var alarm: Alarm?

  public init(target: Any, selector: Selector) {
    self.target = target as AnyObject
    self.selector = selector
  }

  public var targetTimestamp: CFTimeInterval { timestamp + duration }

  public func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {
    isOnRunLoop = true
    arm()
  }

  public func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) {
    isOnRunLoop = false
    arm()
  }

  public func invalidate() {
    target = nil
    arm()
  }

  private func arm() {
    alarm?.cancel()
    guard target != nil, isOnRunLoop, !isPaused else { return }
    alarm = VirtualClock.shared.schedule(after: duration, every: duration) { [self] in
      timestamp = VirtualClock.shared.now
      if let target { selector.send(to: target, from: self) }
    }
  }
}
