import UIKit

/// Sound. The rows below move up, which is no jump.
final class ChoresController: UITableViewController {
  private var chores = Array(0..<20)

  override func viewDidLoad() {
    super.viewDidLoad()
    tableView.rowHeight = 70
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "chore")
    let swipe = UISwipeGestureRecognizer(target: self, action: #selector(swiped))
    swipe.direction = .left
    tableView.addGestureRecognizer(swipe)
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    chores.count
  }
  override func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: "chore", for: path)
    cell.textLabel?.text = "Chore \(chores[path.row])"
    return cell
  }

  @objc private func swiped(_ swipe: UISwipeGestureRecognizer) {
    guard let path = tableView.indexPathForRow(at: swipe.location(in: tableView)) else { return }
    chores.remove(at: path.row)
    tableView.deleteRows(at: [path], with: .left)
  }
}
