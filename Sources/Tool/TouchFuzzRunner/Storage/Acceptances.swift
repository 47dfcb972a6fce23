import Foundation
import HostSystem
import TouchChecks
import TouchTraces
import TouchTranscripts

/// A finding that someone has judged to be no fault. It is known by no line, so that it survives edits.
package struct Acceptance: Codable, Hashable, Sendable {
  /// Nil stands for whichever subject a test runs.
  package var subject: String?
  package var check: CheckID
  package var function: String
  /// Without a type or a trap, as the first release wrote it, it covers any.
  package var type: String?
  package var trap: String?
  /// A warning covers no error. Without a severity, as the first two releases wrote it, it covers both.
  package var severity: Severity?
  package var reason: String

  package init(
    subject: String?, check: CheckID, function: String, type: String?, trap: String?, severity: Severity?,
    reason: String
  ) {
    self.subject = subject
    self.check = check
    self.function = function
    self.type = type
    self.trap = trap
    self.severity = severity
    self.reason = reason
  }

  package func concerns(_ subject: SubjectID) -> Bool {
    self.subject ?? subject.description == subject.description
  }

  package func matches(_ finding: Finding) -> Bool {
    let culprit = finding.culprit
    return finding.check == check && culprit.function == function.prefix { $0 != "(" }
      && (type == nil || type == culprit.type) && (trap == nil || trap == culprit.trap)
      && finding.ownSeverity <= severity ?? .error
  }

  fileprivate func isOfSameFinding(as other: Acceptance) -> Bool {
    var same = other
    same.reason = reason
    // An error covers all that a line with no severity does.
    if (same.severity ?? .error) == (severity ?? .error) { same.severity = severity }
    return same == self
  }
}

/// The file of accepted findings: a header line, and then a line for each, so that it merges well.
package struct AcceptanceFile {
  package static let name: String = "touchfuzz-accepted.jsonl"
  private static let formatVersion: Int = 1

  private struct Header: Codable {
    var touchfuzz: Int
  }

  package let path: String

  /// The nearest one in the current folder or above it, within the repository. If there is none, it is new.
  package init() {
    let here = URL(filePath: FileManager.default.currentDirectoryPath)
    var folder = here
    func has(_ name: String) -> Bool { fileExists(folder.appending(path: name).path) }
    while !has(Self.name), !has(".git"), folder.path != "/" { folder.deleteLastPathComponent() }
    path = has(Self.name) && folder.path != here.path ? folder.appending(path: Self.name).path : Self.name
  }

  package var acceptances: [Acceptance] {
    get throws(TraceError) { try read().entries.map(\.acceptance) }
  }

  /// Adds them, or gives them new reasons. Every other line stays as it is, with any keys that people added.
  package func add(_ new: [Acceptance]) throws {
    // The folder is locked, since writing replaces the file. Closing it ends the lock.
    let folder = open(path.folder.isEmpty ? "." : path.folder, O_RDONLY | O_CLOEXEC)
    defer { close(folder) }
    flock(folder, LOCK_EX)

    let (header, entries) = try read()
    var lines = entries.map(\.line)
    for acceptance in new {
      if let index = entries.firstIndex(where: { $0.acceptance.isOfSameFinding(as: acceptance) }) {
        lines[index] = try Self.line(lines[index], withReason: acceptance.reason)
      } else if !lines.contains(acceptance.jsonLine) {
        lines.append(acceptance.jsonLine)
      }
    }
    try writeWhole(
      (header ?? Header(touchfuzz: Self.formatVersion).jsonLine) + lines.sorted().joined(), to: path)
  }

  private static func line(_ line: String, withReason reason: String) throws -> String {
    var fields = try JSONSerialization.jsonObject(with: Data(line.utf8)) as? [String: Any] ?? [:]
    fields["reason"] = reason
    let data = try JSONSerialization.data(
      withJSONObject: fields, options: [.sortedKeys, .withoutEscapingSlashes])
    return String(decoding: data, as: UTF8.self) + "\n"
  }

  /// Each line has its line break.
  private func read() throws(TraceError) -> (
    header: String?, entries: [(line: String, acceptance: Acceptance)]
  ) {
    guard fileExists(path) else { return (nil, []) }
    let lines = try LineReader(file: path)
    guard let header = try lines.next() else { return (nil, []) }
    let version = try lines.decode(Header.self, from: header).touchfuzz
    guard version <= Self.formatVersion else {
      throw lines.error("the file is in format \(version); upgrade TouchFuzz")
    }
    var entries: [(line: String, acceptance: Acceptance)] = []
    while let line = try lines.next() {
      entries.append((line + "\n", try lines.decode(Acceptance.self, from: line)))
    }
    return (header + "\n", entries)
  }
}
