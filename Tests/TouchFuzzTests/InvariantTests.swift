import TestSupport
import Testing
import TouchFuzzUIKit

@MainActor @Suite struct InvariantTests {
  typealias State = UIGestureRecognizer.State

  @Test(
    arguments: [
      ([.began, .changed, .changed, .ended], nil), ([.cancelled], nil), ([.began, .cancelled], nil),
      ([.failed, .failed], nil),
      ([.began, .began], "warning"), ([.changed], "warning"), ([.began, .failed], "warning"),
      ([.ended, .failed], "warning"),
      ([.began, .possible], "warning"), ([.failed, .began], "warning"), ([.ended, .changed], "warning"),
    ] as [([State], String?)])
  func transitionsAreJudgedByTheChart(states: [State], severity: String?) throws {
    let findings = try Script().tap().findings([.illegalTransition]) {
      $0.add(Puppet(began: { it, _ in for state in states { it.state = state } }))
    }
    #expect(findings == (severity.map { ["\($0) illegal-transition"] } ?? []))
  }

  @Test func anAssignmentInALaterCallbackOfTheLastEventIsSilent() throws {
    let findings = try Script().down().down(2, 200, 100).move(1, 150, 100).with.up(2).up().findings([
      .illegalTransition
    ]) {
      $0.add(Puppet(moved: { it, _ in it.state = .failed }, ended: { it, _ in it.state = .ended }))
    }
    #expect(findings.isEmpty)
  }

  @Test func anAssignmentInResetIsSilent() throws {
    #expect(try Script().tap().findings { $0.add(Puppet(reset: { $0.state = .began })) } == [])
  }

  @Test func stuckIsAnErrorButForAnObserverOrARecognizerOnRealTime() throws {
    for (assigns, api, expected) in [
      (true, nil, "error stuck"), (false, nil, "warning stuck"), (true, "Task", "warning stuck"),
    ] {
      let facts = _ClassFacts(
        declaration: _SourceMark("1\tPuppet\t\t\tPuppet.swift"), assignsState: assigns, realTimeAPI: api)
      #expect(try Script().tap().findings { $0.add(Puppet(facts: facts, ended: { _, _ in })) } == [expected])
    }
  }

  @Test(arguments: [(9.0, []), (11.0, ["error stuck"])])
  func aRecognizerHasTenSecondsToFinish(delay: Double, expected: [String]) throws {
    let findings = try Script().tap().findings {
      $0.add(
        Puppet(ended: { it, _ in
          DispatchQueue.main.asyncAfter(deadline: .now() + delay) { it.state = .failed }
        }))
    }
    #expect(findings == expected)
  }

  @Test func oneThatIgnoresEveryTouchIsNotStuck() throws {
    #expect(
      try Script().tap().findings { $0.add(Puppet(began: { $0.ignore($1.first!, for: UIEvent()) })) } == [])
  }

  @Test(
    arguments: [
      (false, .failed, []), (true, .cancelled, []), (false, nil, ["error cancel-ignored"]),
      (true, nil, ["error cancel-ignored"]),
      (false, .ended, ["error cancel-ignored"]), (true, .ended, ["warning cancel-ignored"]),
    ] as [(Bool, State?, [String])])
  func aCancellationMustEndTheAttempt(isActive: Bool, answer: State?, expected: [String]) throws {
    let findings = try Script().down().cancel().findings {
      $0.add(
        Puppet(
          began: { it, _ in if isActive { it.state = .began } },
          cancelled: { it, _ in if let answer { it.state = answer } }))
    }
    #expect(findings == expected)
  }

  @Test func aCancellationAnsweredByATimerIsOnlyAWarning() throws {
    let findings = try Script().down().cancel().findings {
      $0.add(Puppet(cancelled: { it, _ in DispatchQueue.main.async { it.state = .failed } }))
    }
    #expect(findings == ["warning cancel-ignored"])
  }

  @Test(
    arguments: [
      (0, 1, false), (0, .nan, true), (0, .infinity, true), (.infinity, .infinity, false),
      (.infinity, .nan, true),
    ] as [(Double, Double, Bool)])
  func anOutputMustBeFiniteUnlessItStartedOutSo(initial: Double, later: Double, isFault: Bool) throws {
    let findings = try Script().tap().findings { scene in
      let puppet = Puppet(began: { it, _ in (it.value.x, it.state) = (later, .ended) })
      puppet.value.x = initial
      return scene.add(puppet)
    }
    #expect(findings == (isFault ? ["error non-finite"] : []))
  }

  @Test(arguments: [(true, false, true), (true, true, false), (false, false, false)])
  func aTimerMayOutliveItsAttemptOnlyIfItAssignsNothing(assigns: Bool, isInvalidated: Bool, isFault: Bool)
    throws
  {
    var timer: Timer?
    let findings = try Script().tap().findings {
      $0.add(
        Puppet(
          began: { it, _ in
            timer = .scheduledTimer(withTimeInterval: 1, repeats: false) { _ in
              if assigns { it.state = .possible }
            }
          }, reset: { _ in if isInvalidated { timer?.invalidate() } }))
    }
    #expect(findings == (isFault ? ["error late-timer"] : []))
  }

  @Test(arguments: [(State.cancelled, false), (.ended, true)])
  func aTimerThatTheNextTouchCancelsMayOnlyFailAnIdleRecognizer(state: State, isFault: Bool) throws {
    let findings = try Script().tap().findings([.lateTimer]) { scene in
      var timer: Timer?
      return scene.add(
        Puppet(began: { it, _ in
          timer?.invalidate()
          timer = .scheduledTimer(withTimeInterval: 1, repeats: false) { _ in it.state = state }
        }))
    }
    #expect(findings == (isFault ? ["error late-timer"] : []))
  }
}
