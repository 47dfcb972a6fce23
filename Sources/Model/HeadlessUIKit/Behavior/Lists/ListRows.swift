/// A list's sections and rows as it last counted them, each with a number that follows it through updates.
struct ListRows {
  struct Section {
    let identity: Int
    private(set) var count: Int
    /// Nil while its rows are numbered on from `identity`, so that a long list is cheap to load.
    private var edited: [Int]?

    init(identity: Int, count: Int) {
      self.identity = identity
      self.count = count
    }

    var rows: [Int] {
      get { edited ?? (0..<count).map(identity(ofRow:)) }
      set {
        edited = newValue
        count = newValue.count
      }
    }

    func identity(ofRow row: Int) -> Int { edited?[row] ?? identity &+ 1 &+ row }

    func row(of wanted: Int) -> Int? {
      if let edited { return edited.firstIndex(of: wanted) }
      let row = wanted &- identity &- 1
      return (0..<count).contains(row) ? row : nil
    }
  }

  var sections: [Section] = []
  private var nextIdentity: Int = 0

  mutating func newIdentity() -> Int {
    nextIdentity &+= 1
    return nextIdentity
  }

  mutating func newSection(count: Int) -> Section {
    let section = Section(identity: newIdentity(), count: count)
    nextIdentity &+= count
    return section
  }

  mutating func reload(counts: [Int]) { sections = counts.map { newSection(count: $0) } }

  func count(in section: Int) -> Int { sections.indices.contains(section) ? sections[section].count : 0 }

  func contains(_ path: IndexPath) -> Bool {
    path.count == 2 && (0..<count(in: path.section)).contains(path.row)
  }

  func identity(at path: IndexPath) -> Int? {
    contains(path) ? sections[path.section].identity(ofRow: path.row) : nil
  }

  func path(of identity: Int) -> IndexPath? {
    for (index, section) in sections.enumerated() {
      if let row = section.row(of: identity) { return IndexPath(row: row, section: index) }
    }
    return nil
  }

  /// Returns whether both places exist.
  mutating func move(from source: IndexPath, to target: IndexPath) -> Bool {
    guard contains(source), target.count == 2, sections.indices.contains(target.section) else { return false }
    let lastRow = count(in: target.section) - (source.section == target.section ? 1 : 0)
    guard (0...lastRow).contains(target.row) else { return false }
    let moved = sections[source.section].rows.remove(at: source.row)
    sections[target.section].rows.insert(moved, at: target.row)
    return true
  }
}
