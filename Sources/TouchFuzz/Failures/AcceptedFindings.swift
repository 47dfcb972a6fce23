import Foundation
import TouchTraces

/// A finding that someone has judged to be no fault. It is known by no line, so that it survives edits.
package struct AcceptedFinding: Decodable, Hashable, Sendable {
  /// Nil stands for whichever subject a test runs.
  package var subject: String?
  package var check: String
  package var function: String
  package var reason: String

  package init(subject: String?, check: String, function: String, reason: String) {
    (self.subject, self.check, self.function, self.reason) = (subject, check, function, reason)
  }

  package func matches(_ finding: Finding) -> Bool {
    finding.check == check && finding.function == function.prefix { $0 != "(" }
  }
}

/// The file of accepted findings: a header line, and then a line for each, so that it merges well.
package struct AcceptedFindings {
  package static let fileName: String = "touchfuzz-accepted.jsonl"
  private static let formatVersion: Int = 1

  package let path: String
  package private(set) var entries: [AcceptedFinding] = []

  private struct Header: Decodable {
    var touchfuzz: Int
  }

  /// Reads the nearest one in `folder` or above it, within the repository. If there is none, it is new.
  package init(near folder: String) throws(TraceError) {
    var url = URL(fileURLWithPath: folder).standardized
    func has(_ name: String) -> Bool { FileManager.default.fileExists(atPath: url.path + "/" + name) }
    while !has(Self.fileName), !has(".git"), url.path != "/" { url.deleteLastPathComponent() }
    guard has(Self.fileName) else {
      path = Self.fileName
      return
    }
    path =
      url.path == FileManager.default.currentDirectoryPath ? Self.fileName : url.path + "/" + Self.fileName
    let lines = try LineReader(file: path)
    guard let first = try lines.next() else { return }
    let version = try lines.decode(Header.self, from: first).touchfuzz
    guard version <= Self.formatVersion else {
      throw lines.error("the file is in format \(version); upgrade TouchFuzz")
    }
    while let line = try lines.next() { entries.append(try lines.decode(AcceptedFinding.self, from: line)) }
  }

  /// Adds it, or gives it a new reason, and writes the file.
  package mutating func add(_ new: AcceptedFinding) throws(FileError) {
    entries.removeAll { ($0.subject, $0.check, $0.function) == (new.subject, new.check, new.function) }
    entries.append(new)
    let lines = entries.map {
      JSON.fields([
        "subject": .optional($0.subject), "check": .string($0.check), "function": .string($0.function),
        "reason": .string($0.reason),
      ]).text
    }
    let header = JSON.fields(["touchfuzz": .integer(Self.formatVersion)]).text
    try writeWhole(([header] + lines.sorted()).joined(separator: "\n") + "\n", to: path)
  }
}

extension SubjectReport {
  /// Sets aside the failures that were accepted. With `notesAbsent`, it says which of those no longer occur.
  package mutating func apply(_ acceptances: [AcceptedFinding], notesAbsent: Bool) {
    for acceptance in acceptances where (acceptance.subject ?? name) == name {
      if let index = failures.firstIndex(where: { acceptance.matches($0.finding) }) {
        accepted.append((failures.remove(at: index), acceptance))
      } else if notesAbsent, stop == .finished, checks.contains(acceptance.check),
        !accepted.contains(where: { acceptance.matches($0.failure.finding) })
      {
        notes.append(
          "the accepted \(acceptance.check) in \(acceptance.function) has gone; take it out of \(AcceptedFindings.fileName)"
        )
      }
    }
  }
}
