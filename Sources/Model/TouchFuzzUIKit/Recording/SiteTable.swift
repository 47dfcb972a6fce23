/// Numbers the statements that runs have been at. One table serves every run of a process, and a transcript
/// shares its storage.
@MainActor
enum SiteTable {
  private(set) static var sites: [Site] = []
  private static var indices: [SourceMark: Site.Index] = [:]
  /// A drag comes back to the same few statements, and hashing one is slow.
  private static var recent: [(mark: SourceMark, index: Site.Index)] = []
  private static let mostRecent: Int = 12

  static func index(of mark: SourceMark?) -> Site.Index? {
    guard let mark else { return nil }
    if let known = recent.last(where: { $0.mark == mark }) { return known.index }
    let index = lookUp(mark)
    if recent.count == mostRecent { recent.removeFirst() }
    recent.append((mark, index))
    return index
  }

  private static func lookUp(_ mark: SourceMark) -> Site.Index {
    if let known = indices[mark] { return known }
    let fields = mark.fields
    sites.append(
      Site(
        type: fields.type, function: fields.function, statement: fields.statement,
        location: Location(file: fields.file, line: fields.line)))
    indices[mark] = Site.Index(sites.count - 1)
    return Site.Index(sites.count - 1)
  }
}
