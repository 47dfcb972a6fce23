/// A world's open animation blocks and transactions, and what is playing.
@MainActor
final class Animations {
  /// Collects the changes that are made to views while it is open.
  struct Block {
    let animationRun: AnimationRun
    var timing: Timing
    var span: (start: CGFloat, length: CGFloat) = (0, 1)
    var beginsFromCurrentState: Bool = false
    /// What takes over the blocks that are opened inside this one.
    var owner: InteractiveAnimation?
  }

  struct Transaction {
    /// Seconds. Core Animation's default.
    var duration: CFTimeInterval = 0.25
    var timingFunction: CAMediaTimingFunction?
    var disablesActions: Bool = false
    var completion: (() -> Void)?
    /// Seconds that the longest animation lasts, of those added since the completion was set.
    var longestAnimation: TimeInterval = 0
  }

  /// Outside any run nothing is kept.
  static var current: Animations { World.current?.animations ?? Animations() }

  var block: Block?
  /// What takes over the blocks that are opened while no other is.
  var catcher: InteractiveAnimation?
  var areEnabled: Bool = true
  /// Whether changes are reported as animated, though they get no track.
  var isGliding: Bool = false
  /// The first is the implicit one, which each commit ends.
  var transactions: [Transaction] = [Transaction()]
  /// The blocks that `beginAnimations` has set aside.
  var outerBlocks: [Block?] = []
  private var animationRuns: [AnimationRun] = []

  var transaction: Transaction {
    get { transactions[transactions.count - 1] }
    set { transactions[transactions.count - 1] = newValue }
  }

  func collect(in block: Block?, _ changes: () -> Void) {
    let outer = self.block
    self.block = block
    changes()
    self.block = outer
  }

  func register(_ animationRun: AnimationRun) {
    var kept = [animationRun]
    for other in animationRuns {
      if other.isOver { other.discard() } else { kept.append(other) }
    }
    animationRuns = kept
  }

  func noteAnimation(lasting time: TimeInterval) {
    for index in transactions.indices where transactions[index].completion != nil {
      transactions[index].longestAnimation = max(transactions[index].longestAnimation, time)
    }
  }

  func commitTransaction() {
    let ended = transactions.removeLast()
    if transactions.isEmpty { transactions.append(Transaction()) }
    guard let completion = ended.completion else { return }
    let wait = AnimationRun()
    wait.completion = { _ in completion() }
    wait.run(Timing(duration: ended.longestAnimation))
  }

  func tearDown() {
    for animationRun in animationRuns {
      animationRun.release?()
      animationRun.discard()
    }
    animationRuns = []
    block = nil
    outerBlocks = []
    transactions = [Transaction()]
  }
}

extension World {
  /// Changes made in `body` are reported as animated, though no animation is added. For UIKit's own frame-by-frame
  /// motion, such as a scroll view's coasting.
  func gliding(_ body: () -> Void) {
    let wasGliding = animations.isGliding
    animations.isGliding = true
    body()
    animations.isGliding = wasGliding
  }
}
