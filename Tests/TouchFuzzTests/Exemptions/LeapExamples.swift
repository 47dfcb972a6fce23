import TestSupport
import TouchFuzzUIKit

extension Rule {
  static let ofLeaps: [Rule] = [
    followerJump, leapAsDragEnds, midDragLeap, unwrappedStep, drift, slide, rateGap,
  ]

  /// The second finger lands when the translation is 60 points, and the first then goes on by 10.
  private static func secondFinger(y: Double = 422) -> Script {
    Script().across(215, 265, y: y).down(2, 365, y).move(1, 275, y).up().with.up(2)
  }

  @MainActor private static func followCentroid(_ toy: Toy, _ pan: UIPanGestureRecognizer) {
    if pan.isHeld { toy.x = pan.place - toy.start.finger }
  }

  /// The view hears of touches too, so that two participants have run the user's code.
  @MainActor private static func hearTouches(_ toy: Toy) { toy.onTouches = { _ in markOtherFunction() } }

  private static let followerJump: Rule = Rule(
    check: .fingerJump, message: "as a finger lands", caught: Example(secondFinger(), pan: followCentroid),
    spared: [
      "it never shows": Example(secondFinger(), setUp: { $0.knob.isHidden = true }, pan: followCentroid),
      "each finger has its own caller": Example(secondFinger(), setUp: hearTouches) { toy, pan in
        if pan.isHeld { _touchFuzzCall("didMove") { $0.put("way", pan.place - toy.start.finger) } }
      },
      "its recognizer has ended": Example(secondFinger()) {
        $0.add(
          Puppet(
            output: "translation", began: { it, _ in if it.numberOfTouches > 1 { it.finish(.cancelled) } },
            moved: { it, _ in
              it.value.x = it.location(in: nil).x - 195
              it.advance()
            }, reset: { $0.value = .zero }))
      },
      "little of it is left": Example(secondFinger(y: 800)) { toy, pan in
        let isFirstWithTwo = pan.numberOfTouches == 2 && toy.memory == 0 && toy.step != 0
        if isFirstWithTwo { toy.memory = 1 }
        let slowly = pan.location(in: nil).y > 790 ? 0.05 : 1
        toy.x += toy.step * (isFirstWithTwo ? toy.step * 1.5 : slowly)
      },
      "the step is there with any fingers": Example(secondFinger()) { toy, pan in
        toy.x = pan.dx + (pan.dx > 64 ? 60 : 0)
      },
      "it only reports where the fingers are": Example(secondFinger()) { toy, pan in
        if pan.isHeld { toy.x = pan.place }
      },
    ])

  private static let leapAsDragEnds: Rule = Rule(
    check: .fingerJump, message: "as a second finger ends the drag",
    caught: Example(secondFinger()) { toy, pan in toy.x = toy.isCrowded ? 0 : pan.dx },
    spared: [
      "a lift makes it leap as well": Example(secondFinger()) { toy, pan in
        toy.x = toy.isCrowded || !pan.isHeld ? 0 : pan.dx
      }
    ])

  /// Its last move takes the translation from 95 to 105 points.
  private static let pastThreshold: Script = Script().across(215, 300, 310).up()

  @MainActor private static func leapAtThreshold(_ toy: Toy, _ pan: UIPanGestureRecognizer) {
    toy.x = pan.dx + (pan.dx > 100 ? 60 : 0)
  }

  private static let midDragLeap: Rule = Rule(
    check: .outputJump, message: "in mid-drag", caught: Example(pastThreshold, pan: leapAtThreshold),
    spared: [
      "it never shows": Example(pastThreshold, setUp: { $0.knob.isHidden = true }, pan: leapAtThreshold),
      "each finger has its own caller": Example(
        Script().down(2, 50, 700).across(235, 405, 425).up().with.up(2), setUp: hearTouches
      ) { _, pan in _touchFuzzCall("didMove") { $0.put("way", pan.dx + (pan.dx > 100 ? 60 : 0)) } },
      "the framework moves it": Example(
        Script().down(2, 300, 760).down(1, 300, 700).move(1, 300, 670).move(1, 300, 640).move(1, 300, 620)
          .up().with.up(2)
      ) { scene in
        let scrollView = scene.watch(scene.addScrollView())
        scrollView.addSubview(UIView(frame: CGRect(origin: .zero, size: scrollView.contentSize)))
        scrollView.maximumZoomScale = 10
        scrollView.delegate = scene.keep(Zoomer())
        return scrollView
      },
      "it is caught in flight": Example(Script().across(215, 295).up().across(215, 225, finger: 2).up(2)) {
        toy, pan in
        if pan.isHeld {
          toy.x = pan.dx + (toy.drags > 1 ? 80 : 0)
        } else {
          UIView.animate(withDuration: 1) { toy.x = 0 }
        }
      },
      "the drag has only just begun": Example(Script().across(206, 226).up()) { toy, pan in
        toy.x = pan.dx + (pan.dx > 5 ? 60 : 0)
      },
      "two fingers are on one spot": Example(
        Script().down(2, 335, 422).down(1, 195, 422).move(2, 305, 422).move(1, 215, 422).move(1, 296, 422)
          .move(1, 304, 422).up().with.up(2)
      ) { toy, pan in
        guard pan.isHeld else { return }
        guard pan.numberOfTouches == 2 else {
          toy.x = pan.dx
          return
        }
        let span = abs(pan.location(ofTouch: 0, in: nil).x - pan.location(ofTouch: 1, in: nil).x)
        toy.x = pan.dx + (span < 5 ? 60 : 0)
      },
      "it wraps round": Example(pastThreshold) { toy, pan in
        toy.x = pan.dx.truncatingRemainder(dividingBy: 100)
      },
      "it snaps from step to step": Example(pastThreshold) { toy, pan in toy.x = pan.dx > 100 ? 200 : pan.dx
      },
      "it only reports where the fingers are": Example(pastThreshold) { toy, pan in
        if pan.isHeld { toy.x = pan.place - 205 + (pan.place > 305 ? 60 : 0) }
      },
    ])

  private static let unwrappedStep: Rule = Rule(
    check: .outputJump, message: "a whole turn, for one small move",
    caught: Example(Script().down(1, 50, 380).move(1, 50, 400).move(1, 50, 410).move(1, 50, 430).up()) {
      toy, pan in
      let bearing = atan2(pan.translation(in: nil).y - 32, -145)
      if pan.state == .changed { _touchFuzzCall("didTurn") { $0.put("angle", bearing - toy.memory) } }
      toy.memory = bearing
    })

  private static let shortDrag: Script = Script().across(255, 265).up()

  private static let drift: Rule = Rule(
    check: .creep, message: "moves of zero length take knob.x from",
    caught: Example(shortDrag) { toy, pan in toy.x += pan.dx },
    spared: [
      "it is too small to see": Example(shortDrag) { toy, _ in toy.x += toy.step + 0.01 },
      "it is a filter that settles": Example(shortDrag) { toy, pan in toy.x = (toy.x + pan.dx) / 2 },
      "it counts events": Example(shortDrag) { toy, _ in toy.value += 1 },
      "it goes by the clock": Example(shortDrag) { toy, pan in
        if pan.state == .began { toy.memory = CACurrentMediaTime() }
        toy.x = pan.dx + 200 * (CACurrentMediaTime() - toy.memory)
      },
    ])

  private static let slide: Rule = Rule(
    check: .creep, message: "take knob.x back from",
    caught: Example(Script().across(355, 365).up()) { toy, _ in
      let wanted = toy.x + toy.step
      toy.x = wanted > 60 ? 60 + (wanted - 60) / 2 : wanted
    })

  private static let evenDrag: Script = Script().drag(by: 160, moves: 40, from: 100)

  private static let rateGap: Rule = Rule(
    check: .creep, message: "at 60 Hz",
    caught: Example(evenDrag) { toy, _ in toy.x += toy.step * abs(toy.step) / 4 },
    spared: [
      "it is no total": Example(evenDrag) { toy, _ in if toy.step != 0 { toy.value += 1 } },
      "one rate trips a threshold": Example(evenDrag) { toy, _ in toy.x += toy.step * (toy.step > 5 ? 2 : 1)
      },
    ])
}

private final class Zoomer: NSObject, UIScrollViewDelegate {
  func viewForZooming(in scrollView: UIScrollView) -> UIView? { scrollView.subviews.first }
}
