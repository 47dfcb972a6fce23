import Testing
import TouchFuzzTesting

private final class Dial: UIView {
  var step = 0
  var wasResetUnderAFinger = false
  private var isHeld = false

  func reset() { wasResetUnderAFinger = wasResetUnderAFinger || isHeld }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { isHeld = true }
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { isHeld = false }
  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { isHeld = false }
}

@MainActor @Suite struct DeclaredSituationTests {
  @Test func anOptionIsDrawnAndShrunkAndTheNeedlessOneGoes() async throws {
    let subject = Subject("stepping dial") { scene in
      let dial = Dial()
      scene.option("step", .integer(in: 0...3)) { dial.step = $0 }
      scene.option("alpha = 0.5") { dial.alpha = 0.5 }
      return scene.host(dial)
    }
    let found = try await issues { await fuzz(subject, runs: 1000) { run in #expect(run.subject.step == 0) } }
    try #require(found.count == 1)
    #expect(found[0].text.contains("with  step = 1") && !found[0].text.contains("alpha"))
  }

  @Test func aCallIsMadeUnderAFinger() async throws {
    let subject = Subject("resetting dial") { scene in
      let dial = scene.host(Dial())
      scene.call("reset()") { dial.reset() }
      return dial
    }
    let found = try await issues {
      await fuzz(subject, runs: 1000) { run in #expect(!run.subject.wasResetUnderAFinger) }
    }
    try #require(found.count == 1)
    #expect(
      found[0].text.contains("5 ms  app calls reset()") && found[0].text.ranges(of: "finger 1").count == 2)
  }

  @Test(arguments: [true, false])
  func onlyDeclaredSurroundingsAreVaried(isDeclared: Bool) async throws {
    let subject = Subject("mirrored dial \(isDeclared)") { scene in
      if isDeclared { scene.vary(.rightToLeft) }
      let dial = scene.host(Dial())
      dial.step = dial.effectiveUserInterfaceLayoutDirection == .rightToLeft ? 1 : 0
      return dial
    }
    let found = try await issues { await fuzz(subject, runs: 1000) { run in #expect(run.subject.step == 0) } }
    #expect(found.map { $0.text.contains("with  Surroundings.rightToLeft") } == (isDeclared ? [true] : []))
  }
}
