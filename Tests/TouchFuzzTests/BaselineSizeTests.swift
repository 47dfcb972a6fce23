import Foundation
import TestSupport
import Testing
import TouchFuzzRunner
import TouchFuzzUIKit

@MainActor @Suite struct BaselineSizeTests {
  /// Its output has a long name, so that all its records would not fit.
  private func wordy(gain: CGFloat) -> SubjectList {
    SubjectList(
      Subject("wordy") { scene in
        let pan = scene.add(UIPanGestureRecognizer(target: scene.target, action: scene.action))
        scene.observe(String(repeating: "long", count: 100)) { pan.translation(in: nil).x * gain }
      })
  }

  @Test func aSubjectsPartStaysUnder200KilobytesAndStillTellsAChange() throws {
    let scratch = try Scratch()
    var runner = Runner(seed: 1, out: scratch.path + "/out")
    runner.hasThreads = true
    let folder = BaselineFolder(scratch.path + "/base")
    let report = try runner.record(
      wordy(gain: 1), in: folder, playing: GestureKind.all, on: .iPhone13Pro, keepsOthers: false)
    let bytes = try scratch.list("base").map { try scratch.read("base/" + $0).utf8.count }.reduce(0, +)
    #expect((150_000...200_000).contains(bytes))
    #expect(
      report.subjects[0].result.notes.contains { if case .longestTracesLeftOut = $0 { true } else { false } })
    let verdicts = try [1, 1.1].map {
      try runner.diff(from: folder.read(), to: wordy(gain: $0), within: .unnoticeable).subjects[0].result
        .isUnchanged
    }
    #expect(verdicts == [true, false])
  }
}
