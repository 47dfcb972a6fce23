import TestSupport
import TouchFuzzUIKit

extension Rule {
  static let ofReach: [Rule] = [unreachable, smallHitArea, deadEnd, swallowed]

  /// A tool with a tap, just below the holder that it is on, in a toy that fills the upper half of the screen.
  private static func tool(
    _ make: @escaping @MainActor () -> UIView = { UIView() },
    edit: @escaping @MainActor (UIView, _ holder: UIView) -> Void = { _, _ in }
  ) -> Example {
    Example(Script().tap()) { scene in
      let toy = scene.host(Toy(frame: CGRect(x: 0, y: 0, width: 390, height: 400)) { _, _ in })
      let (holder, tool) = (UIView(frame: CGRect(x: 20, y: 20, width: 100, height: 100)), make())
      (tool.frame, tool.backgroundColor) = (CGRect(x: 0, y: 110, width: 60, height: 60), .blue)
      tool.isUserInteractionEnabled = true
      toy.addSubview(holder)
      holder.addSubview(tool)
      markOtherFunction()
      tool.addGestureRecognizer(UITapGestureRecognizer(target: scene.target, action: scene.action))
      edit(tool, holder)
      return toy
    }
  }

  private static let unreachable: Rule = Rule(
    check: .unreachable, message: "it lies outside", caught: tool(),
    spared: [
      "there is nothing to see of it": tool(edit: { tool, _ in tool.backgroundColor = nil }),
      "an ancestor keeps touches from it": tool(edit: { _, holder in holder.isUserInteractionEnabled = false }
      ),
      "it waits under another view": tool(edit: { tool, holder in
        tool.frame.origin.y = 0
        holder.addSubview(UIView(frame: tool.frame))
        holder.subviews[1].backgroundColor = .red
      }),
      "it waits beside the subject": tool(edit: { tool, _ in tool.frame.origin.y = 400 }),
    ])

  private static let tiny: CGRect = CGRect(x: 0, y: 0, width: 12, height: 12)

  private static let smallHitArea: Rule = Rule(
    check: .unreachable, message: "can only be hit on an area of about 12 by 12",
    caught: tool(edit: { tool, _ in tool.frame = tiny }),
    spared: [
      "most of it is out of sight": tool(edit: { tool, holder in
        (holder.frame.size.width, holder.clipsToBounds) = (350, true)
        tool.frame = CGRect(x: 0, y: 98.7, width: 350, height: 60)
      }),
      "its content gives it its size": tool({ UIImageView() }, edit: { tool, _ in tool.frame = tiny }),
    ])

  /// The knob slides 100 points either way, and `atEnd` runs in place of that once it is at the right.
  private static func slider(then next: Script, goesBack: Bool = true, atEnd: (@MainActor (Toy) -> Void)?)
    -> Example
  {
    Example(Script().drag(by: 150).atRest.followed(by: next)) { toy, _ in
      guard toy.x < 100 || atEnd == nil else { return }
      toy.x = min(100, max(-100, toy.x + (goesBack ? toy.step : max(0, toy.step))))
      if toy.x == 100 { atEnd?(toy) }
    }
  }

  private static let back: Script = Script().drag(by: -100)

  private static let deadEnd: Rule = Rule(
    check: .deadEnd, message: "no gesture changes anything", caught: slider(then: back) { _ in },
    spared: [
      "it has gone, or is switched off": slider(then: back) { $0.isUserInteractionEnabled = false },
      "it says that it has finished": slider(then: back) { _ in _touchFuzzCall("didConfirm") },
      "plain gestures never take it back": slider(then: back, goesBack: false, atEnd: nil),
      "some gesture still works": slider(then: Script().tap(), atEnd: nil),
      "all that listens has left the screen": Example(Script().drag(by: 150).atRest.followed(by: back)) {
        scene in
        let room = UIView(frame: scene.view.bounds)
        room.addSubview(
          Toy(frame: CGRect(x: 145, y: 372, width: 100, height: 100)) { toy, _ in
            toy.center.x += 2 * toy.step
          })
        return scene.host(room)
      },
    ])

  /// A strip in a scroll view, and a drag up from it that strays a little.
  private static func strip(
    height: CGFloat = 64, setUp: @escaping @MainActor (Toy) -> Void = { _ in },
    pan handle: @escaping Toy.Handler
  )
    -> Example
  {
    Example(Script().down(1, 195, 422).move(1, 197, 400).move(1, 200, 320).up()) { scene in
      let (toy, scrollView) = (
        Toy(frame: CGRect(x: 0, y: 422 - height / 2, width: 390, height: height), handle),
        scene.addScrollView()
      )
      scrollView.contentInsetAdjustmentBehavior = .never
      scrollView.addSubview(toy)
      setUp(toy)
      return scene.host(toy)
    }
  }

  private static let swallowed: Rule = Rule(
    check: .swallowed, message: "a drag up does nothing", caught: strip { toy, pan in toy.x = pan.dx },
    spared: [
      "a straight drag scrolls": strip(setUp: { $0.mayBegin = { $0.velocity(in: nil).x != 0 } }) { toy, pan in
        toy.x = pan.dx
      },
      "a straight drag does something": strip { toy, pan in toy.x = pan.translation(in: nil).y },
      "it fills most of the screen": strip(height: 800) { toy, pan in toy.x = pan.dx },
    ])
}
