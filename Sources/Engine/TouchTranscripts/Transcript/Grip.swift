import TouchTraces

/// A view that lay under a lone finger as it landed, and where its centre then went on the screen.
package struct Grip: Codable, Sendable {
  /// What normal behaviour knows the view by.
  package let name: String
  /// The index of the event in which the finger landed.
  package let landing: Int
  /// Points that each later move took it, for as long as the finger was alone.
  package let steps: [Point]
  /// From where it was at the landing to where it came to rest. Nil if it was not seen then, or was touched again first.
  package let rest: Point?

  package init(name: String, landing: Int, steps: [Point], rest: Point?) {
    self.name = name
    self.landing = landing
    self.steps = steps
    self.rest = rest
  }
}

/// A spring animation that an event started with some velocity.
package struct Launch: Codable, Sendable {
  /// In its whole ways a second. Below zero it first goes away from its end.
  package let velocity: Double
  package let site: Site.Index?
  package let event: Int

  package init(velocity: Double, site: Site.Index?, event: Int) {
    self.velocity = velocity
    self.site = site
    self.event = event
  }
}
