import TestSupport
import TouchFuzzUIKit

extension Rule {
  static let ofFollowing: [Rule] = [reversal, jerks, veer, lag, shortEnd, recoil]

  /// The knob follows the first drag, and `later` handles the others.
  private static func second(_ script: Script, later: @escaping Toy.Handler) -> Example {
    Example(Script().drag(by: 20, moves: 2).atRest.followed(by: script)) { toy, pan in
      if toy.drags > 1 { later(toy, pan) } else { toy.x += toy.step }
    }
  }

  private static let rightwards: Script = Script().drag(by: 100)
  private static let leftwards: Script = Script().drag(by: -200, moves: 20, from: 260)

  private static let reversal: Rule = Rule(
    check: .againstFinger, message: "knob goes left while the finger drags it right; at first it follows",
    caught: second(rightwards) { toy, _ in toy.x -= toy.step },
    spared: [
      "it goes round": second(rightwards) { toy, _ in
        toy.x -= toy.step
        toy.knob.center.y += toy.step
      },
      "it wraps round": second(rightwards) { toy, pan in toy.x = pan.dx.truncatingRemainder(dividingBy: 25) },
      "another view follows the finger": second(rightwards) { toy, _ in
        toy.x -= toy.step
        toy.backdrop.center.x += toy.step
      },
    ])

  private static let jerks: Rule = Rule(
    check: .againstFinger, message: "goes to and fro",
    caught: Example(Script().across(215, 245, 247, 277, 279, 309).up()) { toy, pan in
      if pan.isHeld { toy.x = toy.start.knob + pan.dx - (toy.x - toy.start.knob) }
    })

  private static let veer: Rule = Rule(
    check: .againstFinger, message: "goes at 45° to the finger",
    caught: Example(Script().drag(by: 20, moves: 2).atRest.drag(by: 100, finger: 2)) { toy, pan in
      let step = pan.translation(in: nil).applying(
        CGAffineTransform(rotationAngle: toy.drags > 1 ? .pi / 4 : 0))
      pan.setTranslation(.zero, in: nil)
      toy.knob.center = CGPoint(x: toy.knob.center.x + step.x, y: toy.knob.center.y + step.y)
    })

  private static let lag: Rule = Rule(
    check: .againstFinger, message: "stays put for the first",
    caught: second(leftwards) { toy, pan in toy.x = toy.start.knob + min(0, pan.dx + 80) },
    spared: [
      "it catches up with the finger": second(leftwards) { toy, pan in
        toy.x = toy.start.knob + (pan.dx > -80 ? 0 : pan.dx)
      },
      "something else moves first": second(leftwards) { toy, pan in
        toy.x = toy.start.knob + min(0, pan.dx + 80)
        if pan.dx >= -80 { toy.backdrop.center.y += toy.step }
      },
      "it waits for the finger to reach it": second(leftwards) { toy, pan in
        if pan.isHeld { toy.x = toy.start.knob + min(0, pan.place - 170) }
      },
    ])

  /// A quick drag ends at the start, and a slow one at `slowEnd`.
  private static func flung(slowEnd: CGFloat?, tells: Bool = false) -> Example {
    Example(Script().drag(by: 120, moves: 4)) { toy, pan in
      guard !pan.isHeld else {
        toy.x = pan.dx
        return
      }
      let isQuick = pan.velocity(in: nil).x > 1000
      toy.x = isQuick || pan.dx < 40 ? 0 : slowEnd ?? pan.dx
      if isQuick, tells { _touchFuzzCall("didDelete") }
    }
  }

  private static let shortEnd: Rule = Rule(
    check: .againstFinger, message: "ends where it was after a quick drag", caught: flung(slowEnd: 150),
    spared: [
      "it rests wherever it is put": flung(slowEnd: nil),
      "the firmer drag does something more": flung(slowEnd: 150, tells: true),
    ])

  /// The drag takes the knob 60 points.
  private static func sprung(_ velocity: @escaping @MainActor (_ speed: CGFloat, _ way: CGFloat) -> CGFloat)
    -> Example
  {
    Example(Script().drag(by: 70, moves: 5)) { toy, pan in
      guard !pan.isHeld, toy.x != 0 else {
        toy.x = pan.dx
        return
      }
      UIView.animate(
        withDuration: 0.3, delay: 0, usingSpringWithDamping: 1,
        initialSpringVelocity: velocity(pan.velocity(in: nil).x, -toy.x)
      ) { toy.x = 0 }
    }
  }

  private static let recoil: Rule = Rule(
    check: .againstFinger, message: "at once springs left", caught: sprung { abs($0 / $1) },
    spared: ["its spring always starts alike": sprung { _, _ in 2 }])
}
