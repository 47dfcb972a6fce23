import HostSystem
import Testing
import XCTest

/// Tells whichever test framework is running.
enum Framework {
  static var isSwiftTesting: Bool { Test.current != nil }

  static func fail(_ text: String, at location: SourceLocation) {
    if isSwiftTesting {
      Issue.record(Comment(rawValue: text), sourceLocation: location)
    } else {
      // XCTest wants the path as a literal, and it has to last.
      let path = UnsafeRawPointer(strdup(location.filePath)).unsafelyUnwrapped
      let file = unsafeBitCast(
        (UInt(bitPattern: path), location.filePath.utf8.count, UInt8(0)), to: StaticString.self)
      XCTFail(text, file: file, line: UInt(location.line))
    }
  }

  static func known(_ text: String, reason: String, at location: SourceLocation) {
    guard isSwiftTesting else {
      return print("\(location.filePath):\(location.line): known issue (\(reason)): \(text)")
    }
    withKnownIssue(Comment(rawValue: reason), sourceLocation: location) { fail(text, at: location) }
  }
}

extension SourceLocation {
  init(file: String, line: Int) {
    self.init(fileID: "Subject/\(file.lastComponent)", filePath: file, line: max(1, line), column: 1)
  }
}

extension Location {
  init(_ location: SourceLocation) { self.init(file: location.filePath, line: location.line) }
}
