import UIKit

@objc protocol Backdrop {
  @objc optional func alpha(for level: Int) -> CGFloat
}
class Plain: NSObject, Backdrop {}
final class Gauge: UIView { @objc var level: CGFloat = 0 }

// Sound. It asserts what it would find on iOS.
final class Pad: UIView {
  var count = 0

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    class Dimmed: Plain { func alpha(for level: Int) -> CGFloat { 0.5 } }
    let (plain, dimmed): (Backdrop, Backdrop) = (Plain(), Dimmed())
    precondition(plain.alpha(for:) == nil && dimmed.alpha(for:) != nil)
    precondition(plain.alpha?(for: 1) == nil && dimmed.alpha?(for: 1) == 0.5)

    let gauge = Gauge()
    for (key, value) in [("level", 3), ("alpha", 0)] { gauge.setValue(value, forKey: key) }
    gauge.setValue(0.25, forKeyPath: "layer.cornerRadius")
    precondition(gauge.level == 3 && gauge.alpha == 0 && gauge.layer.cornerRadius == 0.25)
    precondition(gauge.value(forKey: "level") as? CGFloat == 3)
    precondition((gauge as AnyObject).level == 3 && (self as AnyObject).level == nil)

    let screen = UIViewController()
    var heard: [CGFloat] = []
    let observation = screen.observe(\.view.alpha) { screen, _ in heard.append(screen.view.alpha) }
    screen.view.alpha = 0.5
    observation.invalidate()
    precondition(heard == [0.5])

    let path = UIBezierPath()
    path.move(to: .zero)
    path.addQuadCurve(to: CGPoint(x: 9, y: 0), controlPoint: CGPoint(x: 3, y: 6))
    var types: [CGPathElementType] = []
    path.cgPath.applyWithBlock { types.append($0.pointee.type) }
    precondition(types == [.moveToPoint, .addQuadCurveToPoint])
    precondition(simd_length(simd_float2x2(2) * vector_float2(3, 4)) == 10)
    count += 1
  }
}
