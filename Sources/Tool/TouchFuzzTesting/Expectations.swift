import Foundation
import HostSystem
import Synchronization
import Testing
import TouchSearch
import XCTest

/// Turns the expectations that fail inside a property into findings. It only ever acts in a worker, so the
/// test's own process reports each once, when it has been shrunk.
final class Expectations: Sendable {
  /// Those of the run that is being judged. Nil while no property is running.
  private let failures: Mutex<[(message: String, place: Location)]?> = Mutex(nil)
  private let hasMissed: Atomic<Bool> = Atomic(false)
  private let location: SourceLocation

  /// How many `#expect`s and `#require`s this process has evaluated.
  static let count: Atomic<Int> = Atomic(0)

  init(at location: SourceLocation) { self.location = location }

  /// Runs `body` with Swift Testing's issues routed through here.
  @MainActor
  func intercepting(_ body: @escaping @MainActor () -> Void) async {
    guard let test = Test.current else {
      let observer = Observer(expectations: self)
      XCTestObservationCenter.shared.addTestObserver(observer)
      body()
      return XCTestObservationCenter.shared.removeTestObserver(observer)
    }
    let filter: IssueHandlingTrait = .filterIssues { [self] issue in
      let comments = issue.comments.map(\.rawValue).filter { !issue.description.contains($0) }
      return issue.severity < .error
        || !capture(
          ([issue.summary] + comments).joined(separator: ": "),
          at: issue.sourceLocation.map(Location.init))
    }
    try? await filter.provideScope(for: test, testCase: Test.Case.current) { await body() }
  }

  /// A check that runs `property`.
  func check(_ property: @escaping @MainActor (Playback) throws -> Void) -> Check {
    Check(.property, summary: "A property of the test's own.", nature: .own) { [self] context in
      let before = Self.count.load(ordering: .relaxed)
      failures.withLock { $0 = [] }
      hasMissed.store(false, ordering: .relaxed)
      do {
        try property(context.playback)
      } catch {
        // `#require` and `XCTUnwrap` have said what failed already.
        if failures.withLock({ $0?.isEmpty == true }) { _ = capture("the property threw \(error)", at: nil) }
      }
      let failed = failures.withLock { $0.take() } ?? []
      for (message, place) in failed {
        // Each expectation is a finding of its own.
        let site = Site(type: "", function: "\(place.file.lastComponent):\(place.line)", location: place)
        context.report(.own(isError: true, advice: ""), at: site, message)
      }
      if !failed.isEmpty { context.evidence.insert(.failedExpectation) }
      // XCTest tells nobody of an assertion that holds. There, a property counts unless it found nothing recognized.
      let hasExpected =
        Framework.isSwiftTesting
        ? Self.count.load(ordering: .relaxed) > before : !hasMissed.load(ordering: .relaxed)
      if hasExpected || !failed.isEmpty { context.evidence.insert(.expectation) }
    }
  }

  @MainActor
  func run<Value>(_ playback: Playback) throws(TestError) -> Run<Value> {
    guard let run = Run<Value>(playback, onMiss: { self.hasMissed.store(true, ordering: .relaxed) }) else {
      throw TestError("the subject is gone")
    }
    return run
  }

  /// Returns false if no property is running.
  fileprivate func capture(_ message: String, at place: Location?) -> Bool {
    failures.withLock { $0?.append((message, place ?? Location(location))) != nil }
  }

  private final class Observer: XCTestObservation {
    let expectations: Expectations

    init(expectations: Expectations) { self.expectations = expectations }

    func testCase(
      _ testCase: XCTestCase, didFailWithDescription description: String, inFile path: String?,
      atLine line: Int
    ) {
      _ = expectations.capture(description, at: path.map { Location(file: $0, line: line) })
    }
  }
}

extension Issue {
  fileprivate var summary: String {
    description.replacing(/\s\((error|warning)\)/, with: "", maxReplacements: 1)
  }
}

// Swift Testing tells no library of an expectation that holds. `#expect` and `#require` end in a call to one of
// these, and being the more specific, they are chosen wherever this module is imported. A test pins that.
extension Result where Failure == any Error {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  @_documentation(visibility: internal)
  public func __expected() where Success == Void { Expectations.count.add(1, ordering: .relaxed) }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  @_documentation(visibility: internal)
  public func __required() throws where Success == Void {
    Expectations.count.add(1, ordering: .relaxed)
    try get()
  }
}
