import Synchronization
import Testing
import TouchFuzzRunner

/// A finding that does not fail a test. Its check stays on, so the same fault in another function does.
///
/// It shows as a known issue, and the test fails once it no longer occurs.
public struct KnownFinding: TestTrait, SuiteTrait, TestScoping {
  let acceptance: Acceptance
  let location: SourceLocation

  /// The known findings of a test, and whether each has turned up.
  final class Ledger: Sendable {
    let known: KnownFinding
    let outer: Ledger?
    private let hasOccurred: Atomic<Bool> = Atomic(false)
    private let wasJudged: Atomic<Bool> = Atomic(false)

    init(_ known: KnownFinding, outer: Ledger?) {
      self.known = known
      self.outer = outer
    }

    /// The finding's check has judged a subject.
    func note(hasOccurred: Bool) {
      wasJudged.store(true, ordering: .relaxed)
      if hasOccurred { self.hasOccurred.store(true, ordering: .relaxed) }
    }

    /// Fails the test if its check ran and it never turned up.
    func close() {
      guard wasJudged.load(ordering: .relaxed), !hasOccurred.load(ordering: .relaxed) else { return }
      let acceptance = known.acceptance
      Framework.fail(
        "the known \(acceptance.check) in \(acceptance.function) has gone; take it out of the test",
        at: known.location)
    }
  }

  @TaskLocal static var current: Ledger?

  /// Swift Testing calls this round the test or suite.
  public func provideScope(
    for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
  ) async throws {
    let ledger = Ledger(self, outer: Self.current)
    try await Self.$current.withValue(ledger, operation: function)
    ledger.close()
  }

  /// Once for the whole test or suite, since it may turn up in only some of the cases.
  public func scopeProvider(for test: Test, testCase: Test.Case?) -> Self? { testCase == nil ? self : nil }
}

extension Trait where Self == KnownFinding {
  /// `function` is the one that the finding names, without argument labels. With a `type`, or for a crash the
  /// text of the statement that traps, the function's other findings of that check still fail the test. With
  /// a `severity` of `.warning`, so does an error.
  public static func knownFinding(
    _ check: Check, in function: String, of type: String? = nil, trap: String? = nil,
    severity: Severity = .error, _ reason: String,
    file: String = #filePath, line: Int = #line
  ) -> KnownFinding {
    KnownFinding(
      acceptance: Acceptance(
        subject: nil, check: check.key, function: function, type: type, trap: trap, severity: severity,
        reason: reason),
      location: SourceLocation(file: file, line: line))
  }
}
