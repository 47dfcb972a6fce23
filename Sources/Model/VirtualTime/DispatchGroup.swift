import Dispatch

/// Dispatch's group, on virtual time. It has no `wait`, since nothing else could run meanwhile.
public final class DispatchGroup: @unchecked Sendable {
  private var unfinishedCount: Int = 0
  private var waiting: [@MainActor () -> Void] = []

  public init() {}

  public func enter() { unfinishedCount += 1 }

  public func leave() {
    guard unfinishedCount > 0 else { fatalError("Unbalanced call to dispatch_group_leave()") }
    unfinishedCount -= 1
    notifyIfFinished()
  }

  @preconcurrency
  public func notify(
    qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], queue: DispatchQueue,
    execute work: @escaping @MainActor () -> Void
  ) {
    waiting.append(work)
    notifyIfFinished()
  }

  public func notify(queue: DispatchQueue, work: DispatchWorkItem) { notify(queue: queue) { work.perform() } }

  private func notifyIfFinished() {
    guard unfinishedCount == 0 else { return }
    for work in waiting { VirtualClock.shared.schedule(after: 0, work) }
    waiting = []
  }
}

extension DispatchQueue {
  @preconcurrency
  public func async(
    group: DispatchGroup?, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping @MainActor () -> Void
  ) {
    group?.enter()
    async {
      work()
      group?.leave()
    }
  }
}

/// Every queue is the main one here, so there is nothing to check.
public enum DispatchPredicate: Sendable {
  case onQueue(DispatchQueue)
  case onQueueAsBarrier(DispatchQueue)
  case notOnQueue(DispatchQueue)
}

public func dispatchPrecondition(condition: @autoclosure () -> DispatchPredicate) {}
