/// How a subject differs from its default before the first touch.
package struct Situation: Hashable, Sendable {
  /// In order of their Swift.
  package let variations: [Variation]

  /// The subject as its plan or its test builds it.
  package static let `default`: Situation = Situation([])

  package init(_ variations: [Variation]) { self.variations = variations.sorted { $0.swift < $1.swift } }

  package var isDefault: Bool { variations.isEmpty }

  /// A line of Swift for each difference.
  package var lines: [String] { variations.map(\.swift) }

  /// With `variation`, in place of any other value of its member.
  package func adding(_ variation: Variation) -> Situation {
    Situation(variations.filter { $0.member != variation.member } + [variation])
  }

  package func removing(_ variation: Variation) -> Situation {
    Situation(variations.filter { $0 != variation })
  }
}

extension Situation: Codable {
  package init(from decoder: any Decoder) throws { self.init(try [Variation](from: decoder)) }
  package func encode(to encoder: any Encoder) throws { try variations.encode(to: encoder) }
}

extension Conditions {
  /// All in which the app departs from the default, before the first touch and after it.
  package var variations: [Variation] { situation.variations + appCalls.map(\.call) }
  package var isVaried: Bool { !situation.isDefault || !appCalls.isEmpty }

  /// These conditions with the model's own at their defaults.
  package var ofAppAlone: Conditions {
    var conditions = Conditions()
    conditions.situation = situation
    conditions.appCalls = appCalls
    return conditions
  }
}
