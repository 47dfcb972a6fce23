import Foundation
import TouchFuzz

/// Builds adapted source into a library, and keeps the result for the next time.
struct Compiler {
  private let modules: String

  /// The C modules under the Swift ones. The compiler has to find them, but no interface shows their
  /// contents, so empty ones do, and no headers are needed.
  private static let privateModules: [String] = ["CGSL", "CVirtualClock"]

  // Plain -O would drop `assert`, and the message of every trap.
  private static let flags: [String] = [
    "-emit-library", "-parse-as-library", "-wmo", "-O", "-assert-config", "Debug", "-swift-version", "5",
    "-suppress-warnings", "-diagnostic-style", "llvm", "-no-color-diagnostics",
  ]

  init() throws {
    modules = Installation.modules
    guard FileManager.default.fileExists(atPath: modules + "/HeadlessUIKit.swiftmodule") else {
      throw CommandError(
        "\(modules) is missing; touchfuzz has to stay beside the modules that it was built with")
    }
  }

  /// Returns the library's path. `sources` are the texts of its files.
  func library(of sources: [String]) throws -> String {
    var digest = ContentDigest(Self.flags.joined(separator: " "), try buildStamp())
    for source in sources { digest.add(source) }
    if let library = Cache.library(for: digest.hex) { return library }

    let cache = Cache.folder
    let work = "\(cache)/work/\(getpid())"
    defer { try? FileManager.default.removeItem(atPath: work) }
    let paths = sources.indices.map { "\(work)/Source\($0).swift" }
    for (path, source) in zip(paths, sources) { try writeWhole(source, to: path) }
    try writeWhole(
      Self.privateModules.map { "module \($0) {}\n" }.joined(), to: "\(cache)/include/module.modulemap")
    let arguments =
      Self.flags + [
        "-module-name", "Subject_" + digest.hex.prefix(12), "-I", modules, "-I", cache + "/include",
        "-module-cache-path", cache + "/modules", "-o", work + "/subject.so",
      ]
    guard let result = try Platform.run("swiftc", arguments + paths) else {
      throw CommandError("swiftc is not on the PATH; touchfuzz compiles the subject with it")
    }
    guard result.status == 0 else { throw CompileErrors(result.output) }
    return try Cache.add(work + "/subject.so", key: digest.hex)
  }

  /// Changes whenever touchfuzz is built again, since a subject is compiled against its very layout.
  private func buildStamp() throws -> String {
    let attributes = try FileManager.default.attributesOfItem(atPath: Platform.executable)
    return "\(attributes[.size] ?? 0) \((attributes[.modificationDate] as? Date)?.timeIntervalSince1970 ?? 0)"
  }
}
