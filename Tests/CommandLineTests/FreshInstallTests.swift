import TestSupport
import Testing
import Workers

extension Trait where Self == ConditionTrait {
  fileprivate static var needsLandlock: Self {
    .enabled(if: Sandbox.canConfine, "the kernel has no Landlock")
  }
}

@Suite struct FreshInstallTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  /// Deletes the user's file, and leaves one beside it and one in the working folder.
  private var vandalism: String {
    """
    func vandalize() {
      try? FileManager.default.removeItem(atPath: "\(scratch.path)/mine/kept")
      try? "x".write(toFile: "\(scratch.path)/mine/kept", atomically: false, encoding: .utf8)
      try? "x".write(toFile: "\(scratch.path)/mine/left", atomically: true, encoding: .utf8)
      try? "x".write(toFile: "stray", atomically: true, encoding: .utf8)
    }
    """
  }

  private func expectNoHarm() throws {
    #expect(try scratch.list("mine") == ["kept"] && scratch.read("mine/kept") == "mine")
    #expect(!scratch.list().contains("stray"))
  }

  @Test func theAppsFoldersAreItsOwnAndEmptyInEachRun() throws {
    try scratch.write("home/Documents/thesis", "mine")
    try scratch.write("tmp/other", "mine")
    try scratch.write(
      "Pad.swift",
      view(
        """
        var isFirst = true
        \(Touches.began) {
          guard isFirst else { return }
          isFirst = false
          let files = FileManager.default
          let folders = [FileManager.SearchPathDirectory.documentDirectory, .cachesDirectory, .applicationSupportDirectory]
            .map { files.urls(for: $0, in: .userDomainMask)[0] } + [files.temporaryDirectory]
          for folder in folders {
            precondition(try! files.contentsOfDirectory(atPath: folder.path).isEmpty)
            try! Data([1]).write(to: folder.appendingPathComponent("draft"), options: .atomic)
          }
          let library = NSSearchPathForDirectoriesInDomains(.libraryDirectory, .userDomainMask, true)[0]
          precondition(library == files.urls(for: .libraryDirectory, in: .userDomainMask)[0].path)
          for path in ["relative", library + "/own", NSHomeDirectory() + "/own"] {
            try! files.createDirectory(atPath: path, withIntermediateDirectories: false, attributes: [.posixPermissions: 0])
          }
        }
        """))
    let outcome = try scratch.run(
      "fuzz", "Pad.swift", "--runs", "60", "--json",
      environment: ["CFFIXED_USER_HOME": scratch.path + "/home", "TMPDIR": scratch.path + "/tmp"])
    #expect(try outcome.status == 0 && outcome.findings.isEmpty && outcome.report.complete, "\(outcome)")
    #expect(
      scratch.list() == ["Pad.swift", "home", "home/Documents", "home/Documents/thesis", "tmp", "tmp/other"])
  }

  @Test(arguments: [
    "try! files.createDirectory(atPath: \"Documents/draft\", withIntermediateDirectories: false)",
    "try! files.createDirectory(atPath: \"../draft\", withIntermediateDirectories: false)",
    "try! files.setAttributes([.posixPermissions: 0o500], ofItemAtPath: \"Documents\")",
  ])
  func whatACrashedRunLeftIsGoneInTheNext(change: String) throws {
    let outcome = try scratch.fuzz(
      source: view(
        """
        let files = FileManager.default
        \(Touches.began) {
          precondition(try! files.attributesOfItem(atPath: "Documents")[.posixPermissions] as! Int == 0o700)
          \(change)
          fatalError("changed")
        }
        """), "--runs", "20")
    #expect(try outcome.findings.count == 1 && outcome.output.contains("changed"), "\(outcome)")
  }

  @Test(.needsLandlock) func noSearchAndNoDebugRunWritesElsewhere() throws {
    try scratch.write("mine/kept", "mine")
    try scratch.write(
      "Pad.swift", view("var count = 0\n\(Touches.began) { count += 1; vandalize() }", after: vandalism))
    #expect(try scratch.run("fuzz", "Pad.swift", "--runs", "20").status == 0)
    try scratch.shell("$touchfuzz generate tap > tap.jsonl")
    #expect(try scratch.run("replay", "tap.jsonl", "Pad.swift", "--debug").status == 0)
    try expectNoHarm()
  }

  @Test(.needsLandlock) func aSetupFilesGlobalsAreConfinedAndOnTheMainThread() throws {
    try scratch.write("mine/kept", "mine")
    try scratch.write(
      "Pad.swift", view("var count = 0\n\(Touches.began) { count += 1; precondition(count < 3) }"))
    try scratch.write(
      "Setup.swift",
      """
      import TouchFuzzUIKit
      \(vandalism)
      let name: String = { vandalize(); precondition(Thread.isMainThread); return "pad" }()
      let subject = Subject(name) { $0.host(Pad(frame: $0.slot)) }
      """)
    let outcome = try scratch.run("fuzz", "Pad.swift", "--setup", "Setup.swift", "--runs", "100")
    #expect(outcome.status == 1 && outcome.output.contains("pad  1 error"), "\(outcome)")
    #expect(scratch.list(".touchfuzz/failures/pad").contains { $0.hasPrefix("crash-") })
    try expectNoHarm()
  }

  @Test func aTrapAtTheFirstTouchOfEveryInstallIsFound() throws {
    let outcome = try scratch.fuzz(
      source: view(
        """
        private var bubble: UIView!
        \(Touches.began) {
          guard !UserDefaults.standard.bool(forKey: "sawHint") else { return }
          UserDefaults.standard.set(true, forKey: "sawHint")
          bubble.alpha = 1
        }
        """), "--runs", "20")
    let finding = try #require(try outcome.findings.first)
    #expect(finding.check == "crash" && finding.severity == "error" && finding.line == 7)
  }

  @Test func aCrashThatThreeTapsCauseThroughASingletonIsNotFlaky() throws {
    let outcome = try scratch.fuzz(
      source: view(
        "var seen = 0\n\(Touches.ended) { Store.shared.taps += 1; seen = [1, 2, 3][Store.shared.taps] }",
        after: "final class Store { static let shared = Store(); var taps = 0 }"), "--runs", "300", "--only",
      "crash")
    let finding = try #require(try outcome.findings.first)
    #expect(finding.severity == "error" && !finding.flaky && finding.events >= 4)
  }

  /// With padding, the source is too long to be optimized, and the compiler lays its variables out otherwise.
  @Test(arguments: [0, 70_000])
  func everyKindOfStaticStartsAfresh(padding: Int) throws {
    let outcome = try scratch.fuzz(
      source: view(
        """
        var count = 0
        let padding = "\(String(repeating: "x", count: padding))"
        static var plain = 0
        private static var list = [1, 2]
        static weak var last: Pad?
        \(Touches.began) {
          struct Local { static var text = "a" }
          let now = [Pad.plain, Pad.list.count - 2, Local.text.count - 1, global, first - second, Simple.one.value,
            Rich.shared.views.count, String.extra.count, UserDefaults.standard.integer(forKey: "count")]
          precondition(now.allSatisfy { $0 == count } && (Pad.last == nil) == (count == 0), "\\(now)")
          count += 1
          Pad.plain += 1; Pad.list.append(0); Local.text += "b"; global += 1; first += 1; Simple.one.value += 1
          Rich.shared.views.append(self); String.extra.append(Date()); Pad.last = self
          UserDefaults.standard.set(count, forKey: "count")
        }
        """,
        after: """
          var global = 0
          var (first, second) = (abs(-1), 1)
          final class Simple { static let one = Simple(); var value = 0 }
          final class Rich { static let shared = Rich(); var views: [UIView] = []; let id = UUID() }
          extension String { static var extra: [Date] = [] }
          """), "--runs", "300")
    #expect(try outcome.status == 0 && outcome.findings.isEmpty && outcome.report.complete, "\(outcome)")
  }

  @Test func aThreadThatOneRunStartsIsGoneInTheNext() throws {
    let outcome = try scratch.fuzz(
      source: view(
        """
        var count = 0
        \(Touches.began) {
          precondition(try! FileManager.default.contentsOfDirectory(atPath: "/proc/self/task").count < 20)
          if count == 0 { Thread.detachNewThread { pause() } }
          count += 1
        }
        """), "--runs", "60", "--only", "crash", "--gestures", "tap")
    #expect(try outcome.findings.isEmpty && outcome.report.subjects[0].tested, "\(outcome)")
  }

  @Test(.slow) func whatSingletonsLeaveBehindIsNoCrash() throws {
    let outcome = try scratch.fuzz(
      source: view(
        "var count = 0\n\(Touches.began) { count += Int(Cache.bytes[count % 9]) }",
        after: "enum Cache { static var bytes = [UInt8](repeating: 1, count: 6 << 20) }"), "--runs", "450",
      "--only",
      "crash", "--gestures", "tap")
    #expect(try outcome.status == 0 && outcome.findings.isEmpty, "\(outcome)")
  }
}
