import TestSupport
import Testing

/// Files as a release wrote them. Every later release has to open them, so they are never regenerated. The same
/// holds for the baseline in `Examples/Tests`.
@Suite struct StoredFileTests {
  let folder: String = checkout + "/Tests/Stored/format-1"

  @Test func failuresStillShowTheirFaults() throws {
    let scratch = try Scratch()
    try scratch.shell("cp -R \"$folder/out\" .touchfuzz", environment: ["folder": folder])
    for slug in ["spread", "relay-drag"] {
      let specimen = Specimen.named(slug)
      let subject = try scratch.run("fuzz", specimen.faulty, "--runs", "1", "--gestures", "tap", "--json")
        .report.subjects[0]
      #expect(subject.findings.contains { $0.check == specimen.check && $0.foundAfter == nil })
      #expect(!subject.notes.contains { $0.contains("damaged") })
    }
  }
}
