/// One thing that an app could do otherwise: an option, some content, its surroundings, or a call.
package struct Variation: Hashable, Sendable {
  /// As a report shows it.
  package let swift: String
  /// What the scene offers it as. Unless a generator gives its value, that is its Swift.
  package let name: String
  /// What draws its value from that generator.
  package let choices: [Double]

  package init(_ swift: String, name: String? = nil, choices: [Double] = []) {
    self.swift = swift
    self.name = name ?? swift
    self.choices = choices
  }

  package var isAssignment: Bool { name.hasPrefix(member + " = ") }

  /// The property or method that it is about, such as `options.isModal` or `reload`.
  package var member: String { String(name.trimmingPrefix("scene.").prefix { $0 != " " && $0 != "(" }) }
}

// A file has the Swift alone, unless a generator needs more.
extension Variation: Codable {
  private struct Drawn: Codable {
    let swift: String
    let name: String
    let choices: [Double]
  }

  package init(from decoder: any Decoder) throws {
    if let swift = try? String(from: decoder) {
      self.init(swift)
    } else {
      let drawn = try Drawn(from: decoder)
      self.init(drawn.swift, name: drawn.name, choices: drawn.choices)
    }
  }

  package func encode(to encoder: any Encoder) throws {
    guard name != swift else { return try swift.encode(to: encoder) }
    try Drawn(swift: swift, name: name, choices: choices).encode(to: encoder)
  }
}

/// A variation that is made at a moment of a trial.
package struct AppCall: Codable, Hashable, Sendable {
  package let call: Variation
  /// On the trace's clock. An event at the same time comes first.
  package var time: Double

  package init(_ call: Variation, at time: Double) {
    self.call = call
    self.time = time
  }
}
