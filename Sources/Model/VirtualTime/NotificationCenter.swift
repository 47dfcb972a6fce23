import Foundation

/// Foundation's center, with selectors. It forgets its observers when a run ends.
open class NotificationCenter: NSObject, @unchecked Sendable {
  private final class Registration: NSObject {
    let name: Notification.Name?
    /// Nil for any sender.
    let sender: ObjectIdentifier?
    /// The registration itself, for a closure.
    weak var observer: AnyObject?
    let receive: @MainActor (_ observer: AnyObject, Notification) -> Void

    init(
      name: Notification.Name?, sender: Any?, receive: @escaping @MainActor (AnyObject, Notification) -> Void
    ) {
      self.name = name
      self.sender = identity(of: sender)
      self.receive = receive
    }
  }

  public static let `default`: NotificationCenter = NotificationCenter()

  private let registrations: RunScoped<[Registration]> = RunScoped([])

  open func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
    let registration = Registration(name: name, sender: object) { selector.send(to: $0, from: $1) }
    registration.observer = observer as AnyObject
    registrations.value.append(registration)
  }

  /// The closure runs as the notification is posted, whatever the queue, since the poster waits for it.
  @preconcurrency @discardableResult
  open func addObserver(
    forName name: Notification.Name?, object: Any?, queue: OperationQueue?,
    using block: @escaping @MainActor (Notification) -> Void
  ) -> any NSObjectProtocol {
    let registration = Registration(name: name, sender: object) { block($1) }
    registration.observer = registration
    registrations.value.append(registration)
    return registration
  }

  open func removeObserver(_ observer: Any, name: Notification.Name? = nil, object: Any? = nil) {
    let observer = observer as AnyObject
    let sender = identity(of: object)
    for registration in registrations.value where registration.observer === observer {
      guard name == nil || name == registration.name, sender == nil || sender == registration.sender else {
        continue
      }
      registration.observer = nil
    }
    if !registrations.value.isEmpty { registrations.value.removeAll { $0.observer == nil } }
  }

  open func post(_ notification: Notification) {
    let sender = identity(of: notification.object)
    for registration in registrations.value {
      guard let observer = registration.observer,
        registration.name == nil || registration.name == notification.name,
        registration.sender == nil || registration.sender == sender
      else { continue }
      onRunThread(with: (registration, observer, notification)) { $0.0.receive($0.1, $0.2) }
    }
  }

  open func post(name: Notification.Name, object: Any?, userInfo: [AnyHashable: Any]? = nil) {
    post(Notification(name: name, object: object, userInfo: userInfo))
  }
}

private func identity(of object: Any?) -> ObjectIdentifier? {
  object.map { ObjectIdentifier($0 as AnyObject) }
}
