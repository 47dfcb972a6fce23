import Foundation

/// The checkout that the tests were built from.
package let checkout: String = URL(fileURLWithPath: #filePath + "/../../..").standardized.path

/// A folder that lasts as long as this object.
package final class Scratch: Sendable {
  package let path: String

  package init() throws {
    path = NSTemporaryDirectory() + "touchfuzz-test-" + UUID().uuidString
    try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  /// Returns the whole path.
  @discardableResult
  package func write(_ name: String, _ text: String) throws -> String {
    try write(name, data: Data(text.utf8))
  }

  @discardableResult
  package func write(_ name: String, data: Data) throws -> String {
    let url = URL(fileURLWithPath: path + "/" + name)
    try FileManager.default.createDirectory(
      at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: url)
    return url.path
  }

  package func read(_ name: String) throws -> String {
    try String(contentsOfFile: path + "/" + name, encoding: .utf8)
  }

  /// Every file and folder under `folder`, in order.
  package func list(_ folder: String = ".") -> [String] {
    ((try? FileManager.default.subpathsOfDirectory(atPath: path + "/" + folder)) ?? []).sorted()
  }
}
