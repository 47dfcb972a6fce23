import Foundation
import HostSystem
import TouchChecks
import TouchTraces
import TouchTranscripts

/// The findings of the last search that saved to a folder, for `accept --all`.
package struct LastRun {
  private struct Contents: Codable {
    var touchfuzz: Int = 1
    /// With no reasons yet.
    var findings: [Acceptance]
  }

  private let out: String
  private var path: String { out + "/last-run.json" }

  package init(out: String) { self.out = out }

  package func write(_ findings: [(subject: SubjectID, finding: Finding)]) throws(FileError) {
    // A pass needs no folder.
    guard !findings.isEmpty || fileExists(out) else { return }
    let entries = findings.map { subject, finding in
      Acceptance(
        subject: subject.description, check: finding.check, function: finding.culprit.function,
        type: finding.culprit.type, trap: finding.culprit.trap, severity: finding.ownSeverity, reason: "")
    }
    try makeOutputFolder(out)
    try writeWhole(Contents(findings: entries).jsonLine, to: path)
  }

  /// Nil if no search has saved here.
  package func acceptances(because reason: String) throws(TraceError) -> [Acceptance]? {
    guard fileExists(path) else { return nil }
    let lines = try LineReader(file: path)
    return try lines.decode(Contents.self, from: try lines.next() ?? "").findings.map { finding in
      var acceptance = finding
      acceptance.reason = reason
      return acceptance
    }
  }
}
