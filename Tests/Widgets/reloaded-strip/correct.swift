import UIKit

public protocol FilterStripDataSource: AnyObject {
  func numberOfFilters(in strip: FilterStripView) -> Int
  func strip(_ strip: FilterStripView, nameAt index: Int) -> String
}

public final class FilterStripView: UIView {
  public weak var dataSource: FilterStripDataSource?
  public var badges: [String] = []
  public var onPick: ((String) -> Void)?

  private var names: [String] = []
  private var badgeCount = 0

  public func reloadData() {
    guard let dataSource else { return }
    names = (0..<dataSource.numberOfFilters(in: self)).map { dataSource.strip(self, nameAt: $0) }
    badgeCount = badges.count
  }

  public override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard !names.isEmpty, let x = touches.first?.location(in: self).x else { return }
    let index = min(names.count - 1, max(0, Int(x / bounds.width * CGFloat(names.count))))
    onPick?(names[index] + (index < badgeCount ? badges[index] : ""))
  }
}
