/// A statement in adapted source. It points at literals, so it is cheap to copy and stays valid across a fork.
public struct _SourceMark: @unchecked Sendable, Equatable {
  private let filePointer: UnsafePointer<UInt8>
  private let functionPointer: UnsafePointer<UInt8>
  package let line: Int

  public init(file: StaticString = #filePath, line: Int = #line, function: StaticString = #function) {
    filePointer = file.utf8Start
    functionPointer = function.utf8Start
    self.line = line
  }

  package var file: String { String(cString: filePointer) }

  /// Without its argument labels.
  package var function: String { String(String(cString: functionPointer).prefix { $0 != "(" }) }
}

package typealias SourceMark = _SourceMark
