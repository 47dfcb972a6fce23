/// Numbers the statements that runs have been at. One table serves every run of a process, and a transcript
/// shares its storage.
@MainActor
enum SiteTable {
  private(set) static var sites: [Site] = []
  private static var indices: [Address: Site.Index] = [:]

  static func index(of mark: SourceMark?) -> Site.Index? { mark.map { indices[$0.address] ?? add($0) } }

  @inline(never)
  private static func add(_ mark: SourceMark) -> Site.Index {
    let fields = mark.fields
    sites.append(
      Site(
        type: fields.type, function: fields.function, statement: fields.statement,
        location: Location(file: fields.file, line: fields.line)))
    indices[mark.address] = Site.Index(sites.count - 1)
    return Site.Index(sites.count - 1)
  }
}
