/// Foundation's stacks of what can be undone and redone. Each registration outside a group is a step of its own.
open class UndoManager: NSObject {
  private typealias Step = [() -> Void]

  open var levelsOfUndo: Int = 0
  open private(set) var isUndoing: Bool = false
  open private(set) var isRedoing: Bool = false
  open private(set) var groupingLevel: Int = 0

  private var undoSteps: [Step] = []
  private var redoSteps: [Step] = []
  private var openStep: Step = []

  open var canUndo: Bool { !undoSteps.isEmpty }
  open var canRedo: Bool { !redoSteps.isEmpty }

  open func setActionName(_ name: String) {}
  open func beginUndoGrouping() { groupingLevel += 1 }

  open func endUndoGrouping() {
    groupingLevel -= 1
    guard groupingLevel == 0, !openStep.isEmpty else { return }
    if isUndoing { redoSteps.append(openStep) } else { undoSteps.append(openStep) }
    if !isUndoing && !isRedoing { redoSteps = [] }
    openStep = []
  }

  public func registerUndo<Target: AnyObject>(withTarget target: Target, handler: @escaping (Target) -> Void)
  {
    beginUndoGrouping()
    openStep.append { [weak target] in target.map(handler) }
    endUndoGrouping()
  }

  open func registerUndo(withTarget target: Any, selector: Selector, object: Any?) {
    nonisolated(unsafe) let object = object
    registerUndo(withTarget: target as AnyObject) { target in
      nonisolated(unsafe) let target = target
      MainActor.assumeIsolated { _ = selector.send(to: target, from: object) }
    }
  }

  open func undo() {
    isUndoing = true
    take(undoSteps.popLast())
    isUndoing = false
  }

  open func redo() {
    isRedoing = true
    take(redoSteps.popLast())
    isRedoing = false
  }

  open func removeAllActions() {
    undoSteps = []
    redoSteps = []
  }

  private func take(_ step: Step?) {
    beginUndoGrouping()
    for action in (step ?? []).reversed() { action() }
    endUndoGrouping()
  }
}
