import Foundation

/// The source files that some paths name, each once. A folder gives all under it, in order of name.
struct SourceListing {
  private(set) var swiftFiles: [String] = []
  private(set) var objectiveCFiles: [String] = []
  /// Storyboards and xibs.
  private(set) var nibFiles: [String] = []
  /// Each with the cause.
  private(set) var unreadableFolders: [String] = []
  private var seen: Set<String> = []

  init(of paths: [String]) throws(SourceError) {
    for path in paths {
      switch fileKind(of: path) {
      case nil: throw SourceError("\(path): \(String(cString: strerror(errno)))")
      case S_IFDIR: if isNew(path) { search(path) }
      case S_IFREG where path.hasSuffix(".swift"): if isNew(path) { swiftFiles.append(path) }
      case S_IFREG where path.namesNib: if isNew(path) { nibFiles.append(path) }
      default: throw SourceError("\(path): this is neither a .swift file nor a folder")
      }
    }
  }

  /// By real path, so that a loop of symbolic links ends.
  private mutating func isNew(_ path: String) -> Bool {
    seen.insert(URL(fileURLWithPath: path).resolvingSymlinksInPath().path).inserted
  }

  private mutating func search(_ folder: String) {
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
      return unreadableFolders.append("\(folder): this folder cannot be read")
    }
    for name in names.sorted() where !name.hasPrefix(".") {
      let path = folder == "." ? name : folder + (folder.hasSuffix("/") ? "" : "/") + name
      switch fileKind(of: path) {
      case S_IFDIR where isNew(path): search(path)
      case S_IFREG where name.hasSuffix(".swift") && name != "Package.swift" && isNew(path):
        swiftFiles.append(path)
      case S_IFREG where (name.hasSuffix(".m") || name.hasSuffix(".mm")) && isNew(path):
        objectiveCFiles.append(path)
      case S_IFREG where name.namesNib && isNew(path): nibFiles.append(path)
      default: break
      }
    }
  }
}

extension String {
  /// Whether it is the path of a xib or a storyboard.
  package var namesNib: Bool { hasSuffix(".xib") || hasSuffix(".storyboard") }
}

package func swiftFiles(at paths: [String]) throws(SourceError) -> [String] {
  try SourceListing(of: paths).swiftFiles
}

private func fileKind(of path: String) -> mode_t? {
  var status = stat()
  return stat(path, &status) == 0 ? status.st_mode & S_IFMT : nil
}

/// The package, project or repository that `path` lies in, or else its own folder. It is relative if `path` is.
package func enclosingProject(of path: String) -> String {
  var parts = path.split(separator: "/").filter { $0 != "." }.dropLast(fileKind(of: path) == S_IFDIR ? 0 : 1)
    .map(String.init)
  var folder: String {
    path.hasPrefix("/")
      ? "/" + parts.joined(separator: "/") : parts.isEmpty ? "." : parts.joined(separator: "/")
  }
  let own = folder
  // The root is no project, whatever lies in it.
  for _ in URL(fileURLWithPath: own).standardized.pathComponents.dropFirst() {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    if names.contains(where: { $0 == ".git" || $0 == "Package.swift" || $0.hasSuffix(".xcodeproj") }) {
      return folder
    }
    if parts.isEmpty || parts.last == ".." { parts.append("..") } else { parts.removeLast() }
  }
  return own
}
