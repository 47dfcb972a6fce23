import TestSupport
import Testing

@Suite struct ReferenceTests {
  @Test func everyReferenceRecognizerIsRecognizedAndPassesEveryCheckToTheLetter() throws {
    let outcome = try Scratch().run(
      "fuzz", checkout + "/Sources/GestureRecognizers", "--json", "--strict", "--seed", "1", "--runs", "5000")
    let report = try outcome.report
    #expect(outcome.status == 0 && report.subjects.count >= 4 && report.skipped.isEmpty, "\(outcome.output)")
    for subject in report.subjects { #expect(subject.recognized > 20, "\(subject.name)") }
  }

  @Test(arguments: [
    ("NaiveDirection", ["error crash", "error cancel-ignored"]),
    ("NaiveTickle", ["error stuck", "error cancel-ignored"]),
    ("NaiveCircle", ["warning stuck", "warning cancel-ignored"]),
  ])
  func aNaiveTwinsFaultsAreFound(name: String, faults: [String]) throws {
    let outcome = try Scratch().run(
      "fuzz", "\(checkout)/Examples/NaiveTwins/\(name).swift", "--json", "--seed", "1", "--runs", "2000")
    #expect(Set(try outcome.findings.map { "\($0.severity) \($0.check)" }).isSuperset(of: faults))
  }
}
