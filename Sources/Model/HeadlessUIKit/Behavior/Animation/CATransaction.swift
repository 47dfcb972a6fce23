@preconcurrency @MainActor
open class CATransaction: NSObject {
  public static func begin() {
    var inner = Animations.current.transaction
    inner.completion = nil
    Animations.current.transactions.append(inner)
  }

  public static func commit() { Animations.current.commitTransaction() }
  public static func flush() {}
  public static func lock() {}
  public static func unlock() {}

  public static func animationDuration() -> CFTimeInterval { Animations.current.transaction.duration }
  public static func disableActions() -> Bool { Animations.current.transaction.disablesActions }
  public static func completionBlock() -> (() -> Void)? { Animations.current.transaction.completion }
  public static func animationTimingFunction() -> CAMediaTimingFunction? {
    Animations.current.transaction.timingFunction
  }

  public static func setAnimationDuration(_ duration: CFTimeInterval) { change { $0.duration = duration } }
  public static func setDisableActions(_ flag: Bool) { change { $0.disablesActions = flag } }
  public static func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) {
    change { $0.timingFunction = function }
  }

  public static func setCompletionBlock(_ block: (() -> Void)?) {
    change {
      $0.completion = block
      $0.longestAnimation = 0
    }
  }

  public static func setValue(_ value: Any?, forKey key: String) {
    let number = LayerProperty.components(of: value)?.first
    if key == kCATransactionDisableActions { setDisableActions(value as? Bool ?? (number == 1)) }
    if key == kCATransactionAnimationDuration, let number { setAnimationDuration(number) }
  }

  private static func change(_ edit: (inout Animations.Transaction) -> Void) {
    edit(&Animations.current.transaction)
    World.current?.isCommitDue = true
  }
}

public let kCATransactionDisableActions: String = "disableActions"
public let kCATransactionAnimationDuration: String = "animationDuration"

public enum CAMediaTimingFunctionName: String, Sendable {
  case linear, easeIn, easeOut, easeInEaseOut, `default`
}
public enum CAMediaTimingFillMode: String, Sendable { case forwards, backwards, both, removed }

open class CAMediaTimingFunction: NSObject {
  let curve: TimingCurve

  public init(name: CAMediaTimingFunctionName) {
    switch name {
    case .linear: curve = .linear
    case .easeIn: curve = .easeIn
    case .easeOut: curve = .easeOut
    case .easeInEaseOut: curve = .easeInOut
    case .default: curve = .systemDefault
    }
  }

  public init(controlPoints x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) {
    curve = .cubic(CGPoint(x: CGFloat(x1), y: CGFloat(y1)), CGPoint(x: CGFloat(x2), y: CGFloat(y2)))
  }
}
