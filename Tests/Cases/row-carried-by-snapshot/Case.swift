import UIKit

/// Sound. A hold lifts a picture of the row, and the rows make room as it passes.
final class QueueController: UITableViewController {
  private var songs = Array(0..<15)
  private var carried: (picture: UIView, path: IndexPath)?

  override func viewDidLoad() {
    super.viewDidLoad()
    tableView.rowHeight = 70
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "song")
    tableView.addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: #selector(held)))
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { songs.count }
  override func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: "song", for: path)
    cell.contentView.alpha = path == carried?.path ? 0 : 1
    return cell
  }

  @objc private func held(_ press: UILongPressGestureRecognizer) {
    let point = press.location(in: tableView)
    let path = tableView.indexPathForRow(at: point)
    switch press.state {
    case .began:
      guard let path, let cell = tableView.cellForRow(at: path),
        let picture = cell.snapshotView(afterScreenUpdates: false)
      else { return }
      picture.frame = cell.frame
      tableView.addSubview(picture)
      cell.contentView.alpha = 0
      carried = (picture, path)
    case .changed:
      guard let (picture, from) = carried else { return }
      UIView.animate(withDuration: 0.1) { picture.center.y = point.y }
      guard let path, path != from else { return }
      songs.insert(songs.remove(at: from.row), at: path.row)
      carried?.path = path
      tableView.moveRow(at: from, to: path)
    default:
      guard let (picture, from) = carried else { return }
      carried = nil
      picture.removeFromSuperview()
      tableView.cellForRow(at: from)?.contentView.alpha = 1
    }
  }
}
