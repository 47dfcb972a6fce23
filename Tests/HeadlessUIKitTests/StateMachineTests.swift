import TestSupport
import Testing
import TouchFuzzUIKit

@testable import HeadlessUIKit

@MainActor private final class Veto: UIGestureRecognizerDelegate {
  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { false }
}

@MainActor @Suite struct StateMachineTests {
  let drag: Script = Script().down().move(1, 110, 100).move(1, 120, 100).up()

  @Test func anActionWaitsForTheCallbackToReturn() {
    @MainActor final class Target {
      var log: [String] = []
      func act() { log.append("action") }
    }
    let target = Target()
    Script().tap().play { scene in
      let puppet = Puppet(
        began: { it, _ in
          it.state = .ended
          target.log.append("returned")
        }, reset: { _ in target.log.append("reset") })
      puppet.addTarget(target, action: Selector("act", Target.act))
      return scene.add(puppet)
    }
    #expect(target.log == ["returned", "action", "reset"])
  }

  @Test func whileActiveEveryEventSendsAnAction() {
    let script = Script().down().move(1, 110, 100).down(2, 200, 100).up(2).up()
    let transcript = script.play {
      $0.add(
        Puppet(
          began: { it, _ in if it.state == .possible { it.state = .began } },
          ended: { it, _ in if it.numberOfTouches == 1 { it.state = .ended } }))
    }
    #expect(transcript.actions() == [.began, .changed, .changed, .changed, .ended])
  }

  @Test(
    arguments: [
      ([.began, .possible], .began), ([.began, .began], .changed), ([.changed], .began),
      ([.cancelled], .failed),
      ([.began, .failed], .cancelled), ([.ended, .began], .ended), ([.failed, .possible], .failed),
    ] as [([UIGestureRecognizer.State], UIGestureRecognizer.State)])
  func theSetterDropsOrMendsWhatIsOffTheChart(
    assigned: [UIGestureRecognizer.State], expected: UIGestureRecognizer.State
  ) {
    var seen: UIGestureRecognizer.State?
    Script().tap().play {
      $0.add(
        Puppet(began: { it, _ in
          for state in assigned { it.state = state }
          seen = it.state
        }))
    }
    #expect(seen == expected)
  }

  @Test func everyPhaseOfAnEventIsDeliveredEvenAfterFailing() {
    var log: [String] = []
    Script().down().down(2, 200, 100).move(1, 150, 100).with.up(2).up().play {
      $0.add(
        Puppet(moved: { it, _ in it.state = .failed }, ended: { it, _ in log.append("ended in \(it.state)") })
      )
    }
    #expect(log == ["ended in failed"])
  }

  @Test(arguments: [false, true])
  func disablingOrRemovingTheViewCallsTouchesCancelledAtOnce(removes: Bool) {
    var log: [String] = []
    drag.play {
      $0.add(
        Puppet(
          moved: { it, _ in
            if removes { it.view?.removeFromSuperview() } else { it.isEnabled = false }
            log.append("returned")
          }, cancelled: { _, touches in log.append("cancelled \(touches.count)") }))
    }
    #expect(log == ["cancelled 1", "returned"])
  }

  @Test func aVetoShowsOnTheLineAfterTheAssignment() {
    var seen: UIGestureRecognizer.State?
    drag.play { scene in
      let veto = Veto()
      scene.add(
        Puppet(began: { it, _ in
          it.state = .began
          seen = it.state
        })
      ).delegate = veto
      return veto
    }
    #expect(seen == .failed)
  }

  @Test(arguments: [(true, false, 1), (false, false, 0), (true, true, 1)])
  func aViewThatWasHitIsAskedOnceIfItsTouchesWouldBeCancelled(cancels: Bool, isDelegate: Bool, expected: Int)
  {
    final class Asked: UIView, UIGestureRecognizerDelegate {
      var count: Int = 0
      override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        count += 1
        return true
      }
    }
    let view = Asked(frame: CGRect(x: 0, y: 0, width: 300, height: 300))
    drag.play { scene in
      scene.view.addSubview(view)
      let pan = scene.add(UIPanGestureRecognizer())
      pan.cancelsTouchesInView = cancels
      pan.delegate = isDelegate ? view : nil
    }
    #expect(view.count == expected)
  }

  @Test(arguments: [(false, 0), (true, 3)])
  func aResetWaitsForARecognizerThatIsTiedToIt(isTied: Bool, event: Int) {
    let transcript = drag.play { scene in
      let quitter = scene.add(Puppet(began: { it, _ in it.state = .failed }))
      let waiter = scene.add(Puppet())
      if isTied { waiter.require(toFail: quitter) }
    }
    #expect(transcript.entries.first { $0.isReset && $0.participant == 0 }?.event == event)
  }

  @Test(arguments: [(false, ["reset"]), (true, ["cancelled", "reset"])])
  func theHazardOfAResetWithNoCancelComesOnlyWhilePossible(begins: Bool, expected: [String]) {
    var conditions = Conditions()
    conditions[.resetsInMidTouch] = true
    var log: [String] = []
    Script().down().cancel().play(conditions) {
      $0.add(
        Puppet(
          began: { it, _ in if begins { it.state = .began } },
          cancelled: { it, _ in
            log.append("cancelled")
            it.state = .cancelled
          }, reset: { _ in log.append("reset") }))
    }
    #expect(log == expected)
  }

  @Test func theBaseLocationIsInWholePointsAndZeroWithNoTouches() {
    var seen: [CGPoint] = []
    Script().down(1, 100.75, 50.5).up().play {
      let puppet = $0.add(Puppet(began: { it, _ in seen.append(it.location(in: nil)) }))
      seen.append(puppet.location(in: nil))
    }
    #expect(seen == [.zero, CGPoint(x: 100, y: 50)])
  }

  @Test func anEmptyListOfTouchTypesAllowsNoneAndAnEmptySetIsNil() {
    var others: Set<UITouch>?? = .none
    let transcript = Script().tap().play { scene in
      let deaf = scene.add(UITapGestureRecognizer())
      deaf.allowedTouchTypes = []
      scene.add(Puppet(began: { _, _ in others = World.current?.dispatcher.event.touches(for: deaf) }))
    }
    #expect(transcript.actions().isEmpty && others == .some(nil))
  }

  @Test(arguments: Device.all)
  func onlyAScreenWith3DTouchHasForce(device: Device) {
    var forces: [CGFloat] = []
    var trace = Script().tap().trace
    trace.device = device
    let subject = Subject("force") {
      $0.add(Puppet(began: { forces = $1.flatMap { [$0.force, $0.maximumPossibleForce] } }))
    }
    _ = subject.play(Trial(trace: trace))
    #expect(
      forces.map { $0 > 0 }
        == Array(repeating: ["iphone-8", "iphone-8-plus", "iphone-x"].contains(device.name), count: 2))
  }

  @Test func beganAndCancelledInOneCallbackSendNothing() {
    let transcript = drag.play {
      $0.add(
        Puppet(began: { it, _ in
          it.state = .began
          it.state = .cancelled
        }))
    }
    #expect(transcript.actions().isEmpty && transcript.recognitions.isEmpty)
  }

  @Test func failingWhileActiveCancels() {
    let transcript = drag.play {
      $0.add(Puppet(began: { it, _ in it.state = .began }, moved: { it, _ in it.state = .failed }))
    }
    #expect(transcript.actions() == [.began, .cancelled])
  }

  @Test func afterAResetOnlyNewFingersAreDelivered() {
    var seen: [Int] = []
    Script().down(1).move(1, 120, 100).down(2, 200, 100).up(1).up(2).play {
      $0.add(
        Puppet(
          began: { it, _ in
            seen.append(it.numberOfTouches)
            it.state = .failed
          }, moved: { _, _ in seen.append(-1) }))
    }
    #expect(seen == [1, 1])
  }

  @Test(arguments: [false, true])
  func whatStateReadsInResetIsASetting(readsPossible: Bool) {
    var (conditions, seen) = (Conditions(), [UIGestureRecognizer.State]())
    conditions[.readsPossibleInReset] = readsPossible
    Script().tap().play(conditions) { $0.add(Puppet(reset: { seen.append($0.state) })) }
    #expect(seen == [readsPossible ? .possible : .failed])
  }

  @Test func anOverriddenSetterHearsNeitherOfTheResetNorOfLosing() {
    final class Observing: UITapGestureRecognizer {
      var seen: [State] = []
      override var state: State { didSet { if state != oldValue { seen.append(state) } } }
    }
    let recognizer = Observing()
    Script().tap().play { $0.add(recognizer) }
    #expect(recognizer.seen == [.ended])
    let loser = Observing()
    Script().tap().play { ($0.add(loser), $0.add(Puppet(began: { it, _ in it.state = .began }))) }
    #expect(loser.seen.isEmpty)
  }

  @Test func anIgnoredTouchIsNotDeliveredAgain() {
    var moves = 0
    drag.play {
      $0.add(
        Puppet(
          began: { it, touches in it.ignore(touches.first!, for: UIEvent()) }, moved: { _, _ in moves += 1 }))
    }
    #expect(moves == 0)
  }

  @Test func disablingCancels() {
    let transcript = drag.play {
      $0.add(
        Puppet(
          began: { it, _ in it.state = .began },
          moved: { it, _ in
            it.isEnabled = false
            it.isEnabled = true
          }))
    }
    #expect(transcript.actions() == [.began, .cancelled])
  }

  @Test func aDelegateCanVeto() {
    let transcript = drag.play { scene in
      let (pan, veto) = (scene.add(UIPanGestureRecognizer()), Veto())
      pan.delegate = veto
      return veto
    }
    #expect(transcript.actions().isEmpty)
  }

  /// This pins the standard library's `_rawHashValue` hook.
  @Test(arguments: [(0, [1, 2, 3, 4, 5]), (1, [5, 4, 3, 2, 1])])
  func theOrderOfASetOfTouchesIsChosen(order: Int, expected: [Int]) {
    var (conditions, seen) = (Conditions(), [[Int]]())
    conditions.touchOrder = order
    (2...5).reduce(Script().down(1, 1, 1)) { $0.with.down($1, Double($1), 1) }.play(conditions) {
      $0.add(
        Puppet(began: { _, touches in
          seen = [touches, Set(Array(touches).shuffled())].map { $0.map { Int($0.location(in: nil).x) } }
        }))
    }
    #expect(seen == [expected, expected])
  }
}
