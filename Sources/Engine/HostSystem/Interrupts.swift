internal import CHostSystem

/// Ctrl-C, and a polite request to end.
package enum Interrupts {
  /// From now on they stop the run in good order, instead of ending the process.
  package static func catchThem() { touchfuzz_catch_interrupts() }

  package static var wereReceived: Bool { touchfuzz_was_interrupted() != 0 }
}
