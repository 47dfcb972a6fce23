import Foundation
import HostSystem

/// The repository that a path lies in, and a commit of it.
struct GitRepository {
  let root: String
  let commit: String

  init(holding path: String, at reference: String) throws {
    let full = path.realPath
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: full, isDirectory: &isFolder) else {
      throw CommandError("\(path): No such file or directory")
    }
    root = try Self.lastLine(
      ["-C", isFolder.boolValue ? full : full.folder, "rev-parse", "--show-toplevel"],
      or: "\(path) is in no git repository")
    commit = try Self.lastLine(
      ["-C", root, "rev-parse", "--verify", "--quiet", "--end-of-options", reference + "^{commit}"],
      or: "git knows no commit \"\(reference)\"")
  }

  /// The real paths of the files that differ from the commit's: edited, deleted, added or not yet tracked.
  func changedFiles() throws -> Set<String> {
    // A warning on standard error would run into the first name.
    let script =
      #"git -C "$1" diff --name-only --no-renames -z "$2" -- 2>/dev/null && git -C "$1" ls-files -z --others --exclude-standard 2>/dev/null"#
    guard let result = try Programs.run("sh", ["-c", script, "sh", root, commit]), result.status == 0 else {
      throw CommandError("git cannot list what has changed in \(root)")
    }
    return Set(result.output.split(separator: "\0").map { (root + "/" + $0).realPath })
  }

  private static func lastLine(_ arguments: [String], or complaint: String) throws -> String {
    guard let result = try Programs.run("git", arguments) else {
      throw CommandError("--since needs git on the PATH")
    }
    guard result.status == 0, let line = result.output.split(separator: "\n").last else {
      throw CommandError(complaint)
    }
    return String(line)
  }
}
