/// The updates that are being collected, until the outermost of them ends.
struct ListBatch {
  var update: ListUpdate = ListUpdate()
  var depth: Int = 0
  var completions: [(Bool) -> Void] = []
  /// Whether the list knew its counts at the start. If not, there is nothing to check the update against.
  let hadCounts: Bool
  let version: Int
}

extension ListEngine {
  func beginUpdates() {
    if batch == nil {
      batch = ListBatch(hadCounts: !isReloadDue && !isAsking && movement == nil, version: version)
    }
    batch?.depth += 1
  }

  /// A change outside any batch is a batch of one.
  func update(_ change: (inout ListUpdate) -> Void) {
    beginUpdates()
    if var update = batch?.update {
      change(&update)
      batch?.update = update
    }
    endUpdates()
  }

  func performBatch(_ updates: (() -> Void)?, completion: ((Bool) -> Void)?) {
    beginUpdates()
    if let completion { batch?.completions.append(completion) }
    updates?()
    endUpdates()
  }

  func endUpdates() {
    batch?.depth -= 1
    guard batch?.depth == 0, let ended = batch.take() else { return }
    var departed: [Shown] = []
    if ended.hadCounts, ended.version == version, let new = checkedRows(after: ended.update) {
      departed = adopt(new)
    } else if ended.update.isEmpty, isAsking || movement != nil {
      setNeedsMeasuring()
    } else {
      setNeedsReload()
    }
    let isInWindow = host.enclosingWindow != nil
    let isAnimated = isInWindow && UIView.areAnimationsEnabled
    if isInWindow { layOut(animated: isAnimated) } else { loadIfNeeded() }
    let isFinished = isInWindow || !UIView.areAnimationsEnabled
    guard !departed.isEmpty || !ended.completions.isEmpty || isAnimated else { return }
    let wait = AnimationRun()
    if !departed.isEmpty || !ended.completions.isEmpty {
      wait.completion = { [weak self] _ in
        self?.spare(departed)
        for completion in ended.completions { completion(isFinished) }
      }
    }
    wait.run(Timing(duration: isAnimated ? ListMetrics.updateDuration : 0))
  }

  /// Nil for a wrong update that UIKit is not known to raise on.
  private func checkedRows(after update: ListUpdate) -> ListRows? {
    host.generatedRows?.follow(update)
    World.current?.wasCountAsked = false
    let counts = askForCounts()
    // A spy's count never follows an update, though an app's would.
    let isGenerated = host.generatedRows != nil || World.current?.wasCountAsked == true
    guard !isReloadDue else { return nil }
    do {
      return try update.applied(to: rows, counts: counts)
    } catch {
      raiseUnless(host.enclosingWindow == nil || isTiling || isGenerated, error.message)
      return nil
    }
  }

  /// Gives each view its row's new path, and returns those whose rows have gone.
  @discardableResult
  func adopt(_ new: ListRows) -> [Shown] {
    rows = new
    noteNewRows(byReload: false)
    var departed: [Shown] = []
    var staying: [Shown] = []
    for var entry in shown {
      if let path = newPath(of: entry) {
        entry.placement.element.path = path
        (entry.view as? any ReusableView)?.reuseState.element = entry.element
        staying.append(entry)
      } else {
        departed.append(entry)
      }
    }
    // Those that have gone come last, so that no look-up by path finds one in place of its successor.
    shown = staying + departed
    let wasTiling = isTiling
    isTiling = true
    for entry in departed { retire(entry.view, isSpare: false) }
    isTiling = wasTiling
    return departed
  }

  private func newPath(of entry: Shown) -> IndexPath? {
    if entry.element.kind == .cell { return rows.path(of: entry.identity) }
    guard let section = rows.sections.firstIndex(where: { $0.identity == entry.sectionIdentity }) else {
      return nil
    }
    var path = entry.element.path
    path.section = section
    return path
  }

  /// The app may go on animating a deleted cell, so no other row gets it until the update is over.
  private func spare(_ departed: [Shown]) {
    for entry in departed {
      guard let view = entry.view as? any ReusableView, view.reuseState.isPutAway else { continue }
      pool.add(view, as: entry.element.kind)
    }
  }
}
