import Foundation

public struct CAFrameRateRange: Hashable, Sendable {
  public static let `default`: CAFrameRateRange = CAFrameRateRange(minimum: 0, maximum: 0)

  public var minimum: Float
  public var maximum: Float
  public var preferred: Float?

  public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
    self.minimum = minimum
    self.maximum = maximum
    self.preferred = preferred
  }

  public init(minimum: Float, maximum: Float, __preferred: Float) {
    self.init(minimum: minimum, maximum: maximum, preferred: __preferred)
  }
}

/// Fires on the frames of a 60 Hz screen while it is on a run loop and not paused.
public final class CADisplayLink: NSObject, @unchecked Sendable {
  private static let screenFramesPerSecond: Double = 60

  public let duration: CFTimeInterval = 1 / screenFramesPerSecond
  public private(set) var timestamp: CFTimeInterval = 0
  public var isPaused: Bool = false { didSet { if isPaused != oldValue { arm() } } }
  /// The frames of the screen from one firing to the next.
  public var frameInterval: Int = 1 { didSet { if frameInterval != oldValue { arm() } } }
  public var preferredFramesPerSecond: Int = 0 { didSet { prefer(rate: Double(preferredFramesPerSecond)) } }

  public var preferredFrameRateRange: CAFrameRateRange = .default {
    didSet { prefer(rate: Double(preferredFrameRateRange.preferred ?? preferredFrameRateRange.maximum)) }
  }

  private var target: AnyObject?
  private let selector: Selector
  private var modes: Set<RunLoop.Mode> = []
  private var alarm: Alarm?

  public init(target: Any, selector: Selector) {
    self.target = target as AnyObject
    self.selector = selector
  }

  public var targetTimestamp: CFTimeInterval { timestamp + interval }

  private var interval: CFTimeInterval { duration * Double(max(1, frameInterval)) }

  public func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {
    let wasIdle = modes.isEmpty
    modes.insert(mode)
    if wasIdle { arm() }
    alarm?.modes = RunLoop.Modes(modes)
  }

  public func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) {
    modes.remove(mode)
    if modes.isEmpty { arm() }
    alarm?.modes = RunLoop.Modes(modes)
  }

  public func invalidate() {
    target = nil
    arm()
  }

  private func prefer(rate: Double) {
    frameInterval = rate >= 1 ? max(1, Int((Self.screenFramesPerSecond / rate).rounded())) : 1
  }

  private func arm() {
    alarm?.cancel()
    guard target != nil, !modes.isEmpty, !isPaused else { return }
    alarm = VirtualClock.shared.schedule(after: interval, every: interval) { [self] in
      timestamp = VirtualClock.shared.now
      if let target { selector.send(to: target, from: self) }
    }
    alarm?.modes = RunLoop.Modes(modes)
  }
}
