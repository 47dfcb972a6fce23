internal import CHostSystem
import Foundation

/// Why a program gave no outcome.
package enum ProgramError: Error, CustomStringConvertible {
  case interrupted
  case cannotStart(String, code: Int32)

  package var description: String {
    switch self {
    case .interrupted: "interrupted"
    case .cannotStart(let program, let code): "cannot run \(program): \(String(cString: strerror(code)))"
    }
  }
}

/// Other programs.
package enum Programs {
  /// What each process of a program may use.
  package struct Limits {
    package let processorSeconds: Int
    package let bytes: Int

    package init(processorSeconds: Int, bytes: Int) {
      self.processorSeconds = processorSeconds
      self.bytes = bytes
    }
  }

  /// What came of running one.
  package struct Outcome {
    /// 128 and the signal, if one ended it.
    package let status: Int32
    /// What it printed, on either stream.
    package let output: String
    package let processorSeconds: Double
    package let peakBytes: Int
  }

  /// Bytes of a program's output that are kept.
  private static let mostOutput: Int = 64 << 20

  /// This program, with every symbolic link followed.
  package static let executable: String = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().path

  /// Runs a program from `PATH`. Nil if there is none. Nothing of it outlives this process, however that ends.
  /// `scratch` is a folder for its temporary files.
  ///
  /// Foundation's `Process` would start threads, and a process that forks workers must have only one.
  package static func run(
    _ program: String, _ arguments: [String], within limits: Limits? = nil, scratch: String? = nil
  ) throws(ProgramError) -> Outcome? {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else { throw .cannotStart(program, code: errno) }
    defer { close(ends[0]) }
    let words = ([program] + arguments).map { strdup($0) }
    defer { for word in words { free(word) } }
    let bounds = touchfuzz_limits(
      processor_seconds: UInt64(limits?.processorSeconds ?? 0), bytes: UInt64(limits?.bytes ?? 0))
    let guardian = touchfuzz_spawn_guarded(words + [nil], ends[1], bounds, scratch)
    close(ends[1])
    guard guardian > 0 else { throw .cannotStart(program, code: errno) }

    var output: [UInt8] = []
    var buffer = [UInt8](repeating: 0, count: 1 << 16)
    while !Interrupts.wereReceived {
      let count = read(ends[0], &buffer, buffer.count)
      guard count > 0 || count < 0 && errno == EINTR else { break }
      if output.count < mostOutput { output += buffer.prefix(max(0, count)) }
    }
    if Interrupts.wereReceived { kill(guardian, SIGTERM) }
    let exit = touchfuzz_wait(guardian)
    if Interrupts.wereReceived { throw .interrupted }
    guard exit.status != touchfuzz_no_such_program else { return nil }
    return Outcome(
      status: exit.signal != 0 ? 128 + exit.signal : exit.status,
      output: String(decoding: output, as: UTF8.self),
      processorSeconds: exit.processor_seconds, peakBytes: Int(exit.peak_bytes))
  }
}
