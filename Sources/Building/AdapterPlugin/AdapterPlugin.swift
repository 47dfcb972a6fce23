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
    let work = context.pluginWorkDirectoryURL
    let listed = try sources(in: list, root: context.package.directoryURL)
    let sources = listed.filter { $0.pathExtension == "swift" }
    let nibs = listed.filter { $0.pathExtension != "swift" }
    let outputs = sources.enumerated().map { work.appending(path: "\($0)-\($1.lastPathComponent)") }
    let support = work.appending(path: "TouchFuzzSupport.swift")
    let stubs = swiftFiles(of: target)
    let clients = context.package.targets
      .filter { $0.recursiveTargetDependencies.contains { $0.id == target.id } }.flatMap(swiftFiles)

    var arguments = ["--support", support.path]
    arguments += zip(sources, outputs).flatMap { ["--adapt", $0.path, $1.path] }
    arguments += nibs.flatMap { ["--nib", $0.path] }
    arguments += stubs.flatMap { ["--stubs", $0.path] } + clients.flatMap { ["--client", $0.path] }
    arguments += target.recursiveTargetDependencies.flatMap { ["--module", $0.name, $0.directoryURL.path] }
    return [
      .buildCommand(
        displayName: "Adapting the sources of \(target.name)",
        executable: try context.tool(named: "TouchFuzzAdapter").url, arguments: arguments,
        inputFiles: [list] + listed + clients + stubs
          + target.recursiveTargetDependencies.flatMap(swiftFiles),
        outputFiles: outputs + [support])
    ]
  }

  private func sources(in list: URL, root: URL) throws -> [URL] {
    var sources: [URL] = []
    var seen: Set<URL> = []
    let text = try NSString(contentsOfFile: list.path, usedEncoding: nil) as String
    for (index, line) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      .enumerated()
    {
      let path = line.trimmingCharacters(in: .whitespaces)
      guard !path.isEmpty, !path.hasPrefix("#") else { continue }
      let url = (path.hasPrefix("/") ? URL(fileURLWithPath: path) : root.appending(path: path)).standardized
      guard FileManager.default.fileExists(atPath: url.path) else {
        throw Problem(description: "\(list.path):\(index + 1): \(url.path) does not exist")
      }
      sources += sourceFiles(at: url, outside: root, seen: &seen)
    }
    return sources
  }

  private func swiftFiles(of target: any Target) -> [URL] {
    target.sourceModule?.sourceFiles(withSuffix: "swift").map(\.url) ?? []
  }

  /// A plugin cannot import the adapter, and has to name its inputs before the adapter runs.
  private func sourceFiles(at url: URL, outside package: URL, seen: inout Set<URL>) -> [URL] {
    guard seen.insert(url.resolvingSymlinksInPath()).inserted, url.path != package.path else { return [] }
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: url.path) else {
      let isSource = ["swift", "xib", "storyboard"].contains(url.pathExtension)
      return isSource && url.lastPathComponent != "Package.swift" ? [url] : []
    }
    return names.sorted().filter { !$0.hasPrefix(".") }.flatMap {
      sourceFiles(at: url.appending(path: $0), outside: package, seen: &seen)
    }
  }
}
