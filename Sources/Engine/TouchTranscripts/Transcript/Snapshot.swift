import TouchTraces

/// Where everything on the screen is at one moment, for drawing.
package struct Snapshot: Codable, Sendable {
  /// A view or a layer that shows.
  package struct Box: Codable, Equatable, Sendable {
    /// What the names of its outputs start with.
    package let name: String
    /// Four, on the screen. It may be turned.
    package let corners: [Point]

    package init(name: String, corners: [Point]) {
      self.name = name
      self.corners = corners
    }
  }

  /// On the trace's clock. Nil before the first touch.
  package let time: Double?
  /// From back to front.
  package let boxes: [Box]

  package init(time: Double?, boxes: [Box]) {
    self.time = time
    self.boxes = boxes
  }
}
