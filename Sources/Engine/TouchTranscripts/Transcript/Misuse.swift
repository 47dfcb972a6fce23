/// A call that the framework's makers forbid, and that the subject lived through.
package struct Misuse: Codable, Sendable {
  package let message: String
  package let site: Site.Index?
  package let event: Int

  package init(_ message: String, at site: Site.Index?, event: Int) {
    self.message = message
    self.site = site
    self.event = event
  }
}
