import Foundation
import HostSystem
import TouchTraces

/// A folder of failures, scenarios or receipts. Its files are named by content, so folders merge by copying.
struct ContentFolder {
  let path: String
  private let out: String

  private static let digitsInName: Int = 8

  private struct Version: Decodable {
    var touchfuzz: Int
  }

  init(out: String, _ names: String...) {
    self.out = out
    path = (out.hasSuffix("/") ? out : out + "/") + names.map(\.asFileName).joined(separator: "/")
  }

  /// In order of name.
  var files: [String] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
    return names.filter { $0.hasSuffix(".jsonl") && !$0.hasPrefix(".") }.sorted().map { path + "/" + $0 }
  }

  /// What `read` makes of each file, and what is wrong with those that it cannot read.
  func read<Value>(_ read: (String) throws(TraceError) -> Value) -> (
    values: [(file: String, value: Value)], damage: [TraceError]
  ) {
    var values = [(file: String, value: Value)]()
    var damage = [TraceError]()
    for file in files {
      do {
        values.append((file, try read(file)))
      } catch {
        // Another run that shares the folder may just have replaced it.
        if fileExists(file) { damage.append(error) }
      }
    }
    return (values, damage)
  }

  /// The first line of each file, unless the file is in a format after `version`.
  func headers<Header: Decodable>(_ type: Header.Type, version: Int) -> (
    values: [(file: String, value: Header)], damage: [TraceError]
  ) {
    read { file throws(TraceError) in
      let lines = try LineReader(file: file)
      guard let first = try lines.next() else {
        throw TraceError(file: file, line: 1, cause: "the file is empty")
      }
      let found = try lines.decode(Version.self, from: first).touchfuzz
      guard found <= version else { throw lines.error("the file is in format \(found); upgrade TouchFuzz") }
      return try lines.decode(type, from: first)
    }
  }

  /// Returns the file's path.
  func save(_ text: String, as name: String) throws(FileError) -> String {
    let file = path + "/" + name.asFileName + Self.ending(for: text)
    try makeOutputFolder(out)
    try writeWhole(text, to: file)
    return file
  }

  /// Whether a file is as `save` wrote it, which its name shows.
  static func wrote(_ file: String) -> Bool {
    (try? String(contentsOfFile: file, encoding: .utf8)).map { file.hasSuffix(ending(for: $0)) } ?? false
  }

  /// With its picture. A file that someone else wrote or edited stays.
  func remove(_ file: String) {
    guard Self.wrote(file) else { return }
    removeFile(file)
    removeFile(file.dropLast("jsonl".count) + "svg")
  }

  private static func ending(for text: String) -> String {
    "-\(ContentDigest(text).hex.prefix(digitsInName)).jsonl"
  }
}

extension String {
  /// Bytes. Most file systems allow 255, and a digest may be added.
  private static let longestFileName: Int = 120

  /// Safe as one component of a path, and different for different text.
  package var asFileName: String {
    let safe = String(map { $0.isLetter || $0.isNumber || "-_.".contains($0) ? $0 : "_" })
    guard safe != self || hasPrefix(".") || isEmpty || utf8.count > Self.longestFileName else { return self }
    return safe.trimmingCharacters(in: ["_", "."]).prefix(Self.longestFileName / 4) + "-"
      + ContentDigest(self).hex.prefix(6)
  }
}
