/// Turns kernel events into touches, by multi-touch protocol A or B, or for a screen that has one finger.
/// Positions are in the device's units, and NaN where an axis has not been reported yet.
struct ContactTracker {
  private struct Contact {
    var id: Int?
    var position: Point = Point(x: .nan, y: .nan)
    var pressure: Int?
    var distance: Int = 0
    var isPalm: Bool = false

    var hasPosition: Bool { !(position.x.isNaN && position.y.isNaN) }
  }

  /// What was mended or left out.
  enum Note { case beganMidGesture, hover, palm, droppedEvents }

  private struct Finger {
    /// Nil for a palm, which is followed so that it cannot land again as a finger.
    var number: Int?
    var contact: Contact
  }

  /// Of the events since this was last emptied.
  var notes: [Note] = []

  /// Whether a pressure of 0 means a hover. Some drivers never report another.
  private let sensesPressure: Bool
  /// While `BTN_TOUCH` is up, every contact hovers.
  private var isTouchButtonUp: Bool

  private var down: [Finger] = []
  private var fingerCount: Int = 0
  private var isMultiTouch: Bool = false
  private var isDropping: Bool = false

  // Protocol B. A slot keeps its position after a lift, since only changes are sent.
  private var slots: [Int: Contact] = [:]
  private var slotsWithKnownID: Set<Int> = []
  private var slot: Int = 0
  private var identities: [Int: (trackingID: Int, serial: Int)] = [:]
  private var serial: Int = 0
  /// The contacts that ended in this frame as they last were, by their serial numbers.
  private var departed: [Int: Contact] = [:]

  // Protocol A.
  private var isProtocolA: Bool = false
  private var pending: Contact = Contact()
  private var listed: [Contact]?

  private var single: Contact = Contact()

  /// `events` are all that the device will send. Only changes are sent, so they alone show how it started.
  init(for events: [KernelEvent]) {
    sensesPressure = events.contains { $0.code == .contactPressure && $0.value > 0 }
    isTouchButtonUp = events.first { $0.code == .touchButton }?.value == 1
  }

  /// Returns the touches that changed, at the end of a frame.
  mutating func accept(_ code: KernelEvent.Code, value: Int) -> [Touch] {
    if isDropping {
      isDropping = code != .report
      return []
    }
    switch code {
    case .slot: slot = min(max(0, value), TraceLimits.fingers * 10)
    case .trackingID:
      pending.id = value
      slotsWithKnownID.insert(slot)
      if value < 0, let contact = slots[slot], let id = contact.id { departed[id] = contact }
      if value < 0 || identities[slot]?.trackingID != value {
        serial += 1
        identities[slot] = value < 0 ? nil : (value, serial)
      }
      slots[slot, default: Contact()].id = identities[slot]?.serial
    case .contactX:
      set(\.position.x, to: Double(value))
      isMultiTouch = true
    case .contactY:
      set(\.position.y, to: Double(value))
      isMultiTouch = true
    case .contactPressure: set(\.pressure, to: value)
    case .contactDistance: set(\.distance, to: value)
    case .toolType: set(\.isPalm, to: value == KernelEvent.palmTool)
    case .x: single.position.x = Double(value)
    case .y: single.position.y = Double(value)
    case .touchButton, .pressure:
      if code == .touchButton {
        single.id = value == 0 ? nil : 0
        isTouchButtonUp = value == 0
      }
      // A driver that says so may leave out protocol A's empty report.
      if value == 0 { listed = listed ?? [] }
    case .contactReport:
      let isContact = pending.id ?? 0 >= 0 && pending.hasPosition
      if listed?.count ?? 0 <= TraceLimits.fingers { listed = (listed ?? []) + (isContact ? [pending] : []) }
      pending = Contact()
      isProtocolA = true
    case .dropped:
      // A file cannot be asked what was lost.
      defer {
        down = []
        isDropping = true
        identities = [:]
        slots = slots.mapValues { Contact(position: $0.position) }
        listed = nil
        isTouchButtonUp = false
      }
      notes.append(.droppedEvents)
      slotsWithKnownID.formUnion(slots.keys)
      return down.compactMap { finger in
        finger.number.map { Touch(finger: $0, phase: .cancelled, position: finger.contact.position) }
      }
    case .report:
      defer {
        listed = nil
        pending = Contact()
        departed = [:]
      }
      guard let contacts = contacts() else { return [] }
      let touching = contacts.filter { $0.isPalm || !hovers($0) }
      if touching.count < contacts.count { notes.append(.hover) }
      return update(to: touching)
    }
    return []
  }

  /// Which protocol the device speaks may not be known yet, so both hear of a value.
  private mutating func set<Value>(_ property: WritableKeyPath<Contact, Value>, to value: Value) {
    pending[keyPath: property] = value
    slots[slot, default: Contact()][keyPath: property] = value
  }

  private func hovers(_ contact: Contact) -> Bool {
    if isTouchButtonUp { return true }
    if sensesPressure, let pressure = contact.pressure { return pressure <= 0 }
    return contact.distance > 0
  }

  /// All that are down at the end of a frame. Nil if the frame does not say.
  private mutating func contacts() -> [Contact]? {
    if isProtocolA { return listed }
    guard isMultiTouch || !slotsWithKnownID.isEmpty else { return single.id == nil ? [] : [single] }
    for index in slots.keys where !slotsWithKnownID.contains(index) {
      guard let contact = slots[index], contact.id == nil, contact.hasPosition else { continue }
      serial += 1
      slots[index]?.id = serial
      if !hovers(contact) { notes.append(.beganMidGesture) }
    }
    return slots.sorted { $0.key < $1.key }.map(\.value).filter { $0.id != nil }
  }

  /// For each finger that is still there, its place in `contacts`.
  private func matches(in contacts: [Contact]) -> [Int: Int] {
    // Without ids, order means nothing, so the nearest pairs are matched first.
    var pairs: [(finger: Int, contact: Int, distance: Double)] = []
    for (finger, old) in down.enumerated() {
      for (index, new) in contacts.enumerated() where old.contact.id == new.id {
        let distance = (old.contact.position - new.position).length
        pairs.append((finger, index, distance.isNaN ? .infinity : distance))
      }
    }
    var matches: [Int: Int] = [:]
    for pair in pairs.sorted(by: { $0.distance < $1.distance })
    where matches[pair.finger] == nil && !matches.values.contains(pair.contact) {
      matches[pair.finger] = pair.contact
    }
    return matches
  }

  private mutating func update(to contacts: [Contact]) -> [Touch] {
    let matches = matches(in: contacts)
    var touches = [Touch]()
    var next = [Finger]()
    for (index, finger) in down.enumerated() {
      let contact = matches[index].map { contacts[$0] }
      if let contact { next.append(Finger(number: contact.isPalm ? nil : finger.number, contact: contact)) }
      if let touch = touch(of: finger, becoming: contact) { touches.append(touch) }
    }
    if touches.contains(where: { $0.phase == .cancelled }) { notes.append(.palm) }
    for (index, contact) in contacts.enumerated() where !matches.values.contains(index) {
      if contact.isPalm {
        notes.append(.palm)
        next.append(Finger(number: nil, contact: contact))
        continue
      }
      fingerCount += 1
      touches.append(Touch(finger: fingerCount, phase: .began, position: contact.position))
      next.append(Finger(number: fingerCount, contact: contact))
    }
    down = next
    return touches
  }

  /// What a finger does in this frame, if anything. `contact` is nil if it has left the screen.
  private func touch(of finger: Finger, becoming contact: Contact?) -> Touch? {
    guard let number = finger.number else { return nil }
    let old = finger.contact.position
    // The frame that ends a contact may still move it, or call it a palm.
    let parting = isProtocolA ? nil : finger.contact.id.flatMap { departed[$0] }
    let latest = contact ?? parting ?? finger.contact
    let new = latest.position
    if latest.isPalm { return Touch(finger: number, phase: .cancelled, position: old) }
    if contact == nil { return Touch(finger: number, phase: .ended, position: new) }
    let hasMoved = old.x.bitPattern != new.x.bitPattern || old.y.bitPattern != new.y.bitPattern
    return hasMoved ? Touch(finger: number, phase: .moved, position: new) : nil
  }
}
