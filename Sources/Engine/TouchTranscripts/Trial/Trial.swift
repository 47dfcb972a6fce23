import TouchTraces

/// A trace, and the conditions that it is played under. It is all that one run needs.
package struct Trial: Hashable, Sendable {
  package var trace: Trace
  package var conditions: Conditions

  package init(trace: Trace, conditions: Conditions = Conditions()) {
    self.trace = trace
    self.conditions = conditions
  }

  /// A trial with no events, which only builds the subject.
  package static func empty(on device: Device) -> Trial { Trial(trace: Trace(device: device, events: [])) }

  /// With the model's own conditions at their defaults.
  package var ofAppAlone: Trial { Trial(trace: trace, conditions: conditions.ofAppAlone) }

  /// The same app with no finger.
  package var untouched: Trial {
    Trial(trace: Trace(device: trace.device, events: []), conditions: conditions.ofAppAlone)
  }

  /// Another trace under the same conditions.
  package func with(_ trace: Trace) -> Trial { Trial(trace: trace, conditions: conditions) }
}

// The trace and the conditions have the keys that they have in a failure's file.
extension Trial: Codable {
  private enum CodingKeys: CodingKey { case trace, conditions }

  package init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: CodingKeys.self)
    trace = try values.decode(EncodedTrace.self, forKey: .trace).trace
    conditions = try values.decode(Conditions.self, forKey: .conditions)
  }

  package func encode(to encoder: any Encoder) throws {
    var values = encoder.container(keyedBy: CodingKeys.self)
    try values.encode(EncodedTrace(trace), forKey: .trace)
    try values.encode(conditions, forKey: .conditions)
  }
}
