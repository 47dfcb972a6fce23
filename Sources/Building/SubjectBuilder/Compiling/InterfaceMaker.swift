import Foundation
import HostSystem
import SourceAdapter

/// Makes modules importable from their source, and keeps them for as long as that does not change.
struct InterfaceMaker {
  /// The folder of each module by its name.
  let sources: [String: String]
  let folder: String
  let compiler: Compiler
  private(set) var made: Set<String> = []
  private(set) var hasRemadeOne = false

  mutating func makeModules(importedBy texts: [String]) throws {
    for (name, source) in sources.sorted(by: { $0.key < $1.key })
    where texts.contains(where: { $0.contains("import \(name)\n") }) && made.insert(name).inserted {
      try make(name, from: source)
    }
  }

  private mutating func make(_ name: String, from source: String) throws {
    let files = try swiftFiles(at: [source])
    guard !files.isEmpty else { return try makeCModule(name, from: source) }
    try makeModules(importedBy: files.map { try SourceFile.text(atPath: $0) })
    func date(_ path: String) -> Date {
      (try? FileManager.default.attributesOfItem(atPath: path))?[.modificationDate] as? Date ?? .distantPast
    }
    let built = date("\(folder)/\(name).swiftmodule")
    guard hasRemadeOne || files.contains(where: { date($0) >= built }) else { return }
    hasRemadeOne = true
    try makeFolder(folder)
    do {
      try compiler.makeInterface(of: name, from: files)
    } catch let errors as CompileErrors {
      throw BuildFailure("the module \(name) cannot be read:\n\(errors.output)")
    }
  }

  private func makeCModule(_ name: String, from source: String) throws {
    let headers = try FileManager.default.subpathsOfDirectory(atPath: source).filter { $0.hasSuffix(".h") }
    let map =
      "module \(name) { \(headers.map { "header \((source + "/" + $0).asLiteral) " }.joined())export * }\n"
    try writeIfChanged(map, to: "\(folder)/\(name)/module.modulemap")
  }
}
