/// A choice of a driver's model that could go either way on a device. A search plays both ways, and a fault
/// that needs one of them is only a warning, unless it is a crash or a hang.
package struct Setting: Sendable {
  package struct ID: Hashable, Sendable {
    /// The setting's key in a failure's file.
    package let key: String

    package init(_ key: String) { self.key = key }
  }

  package let id: ID
  /// Whether it is a rare condition, and not a way that some devices always go. Even a crash that needs a hazard
  /// is only a warning, and a fault that a hazard hides is none the less for that.
  package let isHazard: Bool
  private let whenOn: String
  private let whenOff: String

  /// `whenOn` and `whenOff` each go on from "only if". A setting is off by default.
  package init(_ key: String, isHazard: Bool = false, whenOn: String, whenOff: String) {
    id = ID(key)
    self.isHazard = isHazard
    self.whenOn = whenOn
    self.whenOff = whenOff
  }

  /// What holds under `conditions`, in words.
  package func clause(under conditions: Conditions) -> String { conditions[self] ? whenOn : whenOff }
}
