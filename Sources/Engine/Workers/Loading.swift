internal import CHostSystem
import Foundation
import TouchSearch

/// Brings a user's compiled code into this process.
@MainActor
package enum Loading {
  /// Seconds.
  private static let longestRehearsal: UInt32 = 10
  /// With this a process says that it came to its end. The user's code might exit with 0.
  private nonisolated static let statusOfFinished: Int32 = 117

  /// Loads a library, and returns its entry point, which lists what the library offers.
  package static func load(library path: String, entry symbol: String) throws(ExecutionError) -> () -> [Any] {
    guard let library = dlopen(path, RTLD_NOW | RTLD_LOCAL), let entry = dlsym(library, symbol) else {
      throw .broken("cannot load the compiled subject: " + (dlerror().map { String(cString: $0) } ?? path))
    }
    try Statics.include(library: path, holding: entry)
    let list = unsafeBitCast(entry, to: (@convention(c) (UnsafeMutableRawPointer) -> Void).self)
    return {
      var entries: [Any] = []
      withUnsafeMutablePointer(to: &entries) { list($0) }
      return entries
    }
  }

  /// Runs `body` in a sandbox, in a process of its own. If that dies, it returns what the runtime said as it did.
  package static func lastWords(running body: () -> Void) throws(ExecutionError) -> String? {
    let output = try WorkerOutput()
    let sandbox = try Sandbox()
    let process = touchfuzz_fork(Worker.memoryLimit)
    guard process >= 0 else { throw .system("start a worker") }
    if process == 0 {
      for stream in [STDOUT_FILENO, STDERR_FILENO] { dup2(output.descriptor, stream) }
      alarm(longestRehearsal)
      do { try sandbox.enter() } catch { fatalError(error.description) }
      body()
      _exit(statusOfFinished)
    }
    let exit = withExtendedLifetime(sandbox) { touchfuzz_wait(process) }
    if exit.signal == 0 { return exit.status == statusOfFinished ? nil : "it calls exit(\(exit.status))" }
    if exit.signal == SIGALRM { return "it does not return" }
    return output.tail.split(separator: "\n").last.map(String.init) ?? "a runtime trap"
  }

  /// Runs `body` in a sandbox, and keeps what it does to memory. It has to be known to return.
  package static func inSandbox(_ body: () -> Void) throws(ExecutionError) {
    let sandbox = try Sandbox()
    let variables = ProcessInfo.processInfo.environment
    // The variables are memory too.
    defer {
      clearenv()
      for (name, value) in variables { setenv(name, value, 1) }
    }
    let status = withoutActuallyEscaping(body) { body in
      var work: () -> Int32 = {
        guard (try? sandbox.enter()) != nil else { return EXIT_FAILURE }
        body()
        return Self.statusOfFinished
      }
      return withUnsafeMutablePointer(to: &work) { work in
        touchfuzz_run_aside(
          { $0.unsafelyUnwrapped.assumingMemoryBound(to: (() -> Int32).self).pointee() }, work)
      }
    }
    guard status == statusOfFinished else {
      throw .broken("the user's code did not come to its end as it was loaded")
    }
  }
}
