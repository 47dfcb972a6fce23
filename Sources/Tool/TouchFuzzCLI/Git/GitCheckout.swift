import Foundation
import HostSystem
import SubjectBuilder
import TouchFuzzRunner

/// The source files of a repository as they were at some commit, in a folder of their own. The working tree and
/// the index are left alone.
struct GitCheckout {
  /// Where those of the given paths that existed then now lie.
  let paths: [String]
  private let root: String
  private let folder: String
  private let reference: String

  init(of given: [String], at reference: String) throws {
    let full = given.map(\.realPath)
    let repository = try GitRepository(holding: given[0], at: reference)
    let (root, commit) = (repository.root, repository.commit)
    self.root = root
    let folder = try Cache.usual.makeWorkFolder()
    self.folder = folder
    self.reference = reference
    // The marker stops the search for a helper from leaving the old version.
    try makeFolder(folder + "/.git")
    let script =
      #"export GIT_INDEX_FILE="$2/.git/index"; git -C "$1" read-tree "$3" && git -C "$1" ls-files -z "*.swift" "*.m" "*.mm" "*.storyboard" "*.xib" "*.xcodeproj/project.pbxproj" | git -C "$1" checkout-index -z --stdin --prefix="$2/""#
    guard let result = try Programs.run("sh", ["-c", script, "sh", root, folder, commit]), result.status == 0
    else {
      throw CommandError("git cannot check out \(reference)")
    }
    if let outside = zip(given, full).first(where: { $1 != root && !$1.hasPrefix(root + "/") }) {
      throw CommandError("\(outside.0) is not in the repository at \(root)")
    }
    paths = full.map { folder + $0.dropFirst(root.count) }.filter {
      FileManager.default.fileExists(atPath: $0)
    }
  }

  /// Where a path of the working tree would lie in the old version.
  func counterpart(of path: String) -> String {
    path.realPath.hasPrefix(root + "/") ? folder + path.realPath.dropFirst(root.count) : path
  }

  /// Names the old files as git does, since the folder will be gone.
  func relabel(_ report: inout Report<DiffResult>) {
    for subject in report.subjects.indices {
      for index in report.subjects[subject].result.examples.indices {
        report.subjects[subject].result.examples[index].finding?.location?.file.replace(
          folder + "/", with: reference + ":")
      }
    }
    report.unreadable = report.unreadable.map { $0.replacing(folder + "/", with: reference + ":") }
    for index in report.skipped.indices {
      report.skipped[index].reason.replace(folder + "/", with: reference + ":")
    }
  }

  func remove() { try? FileManager.default.removeItem(atPath: folder) }
}
