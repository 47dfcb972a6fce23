import Foundation

/// The settings of Swift's runtime and the C library that workers need.
package enum Runtime {
  private static let settings: [String: String] = [
    // A subject's dictionaries then have the same order in every run.
    "SWIFT_DETERMINISTIC_HASHING": "1",
    // Workers turn the backtracer off again. With it off from the start, each trap would look up its own stack.
    "SWIFT_BACKTRACE": "enable=yes,interactive=no,warnings=suppressed",
    // A trace's small arrays are freed together, and by default only seven of a size are kept at hand. Its large
    // ones would go back to the kernel after each run.
    "GLIBC_TUNABLES":
      "glibc.malloc.tcache_count=4096:glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=67108864",
  ]

  /// They are read as a process starts, so it starts again unless they are set.
  package static func restartWithSettings() {
    guard settings.contains(where: { getenv($0).map { String(cString: $0) } != $1 }) else { return }
    for (name, value) in settings { setenv(name, value, 1) }
    execv(URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath().path, CommandLine.unsafeArgv)
  }
}
