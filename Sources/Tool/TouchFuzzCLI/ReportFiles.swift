import Foundation
import HostSystem
import TouchFuzzReports
import TouchFuzzRunner

/// The files that a command's arguments ask for beside its standard output.
struct ReportFiles {
  private struct Kind {
    let option: Option
    /// The endings of the files that such a report may replace, whatever they hold. A README is Markdown too.
    let extensions: [String]
  }

  private static let kinds: [Kind] = [
    Kind(option: .html, extensions: ["html", "htm"]), Kind(option: .junit, extensions: ["xml"]),
    Kind(option: .markdown, extensions: []),
  ]
  private static let inputExtensions: Set<String> = ["swift", "m", "mm", "h", "jsonl", "csv"]

  private let arguments: Arguments

  init(_ arguments: Arguments) { self.arguments = arguments }

  /// Refuses a path that would destroy something, as `--html *.swift` would. Then it replaces any earlier JUnit
  /// file, so that a run which never ends cannot leave a pass behind.
  func prepare() throws {
    var taken: Set<String> = []
    for kind in Self.kinds {
      guard let path = arguments[kind.option] else { continue }
      let target = URL(filePath: path).resolvingSymlinksInPath()
      let ending = target.pathExtension.lowercased()
      if Self.inputExtensions.contains(ending)
        || !kind.extensions.contains(ending) && holdsSomethingElse(target)
      {
        throw CommandError(
          "\(kind.option.name) would write over \(path); give it a file of its own, such as report.\(kind.extensions.first ?? "md")"
        )
      }
      guard taken.insert(target.path).inserted || !isRegular(target) else {
        throw CommandError("two reports cannot both go to \(path)")
      }
    }
    if let path = arguments[.junit], isRegular(URL(filePath: path).resolvingSymlinksInPath()) {
      try writeWhole(unfinishedJUnit, to: path)
    }
  }

  func contents(for report: Report<some Presentable>) -> [(path: String, text: String)] {
    var files: [(path: String, text: String)] = []
    if let path = arguments[.html] { files.append((path, report.html)) }
    if let path = arguments[.junit] { files.append((path, report.junit)) }
    if let path = arguments[.markdown] { files.append((path, report.markdown)) }
    return files
  }

  /// A file that is not there yet will be, and a device or a pipe is not.
  private func isRegular(_ file: URL) -> Bool {
    let type = (try? FileManager.default.attributesOfItem(atPath: file.path))?[.type] as? FileAttributeType
    return type ?? .typeRegular == .typeRegular && !file.path.hasPrefix("/dev/")
      && !file.path.hasPrefix("/proc/")
  }

  private func holdsSomethingElse(_ file: URL) -> Bool {
    guard isRegular(file),
      let start = try? FileHandle(forReadingFrom: file).read(upToCount: reportSignatureLength)
    else {
      return false
    }
    return !start.isEmpty && !isReport(startingWith: String(decoding: start, as: UTF8.self))
  }
}
