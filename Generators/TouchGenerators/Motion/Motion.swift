import TouchTraces

/// One finger from its landing to its lift.
struct Contact: Sendable {
  /// Seconds from the start of the motion.
  var landing: Double
  var lift: Double
  /// Defined at all times, and constant while the finger rests.
  var position: @Sendable (Double) -> Point

  func delayed(by delay: Double) -> Contact {
    Contact(landing: landing + delay, lift: lift + delay) { [position] in position($0 - delay) }
  }
}

/// Each finger's position as a function of time, with human error. It knows no device.
public struct Motion: Sendable {
  var contacts: [Contact]
  /// When the system takes every touch away, if it does.
  var cancellation: Double?

  init(_ contacts: [Contact]) { self.contacts = contacts }

  /// Seconds to the last lift.
  public var duration: Double { contacts.reduce(0) { max($0, $1.lift) } }

  /// Where the fingers that are down at `time` truly are, before any sampling or noise.
  public func positions(at time: Double) -> [Point] {
    contacts.filter { $0.landing <= time && time <= $0.lift }.map { $0.position(time) }
  }

  /// This motion, then `next` after a pause of so many seconds.
  func followed(by next: Motion, after pause: Double) -> Motion {
    let delay = duration + pause
    return Motion(contacts + next.contacts.map { $0.delayed(by: delay) })
  }

  /// The motion with every finger still for `length` seconds from `start`.
  func resting(from start: Double, for length: Double) -> Motion {
    Motion(
      contacts.map { contact in
        Contact(
          landing: contact.landing > start ? contact.landing + length : contact.landing,
          lift: contact.lift >= start ? contact.lift + length : contact.lift
        ) { contact.position($0 < start ? $0 : max(start, $0 - length)) }
      })
  }
}
