import Foundation

/// One subject's folder of failure files. They are named by content, so folders merge by copying.
package struct FailureStore {
  private let subject: String
  private let directory: String

  private static let digitsInName: Int = 8

  package init(out: String, subject: String) {
    self.subject = subject
    directory = (out.hasSuffix("/") ? out : out + "/") + "failures/" + subject.asFileName
  }

  /// In order of name.
  package var files: [String] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: directory)) ?? []
    return names.filter { $0.hasSuffix(".jsonl") && !$0.hasPrefix(".") }.sorted().map { directory + "/" + $0 }
  }

  /// Returns the file's path.
  package func save(_ failure: Failure) throws(FileError) -> String {
    let text = failure.jsonLines(subject: subject)
    let digest = ContentDigest(text).hex.prefix(Self.digitsInName)
    let path = "\(directory)/\(failure.finding.check.asFileName)-\(digest).jsonl"
    try writeWhole(text, to: path)
    return path
  }

  /// Whether a file is as `save` wrote it, which its name shows.
  package static func wrote(_ file: String) -> Bool {
    (try? String(contentsOfFile: file, encoding: .utf8)).map {
      file.hasSuffix("-\(ContentDigest($0).hex.prefix(digitsInName)).jsonl")
    } ?? false
  }

  /// With its picture. A file that someone else wrote or edited stays.
  package func remove(_ file: String) {
    guard Self.wrote(file) else { return }
    unlink(file)
    unlink(file.dropLast("jsonl".count) + "svg")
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
