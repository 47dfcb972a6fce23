internal import CHostSystem

/// Whether this process counts references as if it had one thread. `references.c` says how, and why that is safe.
package enum ReferenceCounting {
  private final class Witness {
    weak var itself: Witness?
  }

  package static var isForOneThread: Bool { touchfuzz_counts_references_alone() != 0 }

  /// Only for a process that has no other thread, as at the start of `main` or after a fork. It holds until one is started.
  package static func assumeOneThread() {
    let (plain, weaklyHeld) = (Witness(), Witness())
    weaklyHeld.itself = weaklyHeld
    withExtendedLifetime((plain, weaklyHeld)) {
      touchfuzz_count_references_alone(
        Unmanaged.passUnretained(plain).toOpaque(), Unmanaged.passUnretained(weaklyHeld).toOpaque())
    }
  }
}
