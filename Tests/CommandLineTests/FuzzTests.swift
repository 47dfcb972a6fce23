import TestSupport
import Testing

@Suite struct FuzzTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  /// A trap, a hang and an overflow, each in a function of its own.
  static let deadly: String = recognizer(
    """
    func three() { _ = [0][numberOfTouches] }
    func four() {
      while numberOfTouches > 0 {
        for _ in 0..<3 { _ = location(in: view) }
      }
    }
    func five() { var count = Int.max - 4; count += numberOfTouches; print(count) }
    \(began) { [3: three, 4: four, 5: five][touches.count]?() }
    """)

  @Test func eachDeathIsItsOwnFindingAndTheJobsChangeNothing() throws {
    let one = try scratch.fuzz(source: Self.deadly, "--runs", "600", "--jobs", "1")
    let findings = try one.findings
    #expect(
      findings.map { "\($0.check) \($0.function) \($0.line ?? 0)" } == [
        "crash three 3", "hang four 5", "crash five 9",
      ])
    #expect(findings[0].message == "Index out of range" && findings.allSatisfy { $0.events == 2 })
    #expect(try Scratch().fuzz(source: Self.deadly, "--runs", "600", "--jobs", "3").output == one.output)
  }

  @Test func findingsThatArePrintedEarlyAreNotPrintedAgain() throws {
    try scratch.write("Subject.swift", Self.deadly)
    let output = try scratch.run("fuzz", "Subject.swift", "--runs", "600", "--seed", "1").output
    let blocks = output.split(separator: "\n\n").map { $0.prefix { $0 != " " } }
    #expect(blocks == ["Subject.swift:3:", "Subject.swift:5:", "Subject.swift:9:", "Probe"], "\(output)")
  }

  @Test(arguments: [("fatalError()", "too-many-crashes"), ("while true {}", "too-many-hangs")])
  func aSubjectThatAlwaysDiesStopsEarlyAndSaysSo(body: String, reason: String) throws {
    let subject = try scratch.fuzz(source: recognizer("\(began) { \(body) }")).report.subjects[0]
    #expect(
      subject.stopped == reason && subject.runs <= 1000
        && subject.notes.contains { $0.contains("stopped early") })
  }

  @Test(.slow) func aSlowCallbackIsNoHang() throws {
    let slow = "\(began) { let start = clock(); while clock() - start < 40_000 {} }"
    #expect(try scratch.fuzz(source: recognizer(slow), "--runs", "5").findings.isEmpty)
  }

  @Test func savedFailuresAreReplayedFirstAndNoticedWhenMended() throws {
    let faulty = recognizer("\(began) { precondition(touches.count < 5) }")
    var first = try scratch.fuzz(source: faulty, "--runs", "500").findings
    #expect(first[0].foundAfter.map((1...500).contains) == true)
    first[0].foundAfter = nil
    #expect(scratch.list(".touchfuzz/failures/Probe").count { $0.hasSuffix(".jsonl") } == 1)
    #expect(try scratch.fuzz(source: faulty, "--runs", "1", "--gestures", "tap").findings == first)
    #expect(
      try scratch.fuzz(source: faulty, "--runs", "500", "--skip", "crash").report.subjects[0].notes.contains {
        $0.hasPrefix("it crashed or hung")
      })
    let mended = try scratch.fuzz(source: recognizer(""), "--runs", "1")
    #expect(try mended.report.subjects[0].notes.contains { $0.hasSuffix("no longer fails") })
    #expect(mended.status == 0)
  }

  @Test func aFaultThatNeedsEarlierRunsIsCalledFlaky() throws {
    // The C library's own generator goes on from run to run. Only its 800th number is this one.
    let outcome = try scratch.fuzz(
      source: recognizer("\(began) { assert(lrand48() != 629171827) }"), "--runs", "500")
    #expect(try outcome.findings.filter { $0.check == "crash" }.map(\.flaky) == [true] && outcome.status == 0)
  }

  @Test func strictMakesAWarningAnErrorAndSkipLeavesItOut() throws {
    let source = recognizer("\(began) { state = .began }")
    #expect(try scratch.fuzz(source: source, "--runs", "300").status == 0)
    #expect(try scratch.fuzz(source: source, "--runs", "300", "--strict").status == 1)
    #expect(
      try scratch.fuzz(source: source, "--runs", "300", "--strict", "--skip", "illegal-transition").status
        == 0)
    let fixed = try (0..<2).map { _ in
      try scratch.run("fuzz", "Subject.swift", "--json", "--time", "0.1", environment: ["CI": "true"]).report
        .seed
    }
    #expect(fixed[0] == fixed[1])
  }

  @Test func initAndClassPickTheSubject() throws {
    let source =
      "struct Style { let width: Int; private init() { width = 1 }; init(id: UnsafeRawPointer) { width = 2 } }\n"
      + recognizer("init(style: Style) { super.init(target: nil, action: nil) }")
      + recognizer("", named: "Other")
    let all = try scratch.fuzz(source: source, "--runs", "10").report
    #expect(
      all.subjects.map(\.name) == ["Other"]
        && all.skipped[0].reason.contains("--init 'Probe(style: <#Style#>)'"))
    #expect(try scratch.fuzz(source: source, "--class", "Probe").status == 2)
    #expect(
      try scratch.fuzz(
        source: source, "--runs", "10", "--init", "Probe(style: Style(id: UnsafeRawPointer(bitPattern: 1)!))"
      ).report
        .subjects.map(
          \.name) == ["Probe"])
    #expect(try scratch.fuzz(source: source, "--class", "Othr").errors.contains("did you mean Other?"))
  }

  @Test func aConstructorThatTrapsIsNoPass() throws {
    let outcome = try scratch.fuzz(source: recognizer("let first: Int = [Int]()[0]"))
    #expect(try outcome.status == 2 && outcome.report.skipped[0].reason.contains("died while it was built"))
  }
}
