import TestSupport
import Testing
import TouchFuzz
import TouchFuzzUIKit
import TouchTraces

@MainActor @Suite struct BuiltInTests {
  @Test func aPanBeginsAfterTenPointsAndDoesNotJumpAsFingersChange() {
    let script = Script().down().move(1, 105, 100).move(1, 112, 100).down(2, 300, 300).move(1, 114, 100).up(1)
      .move(2, 301, 300).up(2)
    let transcript = script.play { $0.add(UIPanGestureRecognizer()) }
    #expect(transcript.actions() == [.began, .changed, .changed, .ended])
    #expect(transcript.values(of: "translation(in:)").map(\.x) == [12, 13, 14, 14])
  }

  @Test func aPansVelocityIsZeroAfterARest() {
    let velocities = Script().down().move(1, 150, 100).wait(0.6).up().play {
      $0.add(UIPanGestureRecognizer())
    }.values(of: "velocity(in:)")
    #expect(velocities.map { $0.x.rounded() } == [5000, 0])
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
        Point(x: 50, y: 0), Point(x: 50, y: 0),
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
    #expect(seen == CGPoint(x: 30, y: 0))
  }

  @Test(arguments: [(0.2, 100.0, true), (0.5, 100, false), (0.2, 300, false)])
  func twoTapsMustBeCloseInTimeAndPlace(gap: Double, x: Double, isRecognized: Bool) {
    let transcript = Script().tap().wait(gap).tap(2, x, 100).play {
      $0.add(UITapGestureRecognizer()).numberOfTapsRequired = 2
    }
    #expect(transcript.actions() == (isRecognized ? [.ended] : []))
  }

  @Test func aTapFailsOnAMoveOrASecondFinger() {
    for script in [Script().down().move(1, 120, 100).up(), Script().down().down(2, 150, 100).up().up(2)] {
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
