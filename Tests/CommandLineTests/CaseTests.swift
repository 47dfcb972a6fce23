import Foundation
import TestSupport
import Testing

/// A row of `Tests/Cases/INDEX.tsv`, which names a folder of sources beside it.
struct Case: CustomTestStringConvertible {
  let slug: String
  /// What the command names within the folder.
  let subject: String
  /// Each is `runs`: it is really tested; `clean`: it also exits 0; `no-error`: it may be untested, but gets no
  /// error; `quiet`: it gets no finding; a check's id: it gets such a finding; or an id with `!` after it: that
  /// finding is an error.
  let expectations: [String]

  static let all: [Case] = rows(of: "Tests/Cases/INDEX.tsv").map {
    Case(slug: $0[0], subject: $0[1], expectations: $0[2].components(separatedBy: " "))
  }

  var testDescription: String { slug }
}

@Suite struct CaseTests {
  @Test func everyFolderHasARow() throws {
    let folders = try FileManager.default.contentsOfDirectory(atPath: checkout + "/Tests/Cases")
    #expect(Set(folders) == Set(Case.all.map(\.slug) + ["INDEX.tsv"]))
  }

  @Test(.slow, arguments: Case.all)
  func aCaseGivesWhatItsRowExpects(row: Case) throws {
    let scratch = try Scratch()
    try FileManager.default.copyItem(
      atPath: "\(checkout)/Tests/Cases/\(row.slug)", toPath: scratch.path + "/Sources")
    // Files that are not named are looked for in the repository.
    try scratch.shell("git init -q")
    let outcome = try scratch.run("fuzz", "Sources/" + row.subject, "--json", "--seed", "1")
    var findings = try outcome.report.subjects.flatMap(\.findings)
    for expectation in row.expectations {
      switch expectation {
      case "runs": #expect(try outcome.report.subjects.contains(where: \.tested), "\(outcome)")
      case "clean": #expect(outcome.status == 0, "\(outcome)")
      case "no-error":
        #expect(try outcome.report.subjects.count + outcome.report.skipped.count > 0, "\(outcome)")
        #expect(!findings.contains { $0.severity == "error" }, "\(outcome)")
      case "quiet": #expect(findings.isEmpty, "\(outcome)")
      default:
        let match = findings.firstIndex {
          $0.check == expectation || $0.check + "!" == expectation && $0.severity == "error"
        }
        // An expectation that is given twice needs two findings.
        findings.remove(at: try #require(match, "no \(expectation) in \(outcome)"))
      }
    }
  }
}
