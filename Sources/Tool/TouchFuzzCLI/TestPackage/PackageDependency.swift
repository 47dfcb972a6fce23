import Foundation
import HostSystem
import SourceAdapter
import SubjectBuilder

/// How a test package's manifest names TouchFuzz.
struct PackageDependency {
  let declaration: String
  /// What its products are looked up by.
  let identity: String

  /// Whether the tests link the installed build. Otherwise they build TouchFuzz from its source.
  private(set) var isInstalled = false

  /// A link to this program, which git ignores. It serves where that is not on the PATH.
  static let link: String = ".touchfuzz-program"

  /// What the manifest needs before its package.
  var preamble: String {
    guard isInstalled else { return "" }
    return """

      // The tests link the TouchFuzz that is installed: the one on the PATH, or else the one that wrote this file.
      let programs = (Context.environment["PATH"] ?? "").split(separator: ":").map { "\\($0)/touchfuzz" }
      let homes = (programs + [Context.packageDirectory + "/\(Self.link)"]).map {
        URL(fileURLWithPath: $0).resolvingSymlinksInPath().deletingLastPathComponent().path
      }
      guard let home = homes.first(where: { FileManager.default.fileExists(atPath: $0 + "/built/Package.swift") }) else {
        fatalError("No installed touchfuzz is on the PATH. TouchFuzz's Scripts/install makes one.")
      }
      // The last flag hands the path on to the module that SwiftPM generates to list XCTest's tests.
      let modules: [SwiftSetting] = [.unsafeFlags(["-I", home + "/Modules", "-Xfrontend", "-serialize-debugging-options"])]

      """
  }

  /// `source` is a folder or a git URL. With nil, it is the build or the source that came with this program.
  init(_ source: String?) throws {
    if source == nil, Installation.hasBuiltPackage {
      identity = "TouchFuzz"
      declaration = #".package(name: "TouchFuzz", path: home + "/built")"#
      isInstalled = true
      return
    }
    guard let source, source.contains("://") || source.contains(/^[^\/]+@[^\/]+:/) else {
      guard let folder = source ?? Installation.packageFolder else {
        throw CommandError("say where the tests should take TouchFuzz from, with --package PATH-OR-URL")
      }
      guard FileManager.default.fileExists(atPath: folder + "/Package.swift") else {
        // A bare repository has no files to look at.
        guard FileManager.default.fileExists(atPath: folder + "/HEAD") else {
          throw CommandError(
            "\(folder) has no Package.swift; --package takes a checkout of TouchFuzz, or a git URL")
        }
        self = try PackageDependency("file://" + URL(fileURLWithPath: folder).standardized.path)
        return
      }
      identity = "TouchFuzz"
      declaration = ".package(name: \"TouchFuzz\", path: \(TestPackage.pathFromInside(to: folder).asLiteral))"
      return
    }
    guard let result = try Programs.run("git", ["ls-remote", "--symref", "--", source]) else {
      throw CommandError("git is not on the PATH, and it is needed to look at \(source)")
    }
    guard result.status == 0 else {
      throw CommandError(
        "git cannot read \(source): \(result.output.trimmingCharacters(in: .whitespacesAndNewlines))")
    }
    let versions = result.output.matches(of: /refs\/tags\/v?(\d+)\.(\d+)\.(\d+)$/.anchorsMatchLineEndings())
      .map {
        [$0.1, $0.2, $0.3].map { Int($0) ?? 0 }
      }
    let requirement: String
    if let newest = versions.max(by: { $0.lexicographicallyPrecedes($1) }) {
      requirement = "from: \"\(newest.map(String.init).joined(separator: "."))\""
    } else if let branch = result.output.firstMatch(of: /ref: refs\/heads\/(\S+)\s+HEAD/)?.1 {
      requirement = "branch: \(String(branch).asLiteral)"
    } else {
      throw CommandError("\(source) has no version tag and no default branch")
    }
    let name = source.split { $0 == "/" || $0 == ":" }.last { $0 != ".git" } ?? ""
    identity = String(name.hasSuffix(".git") ? name.dropLast(4) : name)
    declaration = ".package(url: \(source.asLiteral), \(requirement))"
  }
}
