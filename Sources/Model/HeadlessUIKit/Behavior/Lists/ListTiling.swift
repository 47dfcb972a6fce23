// Gives a view to each element that comes into sight, and takes it back from each that leaves.
extension ListEngine {
  func layOut(animated: Bool = false) {
    guard !isTiling, !isAsking, batch == nil else { return }
    isTiling = true
    defer { isTiling = false }
    for _ in 0..<ListMetrics.mostPasses {
      measureIfNeeded()
      guard !isMeasuringDue, host.bounds.hasFiniteParts else { continue }
      let isForced = isTilingDue || shown.contains { !$0.isInSight }
      isTilingDue = false
      if let wanted = host.visiblePlacements(isForced: isForced) { tile(wanted, animated: animated) }
      guard isTilingDue else { break }
    }
    if let background = host.backgroundView, host.bounds.hasFiniteParts {
      instantly { background.place(in: host.bounds) }
    }
  }

  private func tile(_ wanted: [ListPlacement], animated: Bool) {
    let version = version
    var isCurrent: Bool { self.version == version && batch == nil }
    for entry in shown where isCurrent && !wanted.contains(where: { $0.element == entry.element }) {
      leaveSight(entry)
    }
    for placement in wanted where isCurrent {
      if let index = shown.firstIndex(where: { $0.element == placement.element }) {
        move(index, to: placement, animated: animated)
      } else {
        Animations.current.collect(in: nil) { show(placement) }
      }
    }
    if !isCurrent { isTilingDue = true }
    restack()
  }

  private func leaveSight(_ entry: Shown) {
    let isHeld = entry.identity == movement?.identity || entry.view.isUnderTouch
    guard isHeld, let index = shown.firstIndex(where: { $0.view === entry.view }) else {
      return retire(entry.view)
    }
    shown[index].isInSight = false
  }

  private func move(_ index: Int, to placement: ListPlacement, animated: Bool) {
    let entry = shown[index]
    shown[index].placement = placement
    shown[index].isInSight = true
    if entry.identity != movement?.identity {
      (entry.view as? any ReusableView)?.reuseState.origin = placement.frame.origin
    }
    guard placement.frame != entry.placement.frame || placement.attributes != entry.placement.attributes
    else { return }
    World.reportingAsAnimated {
      guard animated, entry.identity != movement?.identity else {
        return host.position(entry.view, at: placement)
      }
      UIView.animate(withDuration: ListMetrics.updateDuration, delay: 0, options: .allowUserInteraction) {
        self.host.position(entry.view, at: placement)
      }
    }
  }

  private func show(_ placement: ListPlacement) {
    let element = placement.element
    guard let identity = identity(of: element) else { return }
    let version = version
    guard let view = requestView(for: placement) else { return }
    guard self.version == version else { return putAway(view, as: element.kind) }
    // A data source may keep its own views, and give one again without dequeuing it.
    shown.removeAll { $0.view === view }
    let below = shown.last?.view ?? host.backgroundView
    let sectionIdentity = rows.sections[element.path[0]].identity
    shown.append(
      Shown(view: view, identity: identity, sectionIdentity: sectionIdentity, placement: placement))
    instantly {
      if let reusable = view as? any ReusableView {
        if reusable.reuseState.isPutAway {
          pool.remove(view)
          bringBack(reusable)
        }
        reusable.reuseState = ReuseState(identity: identity, element: element, origin: placement.frame.origin)
      }
      host.position(view, at: placement)
      guard view.parent !== host else { return }
      view.isolateLayout()
      if let below { host.insertSubview(view, aboveSubview: below) } else { host.insertSubview(view, at: 0) }
    }
    if element.kind == .cell { selection.restore(view, identity: identity) }
    if self.version == version { host.fit(view, at: placement) }
    if self.version == version { host.willDisplay(view, as: element) }
  }

  private func requestView(for placement: ListPlacement) -> UIView? {
    request = (placement, [])
    let view = host.makeView(for: placement)
    for unused in request.take()?.lent ?? [] where unused !== view {
      instantly { unused.removeFromSuperview() }
    }
    return view
  }

  private func identity(of element: ListElement) -> Int? {
    if element.kind == .cell { return rows.identity(at: element.path) }
    guard let section = element.path.first, rows.sections.indices.contains(section) else { return nil }
    var key = element
    key.path.section = rows.sections[section].identity
    let identity = supplementaryIdentities[key] ?? rows.newIdentity()
    supplementaryIdentities[key] = identity
    return identity
  }

  /// Without `isSpare` it is hidden, but is not yet given to another row.
  func retire(_ view: UIView, isSpare: Bool = true) {
    guard let index = shown.firstIndex(where: { $0.view === view }) else { return }
    let element = shown.remove(at: index).element
    putAway(view, as: element.kind, isSpare: isSpare)
    host.didEndDisplaying(view, as: element)
  }

  private func putAway(_ view: UIView, as kind: ListElement.Kind, isSpare: Bool = true) {
    let reusable = view as? any ReusableView
    reusable?.reuseState.identity = nil
    instantly {
      guard let reusable, reusable.reuseIdentifier != nil else { return view.removeFromSuperview() }
      reusable.reuseState.isPutAway = true
      view.isHidden = true
      if isSpare { pool.add(reusable, as: kind) }
    }
  }

  /// Touches go by the order of subviews, so that has to follow the depths.
  private func restack() {
    guard shown.contains(where: { $0.placement.depth != 0 }) else { return }
    let stack = host.children.compactMap { child in shown.first { $0.view === child } }
    let sorted = stack.sorted { $0.placement.depth < $1.placement.depth }
    guard !stack.elementsEqual(sorted, by: { $0.view === $1.view }) else { return }
    for (below, above) in zip(sorted, sorted.dropFirst()) {
      host.insertSubview(above.view, aboveSubview: below.view)
    }
  }
}
