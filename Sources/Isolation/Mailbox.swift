import Foundation
import TouchFuzz

/// Messages from one process to another. The reader only looks once the writer has stopped.
final class Mailbox {
  /// Room for the longest trace that a file may hold.
  private static let capacity: Int = 1 << 29

  private let memory: SharedMemory
  /// Where this process next reads or writes.
  private var cursor: Int = MemoryLayout<Int>.size

  init() throws(ExecutionError) { memory = try SharedMemory(size: Self.capacity) }

  func rewind() { cursor = MemoryLayout<Int>.size }

  func clear() {
    rewind()
    commit()
  }

  /// Makes all that was written so far visible, so that a message is either whole or absent.
  func commit() { memory.base.storeBytes(of: cursor, as: Int.self) }

  var hasMore: Bool { cursor < memory.base.load(as: Int.self) }

  func put<Value: BitwiseCopyable>(_ value: Value) { withUnsafeBytes(of: value, put) }

  func put<Element: BitwiseCopyable>(array: [Element]) {
    put(array.count)
    array.withUnsafeBytes(put)
  }

  private func put(bytes: UnsafeRawBufferPointer) {
    precondition(cursor + bytes.count <= memory.size, "a message is too large for its mailbox")
    if let source = bytes.baseAddress {
      (memory.base + cursor).copyMemory(from: source, byteCount: bytes.count)
    }
    cursor += bytes.count
  }

  func take<Value: BitwiseCopyable>(_ type: Value.Type = Value.self) -> Value {
    defer { cursor += MemoryLayout<Value>.size }
    return memory.base.loadUnaligned(fromByteOffset: cursor, as: type)
  }

  func takeArray<Element: BitwiseCopyable>(of type: Element.Type = Element.self) -> [Element] {
    let count: Int = take()
    let (start, stride) = (cursor, MemoryLayout<Element>.stride)
    cursor += count * stride
    return (0..<count).map { memory.base.loadUnaligned(fromByteOffset: start + $0 * stride, as: type) }
  }
}

extension ExecutionError {
  /// A system call has just failed.
  static func system(_ attempt: String) -> ExecutionError {
    .broken("cannot \(attempt): \(String(cString: strerror(errno)))")
  }
}
