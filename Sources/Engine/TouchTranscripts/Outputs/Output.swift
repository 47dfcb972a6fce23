import TouchTraces

/// Something that the app could see of a subject.
package struct Output: Codable, Sendable {
  /// How a value is held in a point. All but a point are in `x`.
  package enum Form: Codable, Sendable {
    case number
    case point
    /// 1 or 0.
    case flag
    /// One of several named values, as the digest of its name.
    case choice
    /// A colour or a picture, of which only sameness is known.
    case digest
  }

  /// Where its values come from.
  package enum Source: Codable, Hashable, Sendable {
    /// A recognizer has it, or a scene names it.
    case stated
    /// A property of a view, a controller or a helper.
    case property
    /// What a call last passed.
    case argument
    /// Something that is on the screen.
    case screen(Quantity)
    /// Something that only `diff` watches, such as a shadow or an animation's time.
    case sideEffect
  }

  /// What an output on the screen measures.
  package enum Quantity: Codable, Sendable {
    /// In points.
    case length
    case scale
    /// In radians.
    case angle
    case opacity
    /// Whether it is there, and takes touches.
    case state
    case look
  }

  /// What the same output is known by in another run, where it may have another index.
  package struct Key: Codable, Hashable, Sendable {
    package let name: String
    package let owner: Int?

    package init(name: String, owner: Int?) {
      self.name = name
      self.owner = owner
    }
  }

  package var name: String
  /// The recognizer whose actions carry it, as an index into the participants. Nil for an output of the scene.
  package var owner: Int?
  package var form: Form
  package var source: Source = .stated
  /// Stated by the scene, or guessed from the name.
  package var role: OutputRole?
  /// Whether the framework works it out, as it does a pan's translation.
  package var isBuiltIn: Bool = false
  /// Whether a timer that no touch started has changed it.
  package var movesByItself: Bool = false
  /// Whether what has it was made after the first touch. Another run may give its name to something else.
  package var isLatecomer: Bool = false
  /// For one of a list's rows, its name without the row.
  package var nameInAnyRow: String?
  /// If the scene is built twice, the index of the instance in which it is on the screen.
  package var instance: Int?
  /// Whether it is a collection's count or last element, which may be mere book-keeping.
  package var isOfCollection: Bool = false
  /// Its value before any touch. Nil if it had none, or could not be read then.
  package var initial: Point?
  /// The name of each choice that it has had.
  package var labels: [Int: String] = [:]

  /// For one of SwiftUI's, the state that it is, or that moves it.
  package var state: String?

  package init(name: String, owner: Int? = nil, form: Form, role: OutputRole? = nil, initial: Point? = nil) {
    self.name = name
    self.owner = owner
    self.form = form
    self.role = role
    self.initial = initial
  }

  /// What normal behaviour knows it by. What one row of a list does is normal for the others.
  package var normalName: String { nameInAnyRow ?? name }

  package var key: Key { Key(name: name, owner: owner) }

  /// What a person is told. Nobody knows the views that SwiftUI makes, so theirs go by the state: `pull (y)`.
  package var title: String {
    guard let state, quantity != nil, let trait = name.split(separator: ".").last else { return name }
    if state == trait { return state }
    let shownTrait = quantity == .opacity ? "opacity" : trait
    return "\(state) (\(shownTrait))"
  }

  /// Whether the distance between two of its values means anything.
  package var isNumeric: Bool { form == .number || form == .point }

  /// Nil unless it is on the screen.
  package var quantity: Quantity? { if case .screen(let quantity) = source { quantity } else { nil } }

  /// That of something which is not on the screen.
  package static let unseenProminence: Int = 3
  package static let sideEffectProminence: Int = 4

  /// Lower for what a user would notice more.
  package var prominence: Int {
    switch quantity {
    case .length: 0
    case .scale, .angle, .state: 1
    case .opacity, .look: 2
    case nil: source == .sideEffect ? Self.sideEffectProminence : Self.unseenProminence
    }
  }

  /// Whether the handlers of an action from `participant` would see it.
  package func isSeen(inActionsOf participant: Int) -> Bool { owner == nil || owner == participant }

  /// One of its values, for a person to read.
  package func text(of value: Point?, decimals: Int = 2) -> String {
    guard let value else { return "nil" }
    switch form {
    case .number: return value.x.text(decimals: quantity == .length ? decimals : max(3, decimals))
    case .point: return "(\(value.x.text(decimals: decimals)), \(value.y.text(decimals: decimals)))"
    case .flag: return value.x == 0 ? "false" : "true"
    case .choice where source == .sideEffect: return "\"\(labels[Int(value.x)] ?? "")\""
    case .choice: return labels[Int(value.x)].map { "." + $0 } ?? "another case"
    case .digest: return value == initial ? "as at first" : "#" + String(Int(value.x) & 0xFFFF, radix: 16)
    }
  }

  /// Two values that differ, with as many decimals as it takes to show that.
  package func texts(telling first: Point?, from second: Point?) -> (String, String) {
    let decimals = [2, 4, 6].first { text(of: first, decimals: $0) != text(of: second, decimals: $0) } ?? 9
    return (text(of: first, decimals: decimals), text(of: second, decimals: decimals))
  }
}

extension Point {
  package init(flag: Bool) { self.init(x: flag ? 1 : 0, y: 0) }

  @inlinable package var isFinite: Bool { x.isFinite && y.isFinite }

  @inlinable package static func isSame(_ one: Point?, _ other: Point?) -> Bool {
    guard let one, let other else { return one == nil && other == nil }
    return one.isIdentical(to: other)
  }

  /// Unlike `==`, it takes one NaN for another.
  @inlinable package func isIdentical(to other: Point) -> Bool {
    (x == other.x || x.isNaN && other.x.isNaN) && (y == other.y || y.isNaN && other.y.isNaN)
  }
}

extension Output {
  /// How much a difference between two of its values shows. A view that has turned all the way round has not moved.
  package func size(ofChange change: Double) -> Double {
    quantity == .angle ? abs(change.remainder(dividingBy: 2 * .pi)) : change
  }
}
