import Foundation
import TestSupport
import Testing
import TouchChecks

/// A correct recognizer and a twin with one fault.
struct Specimen: CustomTestStringConvertible {
  let slug: String
  let check: String
  let severity: String
  let fewestEvents: Int
  let needsGuidance: Bool

  static let all: [Specimen] = rows(of: "Tests/Specimens/INDEX.tsv").map {
    Specimen(
      slug: $0[0], check: $0[2], severity: $0[3], fewestEvents: Int($0[5]) ?? 0,
      needsGuidance: $0[6] == "guided")
  }

  static func named(_ slug: String) -> Specimen { all.filter { $0.slug == slug }[0] }

  var testDescription: String { slug }
  var correct: String { "\(checkout)/Tests/Specimens/\(slug)/correct.swift" }
  var faulty: String { "\(checkout)/Tests/Specimens/\(slug)/faulty.swift" }
}

@Suite struct SpecimenTests {
  static let covered: [Specimen] = Specimen.all.filter { specimen in
    !specimen.needsGuidance && Check.builtIn.contains { $0.id == specimen.check }
  }

  @Test func theIndexIsThere() { #expect(Self.covered.count == 13) }

  @Test(arguments: covered)
  func theFaultIsFoundShrunkAndReplayed(specimen: Specimen) throws {
    let scratch = try Scratch()
    let outcome = try scratch.run("fuzz", specimen.faulty, "--json", "--seed", "1", "--runs", "1000")
    let finding = try #require(try outcome.findings.first { $0.check == specimen.check })
    #expect(finding.severity == specimen.severity)
    #expect(finding.events <= specimen.fewestEvents + 3)
    #expect(outcome.status == (finding.severity == "error" ? 1 : 0))

    let replay = try scratch.shell(try #require(finding.replay) + " --json")
    #expect(try replay.findings.contains { $0.check == finding.check && $0.location == finding.location })
    #expect(
      try scratch.run("replay", try #require(finding.trace), specimen.correct, "--json").findings.isEmpty)
  }

  @Test(arguments: covered)
  func theCorrectTwinIsRecognizedAndGetsNoError(specimen: Specimen) throws {
    let outcome = try Scratch().run("fuzz", specimen.correct, "--json", "--seed", "2", "--runs", "1000")
    #expect(outcome.status == 0)
    #expect(try outcome.report.subjects[0].recognized > 0)
  }
}
