extension UITableView {
  public enum Style: Int, Sendable { case plain, grouped, insetGrouped }
  public enum RowAnimation: Int, Sendable { case fade, right, left, top, bottom, none, middle, automatic }
  public enum ScrollPosition: Int, Sendable { case none, top, middle, bottom }
  public enum SeparatorInsetReference: Int, Sendable { case fromCellEdges, fromAutomaticInsets }

  nonisolated public static let automaticDimension: CGFloat = -1
}

extension UITableViewCell {
  public enum CellStyle: Int, Sendable { case `default`, value1, value2, subtitle }
  public enum SelectionStyle: Int, Sendable { case none, blue, gray, `default` }
  public enum SeparatorStyle: Int, Sendable { case none, singleLine }
  public enum EditingStyle: Int, Sendable { case none, delete, insert }
  public enum AccessoryType: Int, Sendable {
    case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
  }
}

/// Points.
enum TableMetrics {
  static let rowHeight: CGFloat = 44
  static let plainTitleHeight: CGFloat = 28
  static let groupedTitleHeight: CGFloat = 38
  /// A grouped section's header or footer with nothing in it. The first header is twice this.
  static let groupedGap: CGFloat = 17.5
  static let handleWidth: CGFloat = 44
  /// A last row that a rectangle covers by less than this is not in it.
  static let leastCover: CGFloat = 1
}

extension ListElement.Kind {
  static let tableHeader: Self = .supplementary("header")
  static let tableFooter: Self = .supplementary("footer")
}
