import Foundation
import Isolation
import TouchFuzz

/// What the command line needs of Linux.
enum Platform {
  /// With every symbolic link followed.
  static let executable: String = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath().path

  /// What to type to run this program again. A wrapper script can name itself in `TOUCHFUZZ_COMMAND`.
  static let invocation: String =
    ProcessInfo.processInfo.environment["TOUCHFUZZ_COMMAND"] ?? CommandLine.arguments[0]

  /// Runs a program from `PATH`, and returns its status and all that it printed. Nil if there is none.
  ///
  /// Foundation's `Process` would start threads, and a process that forks workers must have only one.
  static func run(_ program: String, _ arguments: [String]) throws -> (status: Int32, output: String)? {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else {
      throw CommandError("cannot run \(program): \(String(cString: strerror(errno)))")
    }
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    for target in [STDOUT_FILENO, STDERR_FILENO] {
      posix_spawn_file_actions_adddup2(&actions, ends[1], target)
    }
    for end in ends { posix_spawn_file_actions_addclose(&actions, end) }
    let words = ([program] + arguments).map { strdup($0) }
    defer {
      posix_spawn_file_actions_destroy(&actions)
      for word in words { free(word) }
      close(ends[0])
    }
    var process: pid_t = 0
    let failure = posix_spawnp(&process, program, &actions, nil, words + [nil], environ)
    close(ends[1])
    guard failure == 0 else { return nil }

    var (output, buffer) = ([UInt8](), [UInt8](repeating: 0, count: 1 << 16))
    while !Interrupts.wereReceived {
      let count = read(ends[0], &buffer, buffer.count)
      guard count > 0 || count < 0 && errno == EINTR else { break }
      output += buffer.prefix(max(0, count))
    }
    if Interrupts.wereReceived { kill(process, SIGINT) }
    var status: Int32 = 0
    while waitpid(process, &status, 0) < 0, errno == EINTR {}
    if Interrupts.wereReceived { throw ExecutionError.interrupted }
    return (status, String(decoding: output, as: UTF8.self))
  }

  /// Loads a compiled subject, and returns what its entry point lists.
  @MainActor
  static func load(library path: String, entry symbol: String) throws(CommandError) -> [Any] {
    guard let library = dlopen(path, RTLD_NOW | RTLD_LOCAL), let entry = dlsym(library, symbol) else {
      throw CommandError(
        "cannot load the compiled subject: " + (dlerror().map { String(cString: $0) } ?? path))
    }
    var entries: [Any] = []
    withUnsafeMutablePointer(to: &entries) {
      unsafeBitCast(entry, to: (@convention(c) (UnsafeMutableRawPointer) -> Void).self)($0)
    }
    return entries
  }
}
