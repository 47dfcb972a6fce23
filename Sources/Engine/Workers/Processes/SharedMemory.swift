import Foundation
import TouchSearch

/// Memory that a parent and its worker both see. What was written to it survives the worker's death.
final class SharedMemory {
  let base: UnsafeMutableRawPointer
  let size: Int

  /// Pages cost nothing until they are written.
  init(size: Int) throws(ExecutionError) {
    let flags = MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE
    guard let base = mmap(nil, size, PROT_READ | PROT_WRITE, flags, -1, 0), base != MAP_FAILED else {
      throw .system("map shared memory")
    }
    self.base = base
    self.size = size
  }

  deinit { munmap(base, size) }
}
