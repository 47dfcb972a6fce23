import Foundation
import TestSupport
import Testing
import TouchFuzzUIKit
import TouchSearch
import Workers

private final class Box: Sendable {}

/// Whether counts go up and down with references, and the last one frees the object.
private func countsRightly(withWeakReference: Bool) -> Bool {
  var box: Box? = Box()
  weak let witness = withWeakReference ? box : nil
  guard let reference = box.map(Unmanaged.passUnretained) else { return false }
  let before = reference.count
  for _ in 0..<1000 { _ = reference.retain() }
  let atMost = reference.count
  for _ in 0..<1000 { reference.release() }
  let isRight = atMost == before + 1000 && reference.count == before && (witness != nil) == withWeakReference
  box = nil
  return isRight && witness == nil
}

/// Whether threads that take and drop references to one object leave its count as it was.
private func survivesThreads() -> Bool {
  let box = Box()
  let reference = Unmanaged.passUnretained(box)
  let before = reference.count
  let done = DispatchSemaphore(value: 0)
  for _ in 0..<4 {
    Foundation.Thread.detachNewThread {
      for _ in 0..<500_000 { _ = reference.retain() }
      for _ in 0..<500_000 { reference.release() }
      done.signal()
    }
  }
  for _ in 0..<4 { done.wait() }
  return withExtendedLifetime(box) { reference.count == before }
}

extension Unmanaged {
  fileprivate var count: UInt { _withUnsafeGuaranteedRef { _getRetainCount($0) } }
}

@MainActor @Suite struct ReferenceCountingTests {
  /// What `question` answers inside a worker that is forked from this test.
  private func inWorker(_ question: @escaping @MainActor () -> Bool) throws -> Bool? {
    let subject = Subject("asked") { scene in
      let answer = question()
      scene.observe("answer") { answer }
    }
    let experiment = Experiment(subject, playing: .recorded, on: .iPhone13Pro, seed: 0)
    let pool = WorkerPool(experiment, jobs: 1, parentHasThreads: true)
    return try pool.judgeAfresh(.trial(.empty(on: .iPhone13Pro))).transcript?.outputs.first?.initial.map {
      $0.x == 1
    }
  }

  @Test func aTestCountsAtomicallyAndItsWorkerDoesNot() throws {
    #expect(try inWorker { ReferenceCounting.isForOneThread } == true)
    #expect(!ReferenceCounting.isForOneThread && survivesThreads())
  }

  @Test(arguments: [false, true])
  func countsAreRightEitherWay(withWeakReference: Bool) throws {
    #expect(countsRightly(withWeakReference: withWeakReference))
    #expect(try inWorker { countsRightly(withWeakReference: withWeakReference) } == true)
  }

  @Test func aThreadOfTheSubjectsMakesItsWorkerCountAtomically() throws {
    #expect(try inWorker { survivesThreads() && !ReferenceCounting.isForOneThread } == true)
  }
}
