import TouchTraces

/// Something that takes part in handling touches.
package struct Participant: Codable, Sendable {
  package enum Kind: Codable, Sendable {
    /// Only this kind has a state chart.
    case recognizer
    /// A view, a control or a controller that takes touches itself.
    case responder
  }

  package var kind: Kind
  /// The name that the app gave it, or else its type's.
  package var name: String
  package var type: String
  /// Where its type is declared, if that is in adapted source.
  package var declaration: Site.Index?
  /// Whether it only watches touches, and has no way to change its state.
  package var isObserver: Bool = false
  /// Whether the framework, and not the subject, decides where its drag comes to rest, as for a scroll view.
  package var settlesByItself: Bool = false
  /// For a scroll view's own pan, a point's travel along the axis that there is room to scroll on.
  package var scrollAxis: Point?
  /// The name of the first action that a recognizer sends.
  package var handler: String?
  /// Set if it belongs to another framework than the driver's own, which has its own advice.
  package var framework: String?
  /// An API in its source that virtual time does not cover.
  package var realTimeAPI: String?

  package init(kind: Kind, name: String, type: String) {
    self.kind = kind
    self.name = name
    self.type = type
  }
}

extension Transcript {
  /// Whether `entry` is an action in `state` of a gesture that belongs to SwiftUI.
  package func isSwiftUIAction(_ entry: Entry, in state: RecognizerState) -> Bool {
    entry.isAction && entry.state == state && participant(of: entry)?.framework != nil
  }
}
