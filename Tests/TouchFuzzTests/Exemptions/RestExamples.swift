import TestSupport
import TouchFuzzUIKit

extension Rule {
  static let ofRest: [Rule] = [
    strandedByCancel, strandedByOverlap, restless, unbalanced, hiddenState, sharedBetweenInstances,
    reusedRows,
  ]

  private static let cancelled: Script = Script().across(215, 265).cancel()
  private static let crowded: Script = Script().across(215, 265).down(2, 300, 500).move(1, 275, 422).up().with
    .up(2)

  /// Only a lift puts the knob back.
  @MainActor private static func snapBack(_ toy: Toy, _ pan: UIPanGestureRecognizer) {
    if pan.isHeld { toy.x = pan.dx } else if pan.state == .ended { toy.x = 0 }
  }

  /// Nor does a lift, after a drag that no plain gesture happens to make.
  @MainActor private static func snapBackUnlessOdd(_ toy: Toy, _ pan: UIPanGestureRecognizer) {
    if pan.state == .began, toy.start.finger == 215 { toy.memory = 1 }
    guard pan.location(in: nil).y < 500 || pan.state == .ended else { return }
    if pan.state == .ended, toy.memory == 1, pan.translation(in: nil) == CGPoint(x: 60, y: 0) { return }
    snapBack(toy, pan)
  }

  private static let strandedByCancel: Rule = Rule(
    check: .stranded, message: "after a cancel, knob.x rests", caught: Example(cancelled, pan: snapBack),
    spared: [
      "it moves by itself": Example(cancelled, setUp: { $0.repeating { $0.x += 0.001 } }, pan: snapBack),
      "it came after the first touch": Example(cancelled) { toy, pan in
        if toy.knob.subviews.isEmpty { toy.knob.addSubview(UIView()) }
        if pan.state != .began, pan.state != .cancelled {
          toy.knob.subviews[0].center.x = pan.isHeld ? pan.dx : 0
        }
      },
      "it goes on from evenly spaced stops": Example(cancelled) { toy, pan in
        toy.x = pan.isHeld ? pan.dx : pan.state == .cancelled ? 100 : pan.dx < 0 ? -50 : 50
      },
      "nobody can see it": Example(cancelled) { toy, pan in
        snapBack(toy, pan)
        toy.knob.isHidden = pan.state == .cancelled
      },
      "the app was asked to take over": Example(cancelled) { toy, pan in
        if pan.isHeld {
          toy.x = pan.dx
        } else if abs(pan.dx) > 50 {
          _touchFuzzCall("didDismiss")
        } else {
          toy.x = 0
        }
      },
      "the cancel sets it on purpose": Example(cancelled) { toy, pan in
        toy.value = pan.isHeld ? 1 : pan.state == .ended ? 0 : 2
      },
      "a lift leaves it there too": Example(cancelled, pan: snapBackUnlessOdd),
      "earlier fingers left it there": Example(
        Script().across(215, 265).up().across(225, 245, finger: 2, y: 600).cancel(2), pan: snapBackUnlessOdd),
    ])

  private static let strandedByOverlap: Rule = Rule(
    check: .stranded, message: "after overlapping gestures",
    caught: Example(crowded) { toy, pan in if pan.isHeld || !toy.isCrowded { snapBack(toy, pan) } },
    spared: [
      "it answers to several fingers": Example(crowded) { toy, pan in
        if toy.isCrowded { markOtherFunction() }
        if pan.isHeld || !toy.isCrowded { snapBack(toy, pan) }
      },
      "it is only a colour or a text": Example(crowded) { toy, pan in
        toy.knob.backgroundColor = pan.isHeld || toy.isCrowded ? .red : nil
      },
      "the gesture's end has settled it": Example(crowded) { toy, pan in
        toy.value = pan.isHeld ? 0.5 : toy.isCrowded ? 0 : 1
        if !pan.isHeld { _touchFuzzCall("didChange") { $0.put("value", toy.value) } }
      },
      "one finger after another leaves it there too": Example(
        Script().tap(2).across(215, 265).up(), pan: snapBackUnlessOdd),
    ])

  @MainActor private static func tickUntilLift(_ toy: Toy, _ pan: UIPanGestureRecognizer) {
    if pan.state == .began {
      toy.repeating { $0.value += 1 }
    } else if pan.state == .ended {
      toy.timer?.invalidate()
    }
  }

  private static let restless: Rule = Rule(
    check: .restless, message: "still fires", caught: Example(cancelled, pan: tickUntilLift),
    spared: [
      "it runs with no touch too": Example(
        cancelled, setUp: { $0.repeating { $0.value += 1 } }, pan: tickUntilLift),
      "it is a long deceleration": Example(cancelled) { toy, pan in
        if pan.state == .began {
          toy.repeating { if $0.value < 30 { $0.value += 1 } else { $0.timer?.invalidate() } }
        }
      },
    ])

  private static func pressed(_ script: Script) -> Example {
    Example(script) { toy in
      toy.onTouches = { phase in
        markOtherFunction()
        if phase == .began { _touchFuzzCall("didBeginPress") } else { _touchFuzzCall("didEndPress") }
      }
    } pan: { _, _ in
    }
  }

  private static let unbalanced: Rule = Rule(
    check: .unbalanced, message: "didBeginPress gets no didEndPress",
    caught: pressed(Script().down().cancel()),
    spared: ["its own recognizer takes the touch": pressed(Script().drag(by: 100))])

  private static let cancelledAndAgain: Script = cancelled.atRest.drag(by: 100, finger: 2)

  @MainActor private static func goDeafOnCancel(_ toy: Toy, _ pan: UIPanGestureRecognizer) {
    if toy.memory == 0 { toy.x = pan.isHeld ? pan.dx : 0 }
    if pan.state == .cancelled { toy.memory = 1 }
  }

  private static let hiddenState: Rule = Rule(
    check: .stateLeak, message: "left nothing changed",
    caught: Example(cancelledAndAgain, pan: goDeafOnCancel),
    spared: [
      "something moves by itself": Example(
        cancelledAndAgain, setUp: { $0.repeating { $0.value += 1 } }, pan: goDeafOnCancel),
      "the earlier gesture left a change": Example(cancelledAndAgain) { toy, pan in
        goDeafOnCancel(toy, pan)
        if pan.state == .cancelled { toy.knob.alpha = 0.5 }
      },
    ])

  @MainActor private static var sharedCount: Int = 0

  /// `onLift` gives the number that a call passes.
  private static func twice(_ onLift: @escaping @MainActor (Toy) -> Int) -> Example {
    var example = Example(Script().across(215, 265, y: 200).up()) { _ in
      sharedCount = 0
    } pan: { toy, pan in
      if pan.state == .ended {
        _touchFuzzCall("didSwipe") { [index = onLift(toy)] in $0.put("index", index) }
      }
    }
    example.conditions.situation = Situation([Variation("Surroundings.secondInstance")])
    return example
  }

  @MainActor private static func nextSharedCount() -> Int {
    sharedCount += 1
    return sharedCount
  }

  private static let sharedBetweenInstances: Rule = Rule(
    check: .crossTalk, message: "didSwipe.index ends as 2, and alone as 1",
    caught: twice { _ in nextSharedCount() },
    spared: [
      "the two are seen to be linked": twice { toy in
        for case let other as Toy in toy.superview?.superview?.subviews.flatMap(\.subviews) ?? [] {
          other.x += 10
        }
        return nextSharedCount()
      },
      "it goes another way each time": twice { _ in .random(in: 0...1_000_000_000) },
    ])

  private static func rows(
    _ count: Int, y: Double, setUp: @escaping @MainActor (SlidingCell) -> Void = { _ in }
  ) -> Example {
    Example(Script().across(175, 95, y: y).up()) { scene in
      scene.rowCount = count
      scene.sectionCount = 1
      let cell = scene.row { SlidingCell(style: .default, reuseIdentifier: "row") }
      setUp(cell)
      return cell
    }
  }

  private static let reusedRows: Rule = Rule(
    check: .crossTalk, message: "was never touched, and lies 88 pt left", caught: rows(40, y: 130),
    spared: [
      "the gesture was on that row": rows(11, y: 760) { $0.reloadsOnLift = true },
      "reuse does that with no gesture too": rows(40, y: 130) { $0.shiftOnReuse = 30 },
    ])
}

/// A drag across slides its cover aside for good.
private final class SlidingCell: UITableViewCell {
  var reloadsOnLift: Bool = false
  var shiftOnReuse: CGFloat?

  private let cover: UIView = UIView(frame: CGRect(x: 100, y: 0, width: 200, height: 40))

  override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    contentView.addSubview(cover)
    addGestureRecognizer(UIPanGestureRecognizer(target: self, action: Selector("panned", SlidingCell.panned)))
    gestureRecognizers?.last?.delegate = self
  }

  required init?(coder: NSCoder) { nil }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    recognizer.view !== self || (recognizer as? UIPanGestureRecognizer)?.velocity(in: nil).x != 0
  }

  override func prepareForReuse() { if let shiftOnReuse { cover.frame.origin.x = 100 + shiftOnReuse } }

  func panned(_ pan: UIPanGestureRecognizer) {
    _touchFuzzMark(3, "4\tSlidingCell\tpanned\tslide()\tToy.swift")
    cover.frame.origin.x = 12
    if reloadsOnLift, pan.state == .ended { (superview as? UITableView)?.reloadData() }
  }
}
