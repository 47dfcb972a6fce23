import TestSupport
import TouchFuzzUIKit

/// A view with a pan and a large knob in its middle. Its code is marked as adapted code is.
final class Toy: UIView, UIGestureRecognizerDelegate {
  typealias Handler = @MainActor (Toy, UIPanGestureRecognizer) -> Void

  let knob: UIView = UIView(frame: CGRect(x: 0, y: 0, width: 240, height: 240))
  /// It lies under the knob.
  let backdrop: UIView = UIView()
  /// An output that is not on the screen.
  var value: CGFloat = 0

  // These are no outputs.
  var memory: CGFloat = 0
  var timer: Timer?
  var onTouches: @MainActor (UITouch.Phase) -> Void = { _ in }
  var mayBegin: @MainActor (UIPanGestureRecognizer) -> Bool = { _ in true }
  /// How many drags have begun.
  private(set) var drags: Int = 0
  /// Whether this one has had a second finger.
  private(set) var isCrowded: Bool = false
  /// Points across since the last action, and where the fingers and the knob were at the first.
  private(set) var step: CGFloat = 0
  private(set) var start: (finger: CGFloat, knob: CGFloat) = (0, 0)
  private var lastTranslation: CGFloat = 0
  private var handle: Handler = { _, _ in }

  convenience init(frame: CGRect, _ handle: @escaping Handler) {
    self.init(frame: frame)
    self.handle = handle
    backdrop.frame = bounds
    knob.center = CGPoint(x: bounds.midX, y: bounds.midY)
    addSubview(backdrop)
    addSubview(knob)
    addGestureRecognizer(UIPanGestureRecognizer(target: self, action: Selector("panned", Toy.panned)))
    gestureRecognizers?[0].delegate = self
  }

  /// Points from the middle to the knob.
  var x: CGFloat {
    get { knob.center.x - bounds.midX }
    set { knob.center.x = bounds.midX + newValue }
  }

  func panned(_ pan: UIPanGestureRecognizer) {
    _touchFuzzMark(0, "1\tToy\tpanned\thandle()\tToy.swift")
    if pan.state == .began {
      (drags, isCrowded, lastTranslation, start) = (drags + 1, false, 0, (pan.place, x))
    }
    isCrowded = isCrowded || pan.numberOfTouches > 1
    (step, lastTranslation) = (pan.dx - lastTranslation, pan.dx)
    handle(self, pan)
  }

  /// Starts a timer that repeats, in place of any other.
  func repeating(_ tick: @escaping @MainActor (Toy) -> Void) {
    timer?.invalidate()
    timer = Timer.scheduledTimer(withTimeInterval: 0.5, repeats: true) { [weak self] _ in
      _touchFuzzMark(1, "2\tToy\ttick\ttick()\tToy.swift")
      if let self { tick(self) }
    }
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    (recognizer as? UIPanGestureRecognizer).map { $0.view !== self || mayBegin($0) } ?? true
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { onTouches(.began) }
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { onTouches(.ended) }
  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}

  override func _readOutputs(into sink: _OutputSink) {
    sink.name("knob", knob)
    sink.put("value", value)
  }
}

/// Marks a statement of another function than the toy's handler.
@MainActor func markOtherFunction() { _touchFuzzMark(2, "3\tToy\tother\tother()\tToy.swift") }

extension UIPanGestureRecognizer {
  var isHeld: Bool { state == .began || state == .changed }
  /// It leaves out the first 10 points.
  var dx: CGFloat { translation(in: nil).x }
  var place: CGFloat { location(in: nil).x }
}

extension Script {
  /// A finger that lands in the middle of the screen, or at `start`, and then moves to each place across.
  func across(_ places: Double..., from start: Double = 195, finger: Int = 1, y: Double = 422) -> Script {
    places.reduce(down(finger, start, y)) { $0.move(finger, $1, y) }
  }

  /// The same in even moves, with a lift.
  func drag(by way: Double, moves: Int = 10, from start: Double = 195, finger: Int = 1) -> Script {
    (1...moves).reduce(down(finger, start, 422)) {
      $0.move(finger, start + way * Double($1) / Double(moves), 422)
    }
    .up(finger)
  }

  var atRest: Script { wait(11) }
}
