import TouchTraces

/// An enabled view with a recognizer or an action, of which little or nothing can be hit.
package struct Listener: Codable, Sendable {
  /// What keeps a touch on some point of it from reaching it.
  package enum Obstacle: Codable, Hashable, Sendable {
    /// An ancestor has switched interaction off, or passes on a touch inside its own bounds.
    case unwillingAncestor
    /// The point lies outside an ancestor.
    case edge(of: String, isEmpty: Bool)
    /// It lies outside the subject, whose size is a guess, or outside a scroll view, which brings it in.
    case edgeOfRoom
    /// The view's own hit test turns it down.
    case ownHitTest
    /// A view lies over it that shows or that listens.
    case cover
    /// One that does neither.
    case clearCover(String)
  }

  package let name: String
  /// The part of the screen that it shows on.
  package let frame: Frame
  /// Where its recognizer or its action was added.
  package let site: Site.Index?
  /// Square points of the screen that reach it.
  package var hitArea: Double = 0
  package var obstacles: [Obstacle] = []
  /// Whether some of it is cut off by an ancestor or the screen.
  package var isClipped: Bool = false
  /// Whether there is anything to see of it.
  package var isDrawn: Bool = true
  /// Whether a text or an image may give it its size, which the model only estimates.
  package var isSizedByContent: Bool = false

  package init(name: String, frame: Frame, site: Site.Index?) {
    self.name = name
    self.frame = frame
    self.site = site
  }
}
