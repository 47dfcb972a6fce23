/// What tables and collections share: it counts rows, and keeps a view for each element that is in sight.
///
/// The app may reload or update the list inside any call to it. So no index into `shown` is kept over such a call,
/// and work that began under an older `version` is dropped.
@MainActor
final class ListEngine {
  struct Shown {
    let view: UIView
    let identity: Int
    let sectionIdentity: Int
    var placement: ListPlacement
    /// False for a cell that has scrolled off, and is kept for the finger that is on it.
    var isInSight: Bool = true

    var element: ListElement { placement.element }
  }

  unowned let host: any ListHost
  let pool: ReusePool = ReusePool()
  lazy var selection: ListSelection = ListSelection(self)
  var rows: ListRows = ListRows()
  var shown: [Shown] = []
  var batch: ListBatch?
  var movement: ListMovement?
  /// The identities of headers and footers, by their kind and their section's identity.
  var supplementaryIdentities: [ListElement: Int] = [:]
  /// What the data source is being asked for, and the spare views that it has dequeued meanwhile.
  var request: (placement: ListPlacement, lent: [UIView])?
  var isTiling: Bool = false
  /// Whether views have to be placed again, though the same elements may be in sight.
  var isTilingDue: Bool = true
  /// Counts the changes to `rows`.
  private(set) var version: Int = 0
  private(set) var isReloadDue: Bool = true
  private(set) var isMeasuringDue: Bool = true
  /// Whether the app is being asked for counts or sizes. It then sees the list as it was.
  private(set) var isAsking: Bool = false

  init(_ host: any ListHost) { self.host = host }

  // MARK: Loading

  func setNeedsReload() {
    isReloadDue = true
    movement = nil
    selection.clear()
    supplementaryIdentities = [:]
    noteNewRows(byReload: true)
    for entry in shown { retire(entry.view) }
  }

  func noteNewRows(byReload: Bool) {
    version += 1
    host.rowsDidChange(byReload: byReload)
    setNeedsMeasuring()
  }

  func setNeedsMeasuring() {
    isMeasuringDue = true
    setNeedsTiling()
  }

  func setNeedsTiling() {
    isTilingDue = true
    host.backingLayer.setNeedsLayout()
  }

  var loadedRows: ListRows {
    loadIfNeeded()
    return rows
  }

  func loadIfNeeded() {
    guard isReloadDue, !isAsking else { return }
    let counts = askForCounts()
    isReloadDue = false
    rows.reload(counts: counts)
  }

  func askForCounts() -> [Int] { asking { host.countRows().map { max(0, $0) } } }

  /// In a batch the data source is ahead of the counts, and so is asked nothing.
  func measureIfNeeded() {
    guard isMeasuringDue, !isAsking, batch == nil else { return }
    loadIfNeeded()
    let size = asking(host.measureContent)
    isMeasuringDue = isReloadDue
    resizeContent(to: size)
  }

  func resizeContent(to size: CGSize) {
    World.reportingAsAnimated {
      host.contentSize = CGSize(width: size.width.asLength, height: size.height.asLength)
    }
  }

  private func asking<Answer>(_ question: () -> Answer) -> Answer {
    let wasAsking = isAsking
    isAsking = true
    defer { isAsking = wasAsking }
    return question()
  }

  // MARK: Looking up

  func view(for element: ListElement) -> UIView? { shown.first { $0.element == element }?.view }
  func path(of view: UIView) -> IndexPath? { shown.first { $0.view === view }?.element.path }

  /// In the order of their paths.
  func visible(_ kind: ListElement.Kind) -> [Shown] {
    shown.filter { $0.isInSight && $0.element.kind == kind }.sorted { $0.element.path < $1.element.path }
  }

  /// UIKit is only known to raise while the list is in a window, and has rows that are up to date.
  func checkScroll(to path: IndexPath) {
    guard host.enclosingWindow != nil, batch == nil, !isAsking, !loadedRows.sections.isEmpty else { return }
    raiseUnless(rows.contains(path), "attempt to scroll to invalid index path: \(path)")
  }

  // MARK: Dequeuing

  func dequeue(_ kind: ListElement.Kind, for identifier: String) -> UIView? {
    guard let spare = pool.take(kind, for: identifier, toShow: request?.placement.element) else {
      var made: UIView?
      instantly { made = pool.make(kind, for: identifier) }
      return made
    }
    instantly {
      // One that is only dequeued to be measured must not show.
      if request == nil { spare.removeFromSuperview() }
      bringBack(spare)
    }
    request?.lent.append(spare)
    spare.prepareForReuse()
    return spare
  }

  /// For the ways to dequeue that take a path. They always give a view, which already has its size.
  func dequeuePlaced<View: UIView>(_ kind: ListElement.Kind, for identifier: String) -> View {
    guard let view = dequeue(kind, for: identifier) as? View else {
      fatalError(
        "unable to dequeue a view with identifier \(identifier) - must register a nib or a class for the "
          + "identifier or connect a prototype cell in a storyboard")
    }
    if let placement = request?.placement, placement.element.kind == kind {
      instantly { host.position(view, at: placement) }
    }
    return view
  }

  func bringBack(_ view: any ReusableView) {
    view.reuseState.isPutAway = false
    view.isHidden = false
    view.alpha = 1
  }

  /// For what the list does at once, whatever animation block is open, and that no check may take for a leap.
  func instantly(_ changes: () -> Void) {
    Animations.current.collect(in: nil) { World.reportingAsAnimated(changes) }
  }
}
