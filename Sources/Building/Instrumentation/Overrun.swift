import Glibc

/// A limit that a run has gone past.
package enum Overrun: Sendable {
  /// Timers go on starting timers.
  case timers
  /// Its transcript is too long.
  case transcript
  /// Its verdict is too large to hand to the parent.
  case verdict

  /// Ends the worker, whose parent reads why.
  package func stop() -> Never {
    let probe = Probe.current
    guard probe.pointee.isInWorker else { fatalError("the run went past the limit on its \(self)") }
    probe.pointee.overrun = self
    _exit(0)
  }
}
