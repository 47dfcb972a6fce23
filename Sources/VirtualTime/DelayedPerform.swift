import Foundation

/// What `perform(_:with:afterDelay:)` has scheduled and not yet sent.
@MainActor private var requests: [(target: ObjectIdentifier, selector: Selector, alarm: Alarm)] = []

extension NSObject {
  @preconcurrency @MainActor
  public func perform(
    _ selector: Selector, with argument: Any?, afterDelay delay: TimeInterval, inModes: [RunLoop.Mode] = []
  ) {
    requests.removeAll { !$0.alarm.isPending }
    let alarm = VirtualClock.shared.schedule(after: delay) { selector.send(to: self, from: argument) }
    requests.append((ObjectIdentifier(self), selector, alarm))
  }

  @preconcurrency @MainActor @discardableResult
  public func perform(_ selector: Selector, with argument: Any? = nil) -> Unmanaged<AnyObject>? {
    selector.send(to: self, from: argument)
    return nil
  }

  @preconcurrency @MainActor
  public func performSelector(onMainThread selector: Selector, with argument: Any?, waitUntilDone waits: Bool)
  {
    if waits { perform(selector, with: argument) } else { perform(selector, with: argument, afterDelay: 0) }
  }

  @preconcurrency @MainActor
  public static func cancelPreviousPerformRequests(
    withTarget target: Any, selector: Selector? = nil, object: Any? = nil
  ) {
    let target = ObjectIdentifier(target as AnyObject)
    for request in requests
    where request.target == target && (selector ?? request.selector) == request.selector {
      request.alarm.cancel()
    }
  }
}
