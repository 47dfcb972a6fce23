import Foundation

/// Foundation's queue, on virtual time. It runs its operations on the main thread, in the order they were added.
open class OperationQueue: NSObject, @unchecked Sendable {
  public static let main: OperationQueue = OperationQueue()
  public static var current: OperationQueue? { main }

  open var name: String?
  open var maxConcurrentOperationCount: Int = -1
  open var qualityOfService: QualityOfService = .default

  private let pending: RunScoped<[Alarm]> = RunScoped([])

  @preconcurrency
  open func addOperation(_ block: @escaping @MainActor () -> Void) {
    pending.value = pending.value.filter(\.isPending) + [VirtualClock.shared.schedule(after: 0, block)]
  }

  open func addOperation(_ operation: Operation) { addOperation { operation.start() } }

  open func cancelAllOperations() {
    for alarm in pending.value { alarm.cancel() }
  }
}
