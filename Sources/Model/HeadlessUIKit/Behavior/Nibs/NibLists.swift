import Instrumentation

/// A section of a table whose cells are all in its storyboard.
struct StaticSection {
  let header: String?
  let footer: String?
  /// Each with the height that it was given, if any.
  let rows: [(cell: UITableViewCell, height: CGFloat?)]
}

extension UITableView {
  final func staticSection(_ index: Int) -> StaticSection? {
    staticSections.indices.contains(index) ? staticSections[index] : nil
  }

  final func staticRow(at path: IndexPath) -> (cell: UITableViewCell, height: CGFloat?)? {
    staticSection(path.section)?.rows.dropFirst(max(0, path.row)).first
  }
}

// What tables, collections and their cells read from a nib.

extension NibLoading {
  private static let styles: KeyValuePairs<String, UITableView.Style> = [
    "grouped": .grouped, "insetGrouped": .insetGrouped,
  ]

  func decodeList(_ view: UIView, from element: NibElement) {
    (view as? any ReusableView)?.reuseIdentifier = element["reuseIdentifier"]
    switch view {
    case let table as UITableView: decodeTable(table, from: element)
    case let collection as UICollectionView: decodeCollection(collection, from: element)
    case let cell as UITableViewCell: decodeCell(cell, from: element)
    default: break
    }
  }

  private func decodeTable(_ table: UITableView, from element: NibElement) {
    table.style = element.choice("style", among: Self.styles) ?? .plain
    decodeValue(element.number("rowHeight"), to: \.rowHeight, of: table)
    decodeValue(element.number("estimatedRowHeight"), to: \.estimatedRowHeight, of: table)
    decodeValue(element.number("sectionHeaderHeight"), to: \.sectionHeaderHeight, of: table)
    decodeValue(element.number("sectionFooterHeight"), to: \.sectionFooterHeight, of: table)
    decodeValue(element.flag("allowsSelection"), to: \.allowsSelection, of: table)
    decodeValue(element.flag("allowsMultipleSelection"), to: \.allowsMultipleSelection, of: table)
    decodeValue(element.flag("allowsSelectionDuringEditing"), to: \.allowsSelectionDuringEditing, of: table)
    if let header = element.child(for: "tableHeaderView") { table.tableHeaderView = make(header) as? UIView }
    if let footer = element.child(for: "tableFooterView") { table.tableFooterView = make(footer) as? UIView }
    for prototype in element.list("prototypes") { register(prototype, as: .cell, in: table.list) }
    table.staticSections = element.list("sections").map { section in
      let rows = section.list("cells").compactMap { row in
        (make(row) as? UITableViewCell).map { (cell: $0, height: row.number("rowHeight")) }
      }
      return StaticSection(
        header: section.text("headerTitle"), footer: section.text("footerTitle"), rows: rows)
    }
  }

  private func decodeCollection(_ collection: UICollectionView, from element: NibElement) {
    if let layout = element.child(for: "collectionViewLayout").flatMap({ make($0) })
      as? UICollectionViewLayout
    {
      collection.collectionViewLayout = layout
    }
    for prototype in element.list("cells") { register(prototype, as: .cell, in: collection.list) }
    let kinds = [
      ("sectionHeaderView", UICollectionView.elementKindSectionHeader),
      ("sectionFooterView", UICollectionView.elementKindSectionFooter),
    ]
    for (key, kind) in kinds {
      if let prototype = element.child(for: key) {
        register(prototype, as: .supplementary(kind), in: collection.list)
      }
    }
  }

  /// A stock label is in the file as one of the content's views, and the cell has its own.
  private func decodeCell(_ cell: UITableViewCell, from element: NibElement) {
    decodeValue(element.flag("showsReorderControl"), to: \.showsReorderControl, of: cell)
    if let label = self[element["textLabel"]] as? UILabel { cell.textLabel?.text = label.text }
  }

  /// Each cell is a loading of its own, whose actions and outlets may still lead to the scene's controller.
  private func register(_ prototype: NibElement, as kind: ListElement.Kind, in list: ListEngine) {
    guard let identifier = prototype["reuseIdentifier"] else { return }
    let piece = piece
    let owner = made.first
    let ownerElement = owner.map {
      NibElement(name: "placeholder", attributes: ["id": $0.element["id"] ?? ""])
    }
    weak let controller = owner?.object as? UIViewController
    let make: ReusePool.Maker = {
      let loading = NibLoading(piece)
      if let controller, let ownerElement { loading.adopt(controller, as: ownerElement) }
      let view = loading.make(prototype) as? UIView
      loading.finish(wakingAllBut: controller)
      return view
    }
    list.pool.register(make, as: kind, for: identifier)
  }
}

extension UICollectionViewFlowLayout {
  func decode(_ element: NibElement) {
    if element["scrollDirection"] == "horizontal" { scrollDirection = .horizontal }
    decodeValue(element.number("minimumLineSpacing"), to: \.minimumLineSpacing, of: self)
    decodeValue(element.number("minimumInteritemSpacing"), to: \.minimumInteritemSpacing, of: self)
    decodeValue(element.child(for: "itemSize")?.size, to: \.itemSize, of: self)
    decodeValue(element.child(for: "estimatedItemSize")?.size, to: \.estimatedItemSize, of: self)
    decodeValue(element.child(for: "headerReferenceSize")?.size, to: \.headerReferenceSize, of: self)
    decodeValue(element.child(for: "footerReferenceSize")?.size, to: \.footerReferenceSize, of: self)
    decodeValue(element.child(for: "sectionInset")?.insets, to: \.sectionInset, of: self)
    if element["sectionInsetReference"] == "safeArea" { sectionInsetReference = .fromSafeArea }
    if element.flag("automaticEstimatedItemSize") == true { estimatedItemSize = Self.automaticSize }
  }
}
