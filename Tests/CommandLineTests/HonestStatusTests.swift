import Foundation
import TestSupport
import Testing

/// A command line that must neither pass what it did not test nor lose anything.
struct CommandCase: CustomTestStringConvertible {
  let testDescription: String
  let command: String
  let status: Int32
  /// What its standard output or its standard error has to hold.
  let phrases: [String]

  init(_ name: String, _ command: String, status: Int32 = 2, says phrases: String...) {
    testDescription = name
    self.command = command
    self.status = status
    self.phrases = phrases
  }
}

private let neverFinishes: String = recognizer("", named: "Stuck", onLift: "state")
private let initializer: String = "override init(target: Any?, action: Selector?)"

/// Every command finds these in its folder.
private let files: [String: String] = [
  "Good.swift": recognizer("", named: "Good"),
  "Other.swift": recognizer("", named: "Other"),
  "Stuck.swift": neverFinishes,
  "Crash.swift": recognizer("var counts: [Int] = []\n\(began) { counts[0] += 1 }", named: "Crash"),
  "Off.swift": recognizer("\(initializer) { super.init(target: target, action: action); isEnabled = false }"),
  "Deaf.swift": recognizer("", named: "Deaf", onLift: ".failed"),
  "whole/Good.swift": recognizer("", named: "Good"),
  "whole/Other.swift": recognizer("", named: "Other"),
  "broken/Good.swift": recognizer("", named: "Good"),
  "broken/Other.swift": recognizer(
    "let engine = Missing()\n\(began) { if engine.go() { state = .began } }", named: "Other"),

  "gap/Other.swift": recognizer(
    "let engine = Missing()\n\(began) { if numberOfTouches == 1 { engine.go(self) } else { state = .failed } }",
    named: "Other"),
  "mended/Other.swift": recognizer("\(began) { if numberOfTouches > 1 { state = .failed } }", named: "Other"),
  "conflict/Stuck.swift": "<<<<<<< HEAD\n\(neverFinishes)=======\n>>>>>>> topic\n",
  "hidden/Debug.swift": "#if DEBUG\n\(recognizer("", named: "OnlyInDebug"))#endif\n",
  "hidden/Sub.swift": recognizer("", named: "Derived").replacing(
    "UIGestureRecognizer", with: "LibraryRecognizer"),
  "hidden/SwiftUI.swift": "#if canImport(SwiftUI)\n\(recognizer("", named: "BesideSwiftUI"))#endif\n",
  "Traps.swift": setup(naming: "[\"a\"].dropFirst().first!"),
  "Exits.swift": setup(naming: "{ () -> String in exit(0) }()"),
  "Spins.swift": setup(naming: "{ () -> String in while true { _ = Date() } }()"),
  "tap.csv": "t,x,y,phase\n0,50,60,began\n0.05,50,60,ended\n",
]

/// A setup file whose second line works out the subject's name.
private func setup(naming expression: String) -> String {
  "import TouchFuzzUIKit\nlet name: String = \(expression)\nlet subject = Subject(name) { $0.add(Good()) }\n"
}

private let fuzz: String = "$touchfuzz fuzz --jobs 1 --runs 100"
private let record: String = "$touchfuzz record --baseline base --gestures tap --jobs 1"
/// Leaves a failure file in `finding.jsonl`.
private let find: String = "\(fuzz) Stuck.swift --only stuck; cp .touchfuzz/failures/*/*.jsonl finding.jsonl"

private let untested: [CommandCase] = [
  CommandCase("no touch", "\(fuzz) Off.swift", says: "no touch was ever delivered"),
  CommandCase(
    "no touch, in JUnit", "\(fuzz) Off.swift --junit j.xml; cat j.xml", status: 0, says: "<skipped"),
  CommandCase("no recognition", "\(fuzz) Deaf.swift", says: "nothing was ever recognized"),
  CommandCase("every run crashes", "\(fuzz) Crash.swift --only stuck", says: "crashed or hung in every run"),
  CommandCase("an idle check", "\(fuzz) Good.swift --only starvation", says: "starvation needs a scene"),
  CommandCase("one is skipped, under the floor", "\(fuzz) broken", says: "only 33% of the touch code"),
  CommandCase("one is skipped", "\(fuzz) broken --min-reached 30", status: 0, says: "1 of 2 tested"),
  CommandCase("one is skipped, strictly", "\(fuzz) broken --min-reached 30 --strict", says: "1 of 2 tested"),
  CommandCase("conflict markers", "\(fuzz) Good.swift conflict", says: "conflict/Stuck.swift:"),
  CommandCase(
    "an unreadable folder",
    // The superuser reads any folder, unless it gives up the right to.
    """
    chmod 000 hidden; trap 'chmod 755 hidden' EXIT; rm -r broken conflict gap mended whole [C-E]*.swift [O-T]*.swift
    $([ $UID = 0 ] && echo setpriv --bounding-set -dac_override,-dac_read_search) \(fuzz) .
    """, says: "hidden"),
  CommandCase(
    "classes that are not compiled", "\(fuzz) Good.swift hidden", status: 0, says: "OnlyInDebug", "Derived",
    "BesideSwiftUI"),
  CommandCase(
    "damaged receipts",
    "\(fuzz) Good.swift --shard 1/2; truncate -s 0 .touchfuzz/shards/*; \(fuzz) Good.swift",
    says: "receipt is damaged"),
  CommandCase(
    "an old side that is unbuilt", "$touchfuzz diff broken whole --runs 100", says: "in the old version"),
  CommandCase(
    "an old side whose runs are spoilt", "$touchfuzz diff gap mended --runs 100",
    says: "a gap in the old version"),
  CommandCase(
    "a crash is no rejection", "$touchfuzz replay tap.csv Crash.swift --skip crash --expect rejected",
    status: 1, says: "the subject crashed: Crash.swift:4"),
  CommandCase(
    "ignored options", "\(record) Good.swift; $touchfuzz diff base Good.swift --gestures pinch --runs 9",
    says: "--runs, --gestures would be ignored"),
  CommandCase(
    "an interrupt, in JUnit",
    """
    set -m
    $touchfuzz fuzz Stuck.swift Other.swift --jobs 1 --time 600 --junit j.xml &
    until ls .touchfuzz/*/*/*.jsonl >/dev/null 2>&1 || ! kill -0 $!; do sleep 0.05; done
    kill -INT $!; wait $!; status=$?
    echo "suites that skip: $(grep -c '<testsuite .*skipped="[1-9]' j.xml)"; exit $status
    """, status: 130, says: "suites that skip: 2"),
]

private let losses: [CommandCase] = [
  CommandCase(
    "a report over a source", "\(fuzz) --html Good.swift Other.swift; echo $?; head -1 Good.swift", status: 0,
    says: "2\nimport UIKit", "would write over Good.swift"),
  CommandCase(
    "a failure that cannot be saved", "mkdir out; touch out/failures; \(fuzz) Stuck.swift --out out",
    status: 1,
    says: "error: stuck", "(seed 1)", "out/failures"),
  CommandCase(
    "recording past a skipped class", "\(record) whole; \(record) broken; grep ^subject base/behavior.txt",
    status: 0, says: "subject Good\nsubject Other"),
  CommandCase(
    "a damaged baseline",
    "\(record) Good.swift; sed -i 's/^trace 1:/trace \(Int.min):/' base/behavior.txt; $touchfuzz diff base Good.swift",
    says: "base/behavior.txt:"),
  CommandCase(
    "keys that people added",
    """
    \(find); $touchfuzz accept finding.jsonl --reason first
    sed -i '2s/}$/, "ticket": "APP-12"}/' touchfuzz-accepted.jsonl
    $touchfuzz accept finding.jsonl --reason second; cat touchfuzz-accepted.jsonl
    """, status: 0, says: "APP-12", "\"second\""),
  CommandCase(
    "accepting side by side",
    """
    \(find); for n in $(seq 40); do sed "s/touchesEnded/f$n/" finding.jsonl >f-$n.jsonl; done
    ls f-*.jsonl | xargs -P8 -n1 $touchfuzz accept --reason r; echo "kept $(grep -c function touchfuzz-accepted.jsonl)"
    """, status: 0, says: "kept 40"),
  CommandCase(
    "a setup that traps", "\(fuzz) Good.swift --setup Traps.swift", says: "Traps.swift:2: Fatal error"),
  CommandCase("a setup that exits", "\(fuzz) Good.swift --setup Exits.swift", says: "calls exit(0)"),
  CommandCase("a setup that spins", "\(fuzz) Good.swift --setup Spins.swift", says: "it does not return"),
  CommandCase(
    "a million events",
    """
    awk 'BEGIN { print "t,x,y"; for (n = 0; n < 999999; n++) printf "%.3f,%d,%d\\n", n * 0.008, 100 + n % 7, 300 }' >long.csv
    $touchfuzz replay long.csv Good.swift
    """, status: 0, says: "1 of 1 tested"),
]

@Suite(.slow) struct HonestStatusTests {
  @Test(arguments: untested + losses)
  func aCommandSaysWhatHappened(row: CommandCase) throws {
    let scratch = try Scratch()
    for (name, text) in files { try scratch.write(name, text) }
    let outcome = try scratch.shell(row.command)
    #expect(outcome.status == row.status, "\(outcome)")
    for phrase in row.phrases { #expect((outcome.output + outcome.errors).contains(phrase), "\(outcome)") }
  }
}

@Suite struct SetupDeathTests {
  @Test func aTrapInAGlobalOfTheSetupFileIsNamed() throws {
    let scratch = try Scratch()
    try scratch.write(
      "Setup.swift",
      """
      import TouchFuzzUIKit
      let name = ["a"].dropFirst().first!
      let probe = Subject(name) { $0.add(Probe()) }
      """)
    let outcome = try scratch.fuzz(source: recognizer(""), "--setup", "Setup.swift")
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("Setup.swift:2: Fatal error"))
  }
}
