internal import CHostSystem
import Foundation
import TouchSearch

/// A file in memory that a worker prints to. Only its end is kept.
final class WorkerOutput {
  /// Bytes.
  static let tailLength: Int = 16_384

  let descriptor: Int32 = touchfuzz_memory_file()

  init() throws(ExecutionError) {
    guard descriptor >= 0 else { throw .system("open a channel to a worker") }
  }

  deinit { close(descriptor) }

  var tail: String { Self.tail(of: descriptor, after: 0) }

  /// The end of what was written after `offset`.
  static func tail(of descriptor: Int32, after offset: Int) -> String {
    let end = lseek(descriptor, 0, SEEK_CUR)
    var bytes = [UInt8](repeating: 0, count: min(max(0, end - offset), tailLength))
    pread(descriptor, &bytes, bytes.count, end - bytes.count)
    return String(decoding: bytes, as: UTF8.self)
  }

  /// The parent does this as it watches, and the worker between runs, when its parent may be busy.
  static func trim(_ descriptor: Int32) { touchfuzz_keep_tail(descriptor, Int64(tailLength)) }
}
