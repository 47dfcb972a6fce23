import TestSupport
import Testing

/// A screen of an app that is too large to be built whole.
@Suite(.slow) struct AppScreenTests {
  /// Enough for a project to count as an app.
  private static let fileCount: Int = 100

  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  /// A cancel leaves its sheet part way. `setUp` goes into `viewDidLoad`, and `onEnd` into its handler.
  private func write(setUp: String, onEnd: String = "", otherFiles: Int = fileCount) throws {
    try scratch.shell("git init -q")
    for number in 0..<otherFiles { try scratch.write("App/Model\(number).swift", "struct Model\(number) {}") }
    try scratch.write(
      "App/Sync.swift",
      """
      import Cloud
      final class Sync {
        static let shared = Sync()
        private let client = CloudClient()
        var depth: Double { client.quota }
        private(set) var isFull = false
        func start() { if depth > 100 { isFull = true } }
        func note(_ event: String) { start() }
      }
      """)
    try scratch.write(
      "App/Screen.swift",
      """
      import UIKit
      final class Screen: UIViewController {
        private let sheet = UIView(frame: CGRect(x: 0, y: 200, width: 390, height: 400))
        private var limit: CGFloat = 300
        override func viewDidLoad() {
          \(setUp)
          view.addSubview(sheet)
          sheet.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
        }
        @objc private func dragged(_ pan: UIPanGestureRecognizer) {
          if pan.state == .changed { sheet.frame.origin.y = 200 + min(limit, pan.translation(in: view).y) }
          guard pan.state == .ended else { return }
          \(onEnd)
          UIView.animate(withDuration: 0.2) { self.sheet.frame.origin.y = 200 }
        }
      }
      """)
  }

  private func fuzz(_ more: String...) throws -> Outcome {
    try scratch.shell("$touchfuzz fuzz App/Screen.swift --seed 1 --runs 500 " + more.joined(separator: " "))
  }

  @Test func aLibraryInALargeRepositoryIsNoApp() throws {
    try write(setUp: "Sync.shared.start()")
    try scratch.write(
      "App/Screen.swift",
      try scratch.read("App/Screen.swift").replacing("final class", with: "public final class").replacing(
        "override func", with: "public override func"))
    let outcome = try fuzz("--verbose")
    #expect(outcome.status == 2 && !outcome.output.contains("it is left out: "), "\(outcome)")
  }

  @Test func setUpThatCannotRunIsLeftOutAndListed() throws {
    try write(setUp: "Sync.shared.start()", onEnd: #"Sync.shared.note("dropped")"#)
    let outcome = try fuzz("--verbose")
    #expect(outcome.status == 1 && outcome.output.contains("error: stranded"), "\(outcome)")
    #expect(outcome.output.contains("App/Screen.swift:6: it is left out: "), "\(outcome)")
    #expect(outcome.output.contains("App/Screen.swift:13: it is left out: "), "\(outcome)")
  }

  @Test func aFindingIsAWarningIfTouchCodeCouldMissWhatWasLeftOut() throws {
    try write(setUp: "limit = Sync.shared.depth")
    let outcome = try fuzz("--json")
    #expect(try outcome.findings.map { [$0.check, $0.severity] } == [["stranded", "warning"]], "\(outcome)")
  }

  @Test func whatTouchCodeReadsIsNeverLeftOut() throws {
    try write(setUp: "", onEnd: "limit = Sync.shared.depth")
    #expect(try fuzz().output.contains("partly tested"))
  }

  @Test func aCrashAtEveryTouchIsOnlyAnErrorIfNoArgumentWasGuessed() throws {
    try write(setUp: "")
    try scratch.write(
      "App/Track.swift",
      """
      import UIKit
      final class Track: UIView {
        private let range: ClosedRange<CGFloat>
        init(range: ClosedRange<CGFloat>) {
          self.range = range
          super.init(frame: CGRect(x: 0, y: 0, width: 300, height: 300))
        }
        required init?(coder: NSCoder) { fatalError() }
        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
          alpha = (range.lowerBound...(range.upperBound - bounds.width)).lowerBound
        }
      }
      """)
    let guessed = try scratch.run("fuzz", "App/Track.swift", "--runs", "50")
    #expect(guessed.status == 2 && guessed.errors.contains("every gesture crashes it"), "\(guessed)")
    let given = try scratch.run("fuzz", "App/Track.swift", "--runs", "50", "--init", "Track(range: 0...10)")
    #expect(given.status == 1 && given.output.contains("error: crash"), "\(given)")
  }

  @Test func nothingIsLeftOutOfASmallProject() throws {
    try write(setUp: "Sync.shared.start()", otherFiles: 0)
    let outcome = try fuzz()
    #expect(outcome.status == 2 && outcome.errors.contains("Screen was not tested"), "\(outcome)")
  }

  @Test func aSetupFileLeavesOutTheSame() throws {
    try write(setUp: "Sync.shared.start()")
    let setup = try scratch.run("setup", "App/Screen.swift").output
    let line = #"scene.leaveOut("Screen.viewDidLoad: Sync.shared.start()")"#
    #expect(setup.contains(line), "\(setup)")
    try scratch.write(
      "Setup.swift",
      "import TouchFuzzUIKit\nlet screen = Subject(\"Screen\") { scene in\n\(line)\nreturn scene.host(Screen()) }"
    )
    #expect(try fuzz("--setup", "Setup.swift", "--json").findings.map(\.check) == ["stranded"])
  }
}
