import TouchTraces

/// Something on the screen that a finger could be aimed at.
package struct Target: Codable, Hashable, Sendable {
  package let frame: Frame
  /// Whether it may take touches itself. Otherwise it only shows, as a slider's thumb often does.
  package let listens: Bool

  package init(_ frame: Frame, listens: Bool) {
    self.frame = frame
    self.listens = listens
  }
}
