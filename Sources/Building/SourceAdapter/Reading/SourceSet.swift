import Foundation

/// The source that some paths name, with what could not be read.
package struct SourceSet {
  /// The Swift files, but for those of test targets that a folder holds.
  package private(set) var files: [SourceFile] = []
  /// What is wrong with each file or folder that could not be read or parsed.
  package private(set) var unreadable: [String] = []
  package private(set) var objectiveCCode: [UntestableCode] = []
  /// The xibs and storyboards.
  package private(set) var nibPaths: [String] = []

  /// A file that is named has to be read and parsed. One that a folder holds does not stop the others, and is passed
  /// over if it, or a folder above it, matches one of `patterns`.
  package init(at paths: [String], leavingOut excluded: [String] = [], excluding patterns: [String] = [])
    throws(SourceError)
  {
    let patterns = patterns.map(Self.wholePath).flatMap { [$0, $0 + "/*"] }
    func isWanted(_ path: String) -> Bool {
      paths.contains(path) || !patterns.contains { fnmatch($0, Self.wholePath(path), 0) == 0 }
    }
    let listing = try SourceListing(of: excluded + paths)
    unreadable = listing.unreadableFolders
    nibPaths = listing.nibFiles.filter(isWanted)
    objectiveCCode = listing.objectiveCFiles.filter(isWanted).compactMap(UntestableCode.init(objectiveCFile:))
    for path in listing.swiftFiles.dropFirst(excluded.count) where isWanted(path) {
      let isNamed = paths.contains(path)
      do {
        let file = try SourceFile(path: path)
        guard isNamed || !file.isTest && !Self.liesInTestFolder(path, under: paths) else { continue }
        files.append(file)
        if let error = file.syntaxError { throw SourceError(error) }
      } catch {
        if isNamed { throw SourceError("\(error)") }
        unreadable.append("\(error)")
      }
    }
  }

  private static func wholePath(_ path: String) -> String { URL(fileURLWithPath: path).standardized.path }

  private static func liesInTestFolder(_ path: String, under roots: [String]) -> Bool {
    let root = roots.filter(path.hasPrefix).map(\.count).max() ?? 0
    return path.dropFirst(root).split(separator: "/").dropLast().contains { $0.hasSuffix("Tests") }
  }
}
