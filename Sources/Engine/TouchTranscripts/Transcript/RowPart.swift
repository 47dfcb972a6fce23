import TouchTraces

/// A view that shows in a row of a list.
package struct RowPart: Codable, Sendable {
  /// What the names of its outputs start with.
  package let name: String
  /// The same for its cell.
  package let row: String
  /// On the screen.
  package let frame: Frame
  /// A digest of its colours and its opacity.
  package let look: Int

  package init(name: String, row: String, frame: Frame, look: Int) {
    self.name = name
    self.row = row
    self.frame = frame
    self.look = look
  }
}
