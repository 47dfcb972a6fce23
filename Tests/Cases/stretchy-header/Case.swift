import UIKit

/// Sound. Its picture grows as the table is pulled down, and its rows size themselves.
final class AlbumController: UITableViewController {
  private let cover = UIView()

  override func viewDidLoad() {
    super.viewDidLoad()
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "track")
    tableView.tableHeaderView = UIView(frame: CGRect(x: 0, y: 0, width: 390, height: 200))
    tableView.tableHeaderView?.addSubview(cover)
    scrollViewDidScroll(tableView)
  }

  override func numberOfSections(in tableView: UITableView) -> Int { 3 }
  override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
    "Disc \(section)"
  }
  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 12 }
  override func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    tableView.dequeueReusableCell(withIdentifier: "track", for: path)
  }
  override func tableView(_ tableView: UITableView, didSelectRowAt path: IndexPath) {
    tableView.reloadRows(at: [path], with: .none)
  }

  override func scrollViewDidScroll(_ scrollView: UIScrollView) {
    let pull = min(0, scrollView.contentOffset.y)
    cover.frame = CGRect(x: 0, y: pull, width: scrollView.bounds.width, height: 200 - pull)
  }
}
