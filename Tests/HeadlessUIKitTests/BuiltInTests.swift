import TestSupport
import Testing
import TouchFuzzUIKit
import TouchTraces

@MainActor @Suite struct BuiltInTests {
  @Test func aPanBeginsAfterTenPointsAndDoesNotJumpAsFingersChange() {
    let script = Script().down().move(1, 105, 100).move(1, 112, 100).down(2, 300, 300).move(1, 114, 100).up(1)
      .move(2, 301, 300).up(2)
    let transcript = script.play { $0.add(UIPanGestureRecognizer()) }
    #expect(transcript.actions() == [.began, .changed, .changed, .changed, .changed, .ended])
    #expect(transcript.values(of: "translation(in:)").map(\.x) == [2, 2, 3, 3, 4, 4])
  }

  @Test(
    arguments: [(110, 106, [Point.zero]), (109, 109, []), (85, 130, [Point(x: -5, y: 20)])]
      as [(Double, Double, [Point])])
  func aPansThresholdIsOnOneAxisAndComesOffBoth(x: Double, y: Double, expected: [Point]) {
    #expect(
      Script().down().move(1, x, y).play { $0.add(UIPanGestureRecognizer()) }.values(of: "translation(in:)")
        == expected)
  }

  @Test func aPanThatHadToWaitBeginsAtZero() {
    let transcript = Script().down().move(1, 150, 100).move(1, 200, 100).play { scene in
      let pan = scene.add(UIPanGestureRecognizer())
      pan.require(
        toFail: scene.add(Puppet(moved: { it, _ in if it.location(in: nil).x > 160 { it.state = .failed } })))
    }
    #expect(transcript.values(of: "translation(in:)").first == .zero)
  }

  @Test func aPansVelocityOutlastsARestALiftAndSetTranslation() {
    final class Stepping: UIPanGestureRecognizer {
      override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        super.touchesMoved(touches, with: event)
        setTranslation(.zero, in: nil)
      }
    }
    var trace = Script().down().move(1, 110, 100).move(1, 130, 100).wait(0.6).up().trace
    trace.events[3].touches[0].position.x = 135
    let transcript = Subject("pan") { $0.add(Stepping()) }.play(Trial(trace: trace))
    #expect(transcript.values(of: "velocity(in:)").map { $0.x.rounded() } == [1000, 1200, 1200])
    #expect(transcript.values(of: "translation(in:)").last == .zero)
  }

  @Test func aStepOfUnderAMillisecondHasNoVelocity() {
    let transcript = Script().down().wait(0.0005).move(1, 150, 100).play { $0.add(UIPanGestureRecognizer()) }
    #expect(transcript.values(of: "velocity(in:)") == [.zero])
  }

  @Test func aPanHasNoTouchesAsItEndsAndTheBaseClassHas() {
    @MainActor final class Counter {
      var counts: [Int] = []
      func count(_ recognizer: UIGestureRecognizer) {
        if recognizer.state == .ended { counts.append(recognizer.numberOfTouches) }
      }
    }
    let counter = Counter()
    for recognizer in [UIPanGestureRecognizer(), Puppet(moved: { it, _ in it.advance() })] {
      recognizer.addTarget(counter, action: Selector("count", Counter.count))
      Script().down().move(1, 150, 100).up().play { $0.add(recognizer) }
    }
    #expect(counter.counts == [0, 1])
  }

  @Test func aFingerTooManyFailsAPanUnlessItIsAScrollViews() {
    let script = Script().down(1, 100, 500).down(2, 200, 500).move(1, 100, 400).up().up(2)
    #expect(script.play { $0.add(UIPanGestureRecognizer()).maximumNumberOfTouches = 1 }.actions().isEmpty)
    #expect(script.play { scrollView(in: $0).panGestureRecognizer.maximumNumberOfTouches = 1 }.isRecognized)
  }

  @Test(arguments: [(100.0, 400.0, true), (200, 500, false)])
  func aScrollViewsPanBeginsOnlyAlongAnAxisThatScrolls(x: Double, y: Double, begins: Bool) {
    #expect(Script().down(1, 100, 500).move(1, x, y).up().play { scrollView(in: $0) }.isRecognized == begins)
  }

  private func scrollView(in scene: Scene) -> UIScrollView {
    let view = UIScrollView(frame: scene.view.bounds)
    view.contentSize = CGSize(width: view.bounds.width, height: 2000)
    scene.view.addSubview(view)
    return view
  }

  @Test func aPinchsThresholdComesOffAndAThirdFingerFreezesIt() {
    let script = Script().down().with.down(2, 200, 100).move(2, 210, 100).down(3, 50, 300).move(2, 300, 100)
    let scales = script.play { $0.add(UIPinchGestureRecognizer()) }.values(of: "scale")
    #expect(scales.map { ($0.x * 1000).rounded() } == [1019, 1019, 1019])
  }

  @Test func aPinchGoesOnWithOneFingerAndKeepsItsVelocity() {
    let script = Script().down().with.down(2, 200, 100).move(2, 210, 100).move(2, 240, 100).up(2).move(
      1, 90, 100
    ).up()
    let transcript = script.play { $0.add(UIPinchGestureRecognizer()) }
    #expect(transcript.actions() == [.began, .changed, .changed, .changed, .ended])
    #expect(transcript.values(of: "velocity").map { $0.x.rounded() } == [10, 15, 15, 15, 15])
  }

  @Test(
    arguments: [(100.0, 7.0, 2.0), (100, 4, nil), (160, 7, nil), (160, 12, 2)] as [(Double, Double, Double?)])
  func aRotationBeginsAtFiveDegreesOrTenAsTheSpanChanges(span: Double, degrees: Double, expected: Double?) {
    let tip = Point(x: 100, y: 100) + Point(length: span, angle: degrees * .pi / 180)
    let transcript = Script().down().with.down(2, 200, 100).move(2, tip.x, tip.y).play {
      $0.add(UIRotationGestureRecognizer())
    }
    #expect(transcript.values(of: "rotation").first.map { ($0.x * 180 / .pi).rounded() } == expected)
  }

  @Test func aSwipeHasNoTimerAndFailsOnALaterMove() {
    let transcript = Script().down().wait(2).move(1, 200, 100).up().play {
      $0.add(UISwipeGestureRecognizer())
    }
    #expect(transcript.actions().isEmpty && transcript.entries.first(where: \.isReset)?.event == 1)
  }

  @Test func aTapMaySlideAndDoesNotPreventAPressOfAsManyTaps() {
    #expect(Script().down().move(1, 140, 100).up().play { $0.add(UITapGestureRecognizer()) }.isRecognized)
    let press = UILongPressGestureRecognizer()
    #expect(UITapGestureRecognizer().canPrevent(press))
    press.numberOfTapsRequired = 1
    #expect(!UITapGestureRecognizer().canPrevent(press))
  }

  @Test func aPanSubclassSeesBeganStraightAfterSuper() {
    final class Sideways: UIPanGestureRecognizer {
      override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        super.touchesMoved(touches, with: event)
        if state == .began, abs(velocity(in: view).y) > abs(velocity(in: view).x) { state = .cancelled }
      }

      override func reset() {}
    }
    let script = Script().down().move(1, 100, 150).up().down().move(1, 150, 100).up()
    #expect(
      script.play { $0.add(Sideways()) }.values(of: "translation(in:)") == [
        Point(x: 40, y: 0), Point(x: 40, y: 0),
      ])
  }

  @Test func aPanOnNoViewFollowsTouchesThatAreForwardedToIt() {
    let (pan, event) = (UIPanGestureRecognizer(), UIEvent())
    var seen: CGPoint?
    Script().down().move(1, 130, 100).up().play {
      $0.add(
        Puppet(
          began: { pan.touchesBegan($1, with: event) },
          moved: {
            pan.touchesMoved($1, with: event)
            seen = pan.state == .began ? pan.translation(in: nil) : nil
          }))
    }
    #expect(seen == CGPoint(x: 20, y: 0))
  }

  @Test(arguments: [(0.2, 100.0, true), (0.5, 100, false), (0.2, 300, false)])
  func twoTapsMustBeCloseInTimeAndPlace(gap: Double, x: Double, isRecognized: Bool) {
    let transcript = Script().tap().wait(gap).tap(2, x, 100).play {
      $0.add(UITapGestureRecognizer()).numberOfTapsRequired = 2
    }
    #expect(transcript.actions() == (isRecognized ? [.ended] : []))
  }

  @Test func aTapFailsOnAMoveOrASecondFinger() {
    for script in [Script().down().move(1, 150, 100).up(), Script().down().down(2, 150, 100).up().up(2)] {
      #expect(script.play { $0.add(UITapGestureRecognizer()) }.actions().isEmpty)
    }
  }

  @Test(arguments: [(0.4, []), (0.6, [RecognizerState.began, .changed, .ended])])
  func aLongPressBeginsOnItsTimer(wait: Double, actions: [RecognizerState]) {
    #expect(
      Script().down().wait(wait).move(1, 200, 100).up().play { $0.add(UILongPressGestureRecognizer()) }
        .actions() == actions)
  }

  @Test func coordinatesFollowFramesBoundsAndTransforms() {
    let (outer, inner) = (
      UIView(frame: CGRect(x: 10, y: 20, width: 200, height: 200)),
      UIView(frame: CGRect(x: 50, y: 50, width: 100, height: 100))
    )
    outer.addSubview(inner)
    outer.bounds.origin.y = 5
    #expect(inner.convert(CGPoint.zero, to: nil) == CGPoint(x: 60, y: 65))
    inner.transform = CGAffineTransform(scaleX: 2, y: 2)
    #expect(inner.frame == CGRect(x: 0, y: 0, width: 200, height: 200))
    #expect(inner.convert(CGPoint(x: 20, y: 40), from: outer) == CGPoint(x: 10, y: 20))
  }
}
