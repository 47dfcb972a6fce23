import TestSupport
import TouchFuzzUIKit

extension Rule {
  static let ofRecognizers: [Rule] = [offChart, lateTimer, staleVelocity, roleJump, wrap, order, rate]

  private static func puppet(_ script: Script, _ make: @escaping @MainActor () -> Puppet) -> Example {
    Example(script) { $0.add(make()) }
  }

  private static let twoMoves: Script = Script().across(215, 235).up()

  private static let offChart: Rule = Rule(
    check: .illegalTransition, message: ".began is assigned",
    caught: puppet(twoMoves) { Puppet(moved: { it, _ in it.state = .began }) },
    spared: [
      "it is made in reset()": puppet(twoMoves) {
        Puppet(moved: { it, _ in
          it.advance()
          _touchFuzzMark(4, "5\tPuppet\treset\tstate = .possible\tToy.swift")
          it.state = .possible
        })
      },
      "the same event has ended the attempt": puppet(
        Script().down().down(2, 200, 200).move(1, 120, 100).with.up(2).up()
      ) {
        Puppet(moved: { it, _ in it.state = .ended }, ended: { it, _ in it.state = .began })
      },
    ])

  private static func timed(cancelsAtNextTouch: Bool) -> Example {
    puppet(Script().tap()) {
      var timer: Timer?
      return Puppet(began: { it, _ in
        if cancelsAtNextTouch { timer?.invalidate() }
        timer = Timer.scheduledTimer(withTimeInterval: 0.5, repeats: false) { [weak it] _ in
          it?.state = .failed
        }
      })
    }
  }

  private static let lateTimer: Rule = Rule(
    check: .lateTimer, message: "from an earlier attempt", caught: timed(cancelsAtNextTouch: false),
    spared: ["the next touch would cancel it": timed(cancelsAtNextTouch: true)])

  private static func rested(fades: Bool) -> Example {
    puppet(Script().across(295).wait(0.6).up()) {
      var lastMove = 0.0
      return Puppet(
        output: "velocity",
        moved: { it, _ in (it.value.x, it.state, lastMove) = (900, .began, CACurrentMediaTime()) },
        ended: { it, _ in
          if fades { it.value.x /= 1 + CACurrentMediaTime() - lastMove }
          it.state = .ended
        })
    }
  }

  private static let staleVelocity: Rule = Rule(
    check: .staleVelocity, message: "after a rest", caught: rested(fades: false),
    spared: ["it fades with a longer rest": rested(fades: true)])

  /// `update` gets the output's value and the fingers' centroid at each move.
  private static func joined(
    _ output: StaticString = "translation", _ update: @escaping @MainActor (CGFloat, CGFloat) -> CGFloat
  )
    -> Example
  {
    puppet(Script().down().move(1, 150, 100).down(2, 300, 100).move(1, 150, 100).up().with.up(2)) {
      Puppet(
        output: output,
        moved: { it, _ in
          it.value.x = update(it.value.x, it.location(in: nil).x)
          it.advance()
        })
    }
  }

  private static let roleJump: Rule = Rule(
    check: .fingerJump, message: "translation jumps", caught: joined { _, place in place - 100 },
    spared: [
      "it is too small to see": joined { _, place in place / 1000 },
      "it is cleared on purpose": joined { _, place in place == 150 ? 50 : 0 },
      "it is a heading": joined("angle") { _, place in 1 + place / 100 },
      "it is a filter that is still settling": joined { value, _ in (value + 50) / 2 },
    ])

  private static let overTheSeam: Script = Script().down(1, 100, 410).move(1, 100, 415).move(1, 100, 430).up()

  private static let wrap: Rule = Rule(
    check: .outputJump, message: "jumps by a whole turn",
    caught: Example(overTheSeam) { $0.add(Turner { total, from, to in total + to - from }) },
    spared: [
      "it is a heading": Example(overTheSeam) { $0.add(Turner { _, _, to in to }) },
      "the finger crosses the pivot": Example(Script().across(190, 201, from: 185).up()) {
        $0.add(Turner { total, from, to in total + (to - from).remainder(dividingBy: 2 * .pi) })
      },
    ])

  private static func picking(_ pick: @escaping @MainActor (Set<UITouch>) -> UITouch?) -> Example {
    puppet(Script().down().with.down(2, 200, 100).up().with.up(2)) {
      Puppet(began: { it, touches in if pick(touches)?.location(in: nil).x ?? 0 < 150 { it.state = .ended } })
    }
  }

  private static let order: Rule = Rule(
    check: .orderDependent, message: "in one order", caught: picking(\.first),
    spared: [
      "it is a tie": picking { $0.min { $0.preciseLocation(in: nil).y < $1.preciseLocation(in: nil).y } }
    ])

  /// The drag's moves are of about 17 points at 60 Hz, and half that at 120.
  private static func needing(step: CGFloat) -> Example {
    puppet(Script().drag(by: 150, moves: 15, from: 100)) {
      Puppet(moved: { it, touches in
        if touches.contains(where: { $0.location(in: nil).x - $0.previousLocation(in: nil).x > step }) {
          it.advance()
        }
      })
    }
  }

  private static let rate: Rule = Rule(
    check: .rateDependent, message: "at 60 Hz", caught: needing(step: 12),
    spared: ["the gesture is on the border": needing(step: 16)])
}

/// Its angle comes from the last one, and from its finger's bearing about the middle of the screen before and after a move.
private final class Turner: UIGestureRecognizer {
  private let update: (_ total: CGFloat, _ from: CGFloat, _ to: CGFloat) -> CGFloat
  private var angle: CGFloat = 0

  init(_ update: @escaping (CGFloat, CGFloat, CGFloat) -> CGFloat) {
    self.update = update
    super.init(target: nil, action: nil)
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard let touch = touches.first, numberOfTouches == 1 else { return }
    let bearings = [touch.previousLocation(in: nil), touch.location(in: nil)].map {
      atan2($0.y - 422, $0.x - 195)
    }
    angle = update(angle, bearings[0], bearings[1])
    state = state == .possible ? .began : .changed
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = .cancelled }
  override func reset() { angle = 0 }
  override func _readOutputs(into sink: _OutputSink) { sink.put("angle", angle) }
}
