internal import CHostSystem
import Foundation
import TouchSearch
import TouchTranscripts

/// Plays a trial where a debugger can see it.
package enum Debugging {
  /// Whether a debugger is attached to this process.
  package static var isAttached: Bool {
    let status = (try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)) ?? ""
    return status.contains(/TracerPid:\s*[1-9]/)
  }

  /// Plays in this process, which dies if the subject does. What the subject prints goes to standard error.
  ///
  /// The process enters a sandbox, so it can write no other file afterwards.
  @MainActor
  package static func play(_ trials: [Trial], at drivers: [any Driver]) throws(ExecutionError) {
    dup2(STDERR_FILENO, STDOUT_FILENO)
    touchfuzz_unbuffer_standard_output()
    let sandbox = try Sandbox()
    _ = try sandbox.enterForRuns()
    for driver in drivers {
      for trial in trials { _ = driver.play(trial) }
    }
    withExtendedLifetime(sandbox) {}
  }
}
