import TestSupport
import Testing
import TouchFuzzUIKit
import TouchSearch

/// What `check` finds in `runs` hostile runs, each as "severity check".
@MainActor
private func found<Value>(
  by check: Check..., runs: Int = 1500, _ build: @escaping @MainActor (Scene) -> Value
) throws -> Set<String> {
  let experiment = Experiment(
    Subject("subject", build: build), playing: .hostile(GestureKind.all), on: .iPhone13Pro, seed: 1,
    checks: check)
  try experiment.prepare(with: DirectExecutor(experiment))
  return Set(
    try (0..<runs).flatMap { try experiment.judge(.run($0)).findings }.map { "\($0.severity) \($0.check)" })
}

/// A one-finger recognizer whose output `update` sets at each move, from the touch's last and present positions.
@MainActor
private func follower(
  _ output: StaticString, forgets: Bool = true,
  update: @escaping (_ value: inout CGPoint, _ from: CGPoint, _ to: CGPoint) -> Void
) -> Puppet {
  Puppet(
    output: output, began: { it, _ in if it.numberOfTouches > 1 { it.finish(.cancelled) } },
    moved: { it, touches in
      for touch in touches { update(&it.value, touch.previousLocation(in: nil), touch.location(in: nil)) }
      it.advance()
    }, reset: { if forgets { $0.value = .zero } })
}

private func bearing(_ point: CGPoint) -> CGFloat { atan2(point.y - 422, point.x - 195) }

@MainActor @Suite struct DeepCheckTests {
  @Test func theBuiltInsPassEveryCheck() throws {
    let kinds: [@MainActor () -> UIGestureRecognizer] = [
      UIPanGestureRecognizer.init, UITapGestureRecognizer.init, UILongPressGestureRecognizer.init,
      UIPinchGestureRecognizer.init,
      UIRotationGestureRecognizer.init, UISwipeGestureRecognizer.init,
    ]
    for make in kinds {
      let experiment = Experiment(
        Subject("built-in") { $0.add(make()) }, playing: .hostile(GestureKind.all), on: .iPhone13Pro, seed: 1,
        checks: Check.builtIn)
      try experiment.prepare(with: DirectExecutor(experiment))
      #expect(try (0..<1000).flatMap { try experiment.judge(.run($0)).findings }.map(\.message) == [])
    }
  }

  @Test(arguments: [("total", true), ("step", false), ("settling", false)])
  func onlyALeapThatTheFingersCauseIsAJump(kind: String, isFault: Bool) throws {
    let script = Script().down().move(1, 150, 100).down(2, 300, 100).move(1, 150, 100).up(1).with.up(2)
    let findings = try script.findings([.fingerJump]) {
      $0.add(
        Puppet(
          output: "translation",
          moved: { it, touches in
            let step = touches.reduce(0) { $0 + $1.location(in: nil).x - $1.previousLocation(in: nil).x }
            it.value.x =
              kind == "total" ? it.location(in: nil).x - 100 : kind == "step" ? step : (it.value.x + 50) / 2
            it.advance()
          }))
    }
    #expect(findings == (isFault ? ["error finger-jump"] : []))
  }

  @Test func clearingABuiltInsTranslationIsMeant() throws {
    final class Rezeroing: UIPanGestureRecognizer {
      override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        super.touchesMoved(touches, with: event)
        if numberOfTouches == 2 { setTranslation(.zero, in: nil) }
      }
    }
    let script = Script().down().move(1, 150, 100).move(1, 200, 100).down(2, 300, 100).move(1, 200, 100).up(1)
      .with.up(2)
    #expect(try script.findings([.fingerJump]) { $0.add(Rezeroing()) } == [])
  }

  @Test(arguments: [1.0, 180 / .pi])
  func aRotationMayNotWrapAndAHeadingMay(unit: Double) throws {
    func jumps(_ update: @escaping (CGFloat, CGFloat, CGFloat) -> CGFloat) throws -> Bool {
      try !found(by: .outputJump, runs: 600) { scene in
        var radians: CGFloat = 0
        let knob = follower("other") { value, from, to in
          radians = update(value.x, bearing(from), bearing(to))
          value.x = radians
        }
        return scene.add(Dial(knob) { radians * unit })
      }.isEmpty
    }
    #expect(try jumps { total, from, to in total + to - from })
    #expect(try jumps { total, from, to in total + atan(tan(to)) - atan(tan(from)) })
    #expect(try !jumps { total, from, to in total + (to - from).remainder(dividingBy: 2 * .pi) })
    #expect(try !jumps { _, _, to in to })
    #expect(try !jumps { _, _, to in to < 0 ? to + 2 * .pi : to })
  }

  @Test(arguments: [false, true])
  func aVelocityThatFadesIsNotStaleHoweverTheFingersLift(liftsOneByOne: Bool) throws {
    let drag = Script().down().down(2, 300, 300).move(1, 200, 100).wait(0.6).up()
    for (fades, expected) in [(false, ["warning stale-velocity"]), (true, [])] {
      let findings = try (liftsOneByOne ? drag.up(2) : drag.with.up(2)).findings([.staleVelocity]) {
        $0.add(
          Puppet(
            output: "velocity", moved: { it, _ in (it.value.x, it.state) = (900, .began) },
            ended: { it, touches in
              guard it.numberOfTouches == touches.count else { return }
              if fades { it.value.x /= touches.first!.timestamp - 1001 }
              it.state = .ended
            }))
      }
      #expect(findings == expected)
    }
  }

  @Test func aTotalThatCarriesOnIsOnlyAWarning() throws {
    #expect(try found(by: .stateLeak) { $0.add(follower("value") { $0.x += $2.x - $1.x }) } == [])
    #expect(
      try found(by: .stateLeak) { $0.add(follower("value", forgets: false) { $0.x += $2.x - $1.x }) } == [
        "warning state-leak"
      ])
    let spoiled = try found(by: .stateLeak) { scene in
      var gain: CGFloat = 1
      return scene.add(
        follower("value") { value, from, to in
          gain += 1
          value.x += (to.x - from.x) * gain
        })
    }
    #expect(spoiled.contains("error state-leak"))
  }

  @Test func aSubjectThatDiffersFromItselfGetsThatWarningInPlaceOfARelation() throws {
    #expect(
      try found(by: .stateLeak, .orderDependent, runs: 300) {
        $0.add(follower("value") { value, _, _ in value.x = .random(in: 0...1) })
      }.contains("warning nondeterministic"))
    #expect(try found(by: .nondeterministic, runs: 300) { $0.add(follower("value") { $0.x = $2.x }) } == [])
  }

  @Test func aTapThatAnyMoveFailsDependsOnNoise() throws {
    func tap(slop: Double) -> Puppet {
      var travel = 0.0
      return Puppet(
        moved: { it, touches in
          travel += abs(touches.first!.location(in: nil).x - touches.first!.previousLocation(in: nil).x)
          if travel >= slop { it.state = .failed }
        }, ended: { it, _ in it.state = .ended })
    }
    #expect(
      try Script().down().wait(0.1).up().findings([.noiseDependent]) { $0.add(tap(slop: 0)) } == [
        "warning noise-dependent"
      ])
    #expect(try Script().down().wait(0.1).up().findings([.noiseDependent]) { $0.add(tap(slop: 10)) } == [])
    let muddle = Script().down().down(2, 200, 100).wait(0.1).up().up(2)
    #expect(try muddle.findings([.noiseDependent]) { $0.add(tap(slop: 0)) } == [])
  }

  @Test(arguments: [(false, "warning"), (true, "error")])
  func aTapInTheViewsFrameIsAnErrorOnlyIfTheViewScrolls(scrolls: Bool, severity: String) throws {
    let findings = try Script().down().move(1, 100, 300).up().findings([.frameDependent]) { scene in
      scene.scrolls = scrolls
      scene.add(Puppet(ended: { it, _ in it.state = it.location(in: it.view).y == 100 ? .ended : .failed }))
    }
    #expect(findings == ["\(severity) frame-dependent"])
  }

  @Test func waitingForEverIsReportedAsItsCauseAlone() throws {
    func findings(cycle: Bool, other: @escaping @MainActor () -> UIGestureRecognizer) throws -> [String] {
      try Script().tap().findings { scene in
        let (tap, other) = (scene.add(UITapGestureRecognizer()), scene.add(other()))
        tap.require(toFail: other)
        if cycle { other.require(toFail: tap) }
      }
    }
    #expect(try findings(cycle: false) { Puppet(ended: { _, _ in }) } == ["error starvation"])
    #expect(try findings(cycle: true) { UITapGestureRecognizer() } == ["error failure-cycle"])
    #expect(try findings(cycle: false) { Puppet() } == [])
  }
}

/// Hands its touches to a puppet, and publishes a plain number as its angle.
private final class Dial: UIGestureRecognizer {
  private let puppet: Puppet
  private let angle: () -> CGFloat

  init(_ puppet: Puppet, angle: @escaping () -> CGFloat) {
    (self.puppet, self.angle) = (puppet, angle)
    super.init(target: nil, action: nil)
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    if numberOfTouches > 1 { touchesEnded(touches, with: event) }
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    puppet.touchesMoved(touches, with: event)
    state = state == .possible ? .began : .changed
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    (state, puppet.value) = (.cancelled, .zero)
  }
  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    touchesEnded(touches, with: event)
  }
  override func _readOutputs(into sink: _OutputSink) { sink.put("angle", angle()) }
}
