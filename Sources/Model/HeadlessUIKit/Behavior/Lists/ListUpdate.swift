/// The changes of one batch. Deletions and reloads go by the old indices, and insertions by the new.
struct ListUpdate {
  /// Why UIKit would raise.
  struct Invalid: Error {
    let message: String
  }

  /// What happens to the sections, or to the rows.
  struct Changes<Index: Hashable & Comparable> {
    var deleted: Set<Index> = []
    var inserted: Set<Index> = []
    var reloaded: Set<Index> = []
    var moved: [(from: Index, to: Index)] = []

    var isEmpty: Bool { deleted.isEmpty && inserted.isEmpty && reloaded.isEmpty && moved.isEmpty }
    var oldIndices: [Index] { deleted.union(reloaded).sorted() + moved.map(\.from) }
    var newIndices: [Index] { inserted.sorted() + moved.map(\.to) }

    fileprivate func checkMoves() throws(Invalid) {
      for move in moved where deleted.contains(move.from) || reloaded.contains(move.from) {
        throw Invalid(message: "attempt to perform a delete and a move from the same place (\(move.from))")
      }
    }
  }

  var sections: Changes<Int> = Changes()
  var rows: Changes<IndexPath> = Changes()

  var isEmpty: Bool { sections.isEmpty && rows.isEmpty }

  /// `counts` is what the data source now says.
  func applied(to old: ListRows, counts: [Int]) throws(Invalid) -> ListRows {
    try checkIndices(old: old, counts: counts)
    try sections.checkMoves()
    try rows.checkMoves()
    let leaving = rows.deleted.union(rows.moved.map(\.from))
    let touchedOld = Set(rows.oldIndices.map(\.section))
    let touchedNew = Set(rows.newIndices.map(\.section))
    var new = old
    new.sections = []
    for (index, source) in try sourcesOfSections(old: old.sections.count, new: counts.count).enumerated() {
      guard let source, !sections.reloaded.contains(source) else {
        new.sections.append(new.newSection(count: counts[index]))
        continue
      }
      var section = old.sections[source]
      if touchedOld.contains(source) || touchedNew.contains(index) {
        var staying: [Int] = []
        for (row, identity) in section.rows.enumerated() {
          let path = IndexPath(row: row, section: source)
          if !leaving.contains(path) {
            staying.append(rows.reloaded.contains(path) ? new.newIdentity() : identity)
          }
        }
        section.rows = Self.merge(arrivals(in: index, from: old, numberedBy: &new), into: staying)
      }
      guard section.count == counts[index] else {
        throw Invalid(
          message: "Invalid update: invalid number of rows in section \(index). The data source has "
            + "\(counts[index]) after the update, but the \(old.sections[source].count) from before it, with those "
            + "inserted, deleted and moved, make \(section.count).")
      }
      new.sections.append(section)
    }
    return new
  }

  private func checkIndices(old: ListRows, counts: [Int]) throws(Invalid) {
    for section in sections.oldIndices where !old.sections.indices.contains(section) {
      throw Invalid(
        message: "attempt to delete, reload or move section \(section), but there are only "
          + "\(old.sections.count) sections before the update")
    }
    for section in sections.newIndices where !counts.indices.contains(section) {
      throw Invalid(
        message:
          "attempt to insert section \(section), but there are only \(counts.count) sections after the update"
      )
    }
    for path in rows.oldIndices + rows.newIndices where path.count != 2 {
      throw Invalid(message: "Invalid update: the index path \(path) must have a section and a row")
    }
    for path in rows.oldIndices where !old.contains(path) {
      throw Invalid(
        message: "attempt to delete, reload or move row \(path.row) from section \(path.section) which only "
          + "contains \(old.count(in: path.section)) rows before the update")
    }
    for path in rows.newIndices {
      let count = counts.indices.contains(path.section) ? counts[path.section] : 0
      guard !(0..<count).contains(path.row) else { continue }
      throw Invalid(
        message:
          "Invalid update: attempt to insert row \(path.row) into section \(path.section), but there are "
          + "only \(count) rows in it after the update")
    }
  }

  /// For each new section, the index that it had. Nil for one that is inserted.
  private func sourcesOfSections(old: Int, new: Int) throws(Invalid) -> [Int?] {
    let leaving = sections.deleted.union(sections.moved.map(\.from))
    var arrivals: [Int: Int?] = [:]
    for index in sections.inserted { arrivals.updateValue(nil, forKey: index) }
    for move in sections.moved { arrivals[move.to] = move.from }
    let sources = Self.merge(arrivals, into: (0..<old).filter { !leaving.contains($0) })
    guard sources.count == new else {
      throw Invalid(
        message:
          "Invalid update: invalid number of sections. The data source has \(new) after the update, but "
          + "the \(old) from before it, with those inserted and deleted, make \(sources.count).")
    }
    return sources
  }

  /// The identities of the rows that come into a section, by their new indices.
  private func arrivals(in section: Int, from old: ListRows, numberedBy new: inout ListRows) -> [Int: Int] {
    var arrivals: [Int: Int] = [:]
    for path in rows.inserted.sorted() where path.section == section {
      arrivals[path.row] = new.newIdentity()
    }
    for move in rows.moved where move.to.section == section {
      arrivals[move.to.row] = old.identity(at: move.from)
    }
    return arrivals
  }

  private static func merge<Value>(_ arrivals: [Int: Value], into staying: [Value]) -> [Value] {
    var merged = staying
    for (index, value) in arrivals.sorted(by: { $0.key < $1.key }) {
      merged.insert(value, at: min(index, merged.count))
    }
    return merged
  }
}
