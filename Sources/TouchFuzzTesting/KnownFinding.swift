import Synchronization
import Testing

/// A finding that does not fail a test. Its check stays on, so the same fault in another function does.
///
/// It shows as a known issue, and the test fails once it no longer occurs.
public struct KnownFinding: TestTrait, SuiteTrait, TestScoping {
  let acceptance: AcceptedFinding
  let location: SourceLocation

  /// The known findings of a test, and whether each has turned up.
  final class Ledger: Sendable {
    let known: KnownFinding
    let outer: Ledger?
    let hasOccurred: Atomic<Bool> = Atomic(false)
    let wasJudged: Atomic<Bool> = Atomic(false)

    init(_ known: KnownFinding, outer: Ledger?) { (self.known, self.outer) = (known, outer) }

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
  /// `function` is the one that the finding names, without argument labels.
  public static func knownFinding(
    _ check: Check, in function: String, _ reason: String, file: String = #filePath, line: Int = #line
  ) -> KnownFinding {
    KnownFinding(
      acceptance: AcceptedFinding(subject: nil, check: check.id, function: function, reason: reason),
      location: SourceLocation(file: file, line: line))
  }
}
