import TestSupport
import Testing

/// Touch code that is easy to overlook. It is either tested or listed.
@Suite struct HiddenCodeTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  @Test func codeForApplesFrameworksIsOnAndAHandlerThatIsOffIsListed() throws {
    let outcome = try scratch.fuzz(
      source: view(
        """
        private var points: [Int] = []
        #if canImport(SwiftUI) && canImport(Combine) && !canImport(AppKit)
        \(Touches.began) { points.removeLast() }
        #endif
        #if canImport(Vendor)
        \(Touches.moved) { points = [] }
        #endif
        #if os(macOS)
        override func touchesEnded(with event: NSEvent) { points = [] }
        #endif
        """), "--runs", "10")
    #expect(try outcome.findings.map(\.line) == [5], "\(outcome)")
    #expect(try outcome.report.skipped.map(\.name) == ["Pad.touchesMoved"])
  }

  @Test func aControlThatOnlyOverridesIsHighlightedIsTested() throws {
    let outcome = try scratch.fuzz(
      source: """
        import UIKit
        final class Key: UIButton {
          private var presses: [Int] = []
          override var isHighlighted: Bool { didSet { if isHighlighted { alpha = 0.5 } else { presses.removeLast() } } }
        }
        """, "--runs", "20")
    #expect(try outcome.findings.map(\.check) == ["crash"], "\(outcome)")
  }

  @Test func aWindowThatOnlyOverridesSendEventIsTested() throws {
    let outcome = try scratch.fuzz(
      source: """
        import UIKit
        final class Spy: UIWindow {
          var count = 0
          override func sendEvent(_ event: UIEvent) {
            count = [0, 1][event.allTouches?.count ?? 0]
            super.sendEvent(event)
          }
        }
        """, "--runs", "50")
    #expect(try outcome.findings.map(\.line) == [5], "\(outcome)")
  }

  @Test func anActionThatAStoryboardConnectsToTouchesIsTouchCode() throws {
    try scratch.write(
      "Screen.swift",
      """
      import UIKit
      final class Screen: UIViewController {
        @IBAction func pressed(sender: UIButton) { view.alpha = [0.5][sender.tag] }
        @IBAction func dragged(_ sender: UIPanGestureRecognizer) { view.alpha = 0 }
      }
      """)
    try scratch.write(
      "Base.lproj/Main.storyboard",
      storyboard(
        initial: "screen",
        scenes: """
          <viewController id="screen" customClass="Screen"><view key="view" id="view"><subviews>
          <button tag="1" id="button">\(frame(0, 100, 300, 300))<connections>
            <action selector="pressedWithSender:" destination="screen" eventType="touchDown"/>
          </connections></button></subviews></view></viewController>
          """))
    let outcome = try scratch.run("fuzz", "Screen.swift", "--json", "--runs", "20")
    #expect(try outcome.findings.map(\.line) == [3], "\(outcome)")
    #expect(try outcome.report.skipped.map(\.name) == ["Screen.dragged"], "\(outcome)")
  }

  @Test func aResultBuildersClosureRunsWhereAnotherOverloadWouldTakeIt() throws {
    let outcome = try scratch.fuzz(
      source: view(
        """
        var total = 0
        func sum(_ parts: Any...) {}
        func sum(@Parts _ parts: () -> Int) { total = parts() }
        \(Touches.began) {
          sum {
            1
            2
          }
          precondition(total != 3)
        }
        """,
        after:
          "@resultBuilder enum Parts { static func buildBlock(_ parts: Int...) -> Int { parts.reduce(0, +) } }"
      ),
      "--runs", "10")
    #expect(try outcome.findings.map(\.line) == [11], "\(outcome)")
  }
}
