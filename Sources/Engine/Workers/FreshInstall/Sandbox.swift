internal import CHostSystem
import Foundation
import Instrumentation
import TouchSearch

/// A throw-away folder for one process at a time that runs a subject's code. It holds the app's home, and as on iOS
/// the process can write nowhere else. The parent makes it and removes it, and the process enters it.
package final class Sandbox {
  /// Where sandboxes are made.
  nonisolated(unsafe) package static var parentFolder: String = NSTemporaryDirectory()

  /// Whether the kernel can keep a process from writing elsewhere.
  package static let canConfine: Bool = touchfuzz_can_confine() != 0

  private let path: String = parentFolder + "/touchfuzz-sandbox-" + UUID().uuidString
  private var home: String { path + "/home" }

  init() throws(ExecutionError) {
    do {
      try FileManager.default.createDirectory(
        atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    } catch {
      throw .broken(
        "cannot make a folder for the subject in \(Self.parentFolder): \(error.localizedDescription)")
    }
  }

  deinit { removeTree(at: path) }

  /// Bytes of the disk that its files take.
  var size: Int {
    var total = 0
    walkTree(at: path) { total += Int($0.fts_statp.pointee.st_blocks) * Int(S_BLKSIZE) }
    return total
  }

  /// Whether the last process left nothing of its own here, so that another can use it.
  var isUntouched: Bool {
    AppFolders.areUntouched(home: home)
      && (try? FileManager.default.contentsOfDirectory(atPath: path))?.count == 1
  }

  /// Confines this process for good, and gives it the folders of a fresh install.
  @discardableResult
  func enter() throws(ExecutionError) -> AppFolders {
    guard !Self.canConfine || touchfuzz_confine(path) == 0 else { throw .system("confine the subject") }
    return AppFolders(home: home)
  }

  /// Gives each run in this process, from now on, its own files and static variables.
  @MainActor
  func enterForRuns() throws(ExecutionError) -> Statics {
    let statics = Statics()
    appStates = [try enter(), statics]
    return statics
  }
}
