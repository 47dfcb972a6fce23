import Foundation
import PackagePlugin

/// Builds a target from a library's own files, adapted as the command line adapts them.
///
/// The target's `touchfuzz-sources.txt` lists files and folders, one a line, from the package's root.
@main
struct AdapterPlugin: BuildToolPlugin {
  struct Problem: Error, CustomStringConvertible {
    let description: String
  }

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let list = target.directoryURL.appending(path: "touchfuzz-sources.txt")
    let root = context.package.directoryURL
    var (sources, seen) = ([URL](), Set<URL>())
    for (index, line) in try String(contentsOf: list, encoding: .utf8).split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline
    ).enumerated() {
      let path = line.trimmingCharacters(in: CharacterSet.whitespaces.union(["\u{FEFF}"]))
      guard !path.isEmpty, !path.hasPrefix("#") else { continue }
      let url = (path.hasPrefix("/") ? URL(fileURLWithPath: path) : root.appending(path: path)).standardized
      guard FileManager.default.fileExists(atPath: url.path) else {
        throw Problem(description: "\(list.path):\(index + 1): \(url.path) does not exist")
      }
      sources += swiftFiles(at: url, outside: root, seen: &seen)
    }
    func files(of target: any Target) -> [URL] {
      target.sourceModule?.sourceFiles(withSuffix: "swift").map(\.url) ?? []
    }
    let users = context.package.targets.filter {
      $0.recursiveTargetDependencies.contains { $0.id == target.id }
    }.flatMap(files)
    let stubs = files(of: target)
    let outputs = sources.enumerated().map {
      context.pluginWorkDirectoryURL.appending(path: "\($0)-\($1.lastPathComponent)")
    }
    let arguments =
      zip(sources, outputs).flatMap { ["--adapt", $0.path, $1.path] } + users.flatMap { ["--user", $0.path] }
      + stubs.flatMap { ["--stubs", $0.path] }
    return [
      .buildCommand(
        displayName: "Adapting the sources of \(target.name)",
        executable: try context.tool(named: "TouchFuzzAdapter").url,
        arguments: arguments, inputFiles: [list] + sources + users + stubs, outputFiles: outputs)
    ]
  }

  /// A plugin cannot import the adapter, and has to name its inputs before the adapter runs.
  private func swiftFiles(at url: URL, outside package: URL, seen: inout Set<URL>) -> [URL] {
    guard seen.insert(url.resolvingSymlinksInPath()).inserted, url.path != package.path else { return [] }
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: url.path) else {
      return url.pathExtension == "swift" && url.lastPathComponent != "Package.swift" ? [url] : []
    }
    return names.sorted().filter { !$0.hasPrefix(".") }.flatMap {
      swiftFiles(at: url.appending(path: $0), outside: package, seen: &seen)
    }
  }
}
