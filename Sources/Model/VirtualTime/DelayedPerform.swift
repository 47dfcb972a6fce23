import Foundation

extension NSObject {
  @preconcurrency @MainActor
  public func perform(
    _ selector: Selector, with argument: Any?, afterDelay delay: TimeInterval,
    inModes modes: [RunLoop.Mode] = [.default]
  ) {
    let alarm = VirtualClock.shared.schedule(after: delay) { selector.send(to: self, from: argument) }
    alarm.modes = RunLoop.Modes(modes)
    alarm.request = (ObjectIdentifier(self), selector)
  }

  @preconcurrency @MainActor @discardableResult
  public func perform(_ selector: Selector, with argument: Any? = nil, with second: Any? = nil) -> Unmanaged<
    AnyObject
  >! {
    guard let result = selector.send(to: self, from: argument, event: second), !(result is Void) else {
      return nil
    }
    let object = result as AnyObject
    Self.autoreleased.value.append(object)
    return Unmanaged.passUnretained(object)
  }

  /// Keeps what `perform` returned alive for its caller.
  private static let autoreleased: RunScoped<[AnyObject]> = RunScoped([])

  @preconcurrency @MainActor
  public func performSelector(onMainThread selector: Selector, with argument: Any?, waitUntilDone waits: Bool)
  {
    if waits {
      perform(selector, with: argument)
    } else {
      perform(selector, with: argument, afterDelay: 0, inModes: [.common])
    }
  }

  @preconcurrency @MainActor
  public static func cancelPreviousPerformRequests(
    withTarget target: Any, selector: Selector? = nil, object: Any? = nil
  ) {
    let target = ObjectIdentifier(target as AnyObject)
    for alarm in VirtualClock.shared.alarms {
      guard let request = alarm.request, request.target == target else { continue }
      if selector == nil || selector == request.selector { alarm.cancel() }
    }
  }
}
