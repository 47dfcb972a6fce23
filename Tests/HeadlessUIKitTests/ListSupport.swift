import HeadlessUIKit

/// A data source and delegate for either kind of list. It writes down what it hears of touches and moves.
@MainActor
class Rows: UITableViewDataSource, UITableViewDelegate, UICollectionViewDataSource,
  UICollectionViewDelegateFlowLayout
{
  var counts: [Int]
  var log: [String] = []
  var title: String?
  var sizes: [CGSize]?
  var onDisplay: ((IndexPath) -> Void)?

  init(_ counts: Int...) { self.counts = counts }

  private func note(_ message: String, _ path: IndexPath) { log.append("\(message) \(path.row)") }

  func numberOfSections(in view: UITableView) -> Int { counts.count }
  func tableView(_ view: UITableView, numberOfRowsInSection section: Int) -> Int { counts[section] }
  func tableView(_ view: UITableView, titleForHeaderInSection section: Int) -> String? { title }
  func tableView(_ view: UITableView, canMoveRowAt path: IndexPath) -> Bool { true }
  func tableView(_ view: UITableView, didHighlightRowAt path: IndexPath) { note("highlight", path) }
  func tableView(_ view: UITableView, didUnhighlightRowAt path: IndexPath) { note("unhighlight", path) }
  func tableView(_ view: UITableView, didSelectRowAt path: IndexPath) { note("select", path) }
  func tableView(_ view: UITableView, didDeselectRowAt path: IndexPath) { note("deselect", path) }
  func tableView(_ view: UITableView, moveRowAt path: IndexPath, to target: IndexPath) {
    note("move \(path.row) to", target)
  }
  func tableView(_ view: UITableView, willDisplay cell: UITableViewCell, forRowAt path: IndexPath) {
    onDisplay?(path)
  }

  func tableView(_ view: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    precondition(path.row < counts[path.section])
    return view.dequeueReusableCell(withIdentifier: "cell", for: path)
  }

  func numberOfSections(in view: UICollectionView) -> Int { counts.count }
  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    counts[section]
  }
  func collectionView(_ view: UICollectionView, didHighlightItemAt path: IndexPath) {
    note("highlight", path)
  }
  func collectionView(_ view: UICollectionView, didUnhighlightItemAt path: IndexPath) {
    note("unhighlight", path)
  }
  func collectionView(_ view: UICollectionView, didSelectItemAt path: IndexPath) { note("select", path) }
  func collectionView(_ view: UICollectionView, didDeselectItemAt path: IndexPath) { note("deselect", path) }
  func collectionView(_ view: UICollectionView, moveItemAt path: IndexPath, to target: IndexPath) {
    note("move \(path.row) to", target)
  }

  func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    precondition(path.item < counts[path.section])
    return view.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
  }

  func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath)
    -> CGSize
  {
    sizes?[path.item] ?? (layout as? UICollectionViewFlowLayout)?.itemSize ?? .zero
  }
}

extension Stage {
  /// It shows ten rows of 50 pt, from 100 pt down the screen.
  func addTable(_ rows: Rows, style: UITableView.Style = .plain, cell: AnyClass = UITableViewCell.self)
    -> UITableView
  {
    let table = add(UITableView(frame: .zero, style: style), at: rect(0, 100, 300, 500))
    table.rowHeight = 50
    table.register(cell, forCellReuseIdentifier: "cell")
    table.dataSource = rows
    table.delegate = rows
    commit()
    return table
  }

  func addCollection(_ rows: Rows, layout: UICollectionViewLayout = UICollectionViewFlowLayout())
    -> UICollectionView
  {
    let collection = add(
      UICollectionView(frame: .zero, collectionViewLayout: layout), at: rect(0, 100, 200, 500))
    collection.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
    collection.dataSource = rows
    collection.delegate = rows
    commit()
    return collection
  }

  /// Sends one finger's event, and lets a frame pass.
  func finger(_ phase: UITouch.Phase, _ x: CGFloat, _ y: CGFloat) {
    let dispatcher = World.current?.dispatcher
    dispatcher?.change(finger: 0, phase: phase, position: CGPoint(x: x, y: y), time: VirtualClock.shared.now)
    dispatcher?.sendEvent()
    holdFinger(for: 1.0 / 60)
  }

  /// Delivers what the timers that fire meanwhile have made due.
  func holdFinger(for seconds: Double) {
    wait(seconds)
    World.current?.dispatcher.finishTurn()
  }

  func tapFinger(_ x: CGFloat, _ y: CGFloat) {
    finger(.began, x, y)
    finger(.ended, x, y)
  }
}

func indexPath(_ row: Int, in section: Int = 0) -> IndexPath { IndexPath(row: row, section: section) }
