public struct NSDiffableDataSourceSnapshot<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
  public private(set) var sectionIdentifiers: [SectionIdentifierType] = []
  /// By section.
  private(set) var items: [[ItemIdentifierType]] = []
  public internal(set) var reloadedSectionIdentifiers: [SectionIdentifierType] = []
  public internal(set) var reloadedItemIdentifiers: [ItemIdentifierType] = []

  public init() {}

  public var itemIdentifiers: [ItemIdentifierType] { items.flatMap { $0 } }
  public var numberOfSections: Int { sectionIdentifiers.count }
  public var numberOfItems: Int { items.reduce(0) { $0 + $1.count } }

  public func indexOfSection(_ identifier: SectionIdentifierType) -> Int? {
    sectionIdentifiers.firstIndex(of: identifier)
  }
  public func indexOfItem(_ identifier: ItemIdentifierType) -> Int? {
    itemIdentifiers.firstIndex(of: identifier)
  }
  public func numberOfItems(inSection identifier: SectionIdentifierType) -> Int {
    itemIdentifiers(inSection: identifier).count
  }
  public func itemIdentifiers(inSection identifier: SectionIdentifierType) -> [ItemIdentifierType] {
    indexOfSection(identifier).map { items[$0] } ?? []
  }
  public func sectionIdentifier(containingItem identifier: ItemIdentifierType) -> SectionIdentifierType? {
    path(of: identifier).map { sectionIdentifiers[$0.section] }
  }

  func path(of item: ItemIdentifierType) -> IndexPath? {
    for (section, row) in items.enumerated() {
      if let index = row.firstIndex(of: item) { return IndexPath(item: index, section: section) }
    }
    return nil
  }

  func item(at path: IndexPath) -> ItemIdentifierType? {
    guard path.count == 2, items.indices.contains(path.section),
      items[path.section].indices.contains(path.item)
    else { return nil }
    return items[path.section][path.item]
  }

  // MARK: Sections

  public mutating func appendSections(_ identifiers: [SectionIdentifierType]) {
    sectionIdentifiers += identifiers
    items += identifiers.map { _ in [] }
  }

  public mutating func deleteSections(_ identifiers: [SectionIdentifierType]) {
    for identifier in identifiers {
      guard let index = indexOfSection(identifier) else { continue }
      sectionIdentifiers.remove(at: index)
      items.remove(at: index)
    }
  }

  public mutating func reloadSections(_ identifiers: [SectionIdentifierType]) {
    reloadedSectionIdentifiers += identifiers
  }

  // MARK: Items

  public mutating func appendItems(
    _ identifiers: [ItemIdentifierType], toSection sectionIdentifier: SectionIdentifierType? = nil
  ) {
    let section = sectionIdentifier == nil ? items.indices.last : sectionIdentifier.flatMap(indexOfSection)
    guard let section else {
      return raiseUnless(identifiers.isEmpty, "The snapshot has no such section to append items to")
    }
    deleteItems(identifiers)
    items[section] += identifiers
  }

  public mutating func insertItems(
    _ identifiers: [ItemIdentifierType], beforeItem beforeIdentifier: ItemIdentifierType
  ) { put(identifiers, beside: beforeIdentifier, offset: 0) }
  public mutating func insertItems(
    _ identifiers: [ItemIdentifierType], afterItem afterIdentifier: ItemIdentifierType
  ) { put(identifiers, beside: afterIdentifier, offset: 1) }
  public mutating func moveItem(_ identifier: ItemIdentifierType, beforeItem toIdentifier: ItemIdentifierType)
  { put([identifier], beside: toIdentifier, offset: 0) }
  public mutating func moveItem(_ identifier: ItemIdentifierType, afterItem toIdentifier: ItemIdentifierType)
  { put([identifier], beside: toIdentifier, offset: 1) }
  public mutating func reloadItems(_ identifiers: [ItemIdentifierType]) {
    reloadedItemIdentifiers += identifiers
  }

  public mutating func deleteItems(_ identifiers: [ItemIdentifierType]) {
    let deleted = Set(identifiers)
    for section in items.indices { items[section].removeAll(where: deleted.contains) }
  }

  public mutating func deleteAllItems() { self = Self() }

  /// An item that is there already moves.
  private mutating func put(
    _ identifiers: [ItemIdentifierType], beside neighbour: ItemIdentifierType, offset: Int
  ) {
    guard !identifiers.contains(neighbour) else { return }
    deleteItems(identifiers)
    guard let path = path(of: neighbour) else {
      fatalError("Invalid parameter: the snapshot has no item \(neighbour)")
    }
    items[path.section].insert(contentsOf: identifiers, at: path.item + offset)
  }
}

extension NSDiffableDataSourceSnapshot: Sendable
where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}
