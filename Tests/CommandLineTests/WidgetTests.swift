import Foundation
import TestSupport
import Testing

/// A view, a control or a controller that is sound, and for most a twin with one fault.
struct Widget: CustomTestStringConvertible {
  let slug: String
  /// Any of these may report the twin. `diff` stands for a fault that no check can see, and `none` for no twin.
  let checks: [String]
  /// Whether its fault needs another situation than the default. Those share the runs, so it gets more.
  let needsSituation: Bool
  /// Whether it is for one of the rules about following, reach and neighbours. Some of those need surroundings, or a scroll afterwards.
  let isOfRules: Bool

  static let all: [Widget] = rows(of: "Tests/Widgets/INDEX.tsv").map {
    Widget(
      slug: $0[0], checks: $0[2].components(separatedBy: "|"), needsSituation: $0[3] == "situations",
      isOfRules: $0[3] == "rules")
  }
  static let pairs: [Widget] = all.filter { $0.checks != ["none"] }

  var testDescription: String { slug }
  var correct: String { "\(checkout)/Tests/Widgets/\(slug)/correct.swift" }
  var faulty: String { "\(checkout)/Tests/Widgets/\(slug)/faulty.swift" }
}

@Suite struct WidgetTests {
  /// A shrunk finding has no more events than two short gestures.
  private static let mostEvents: Int = 14
  private static let rules: [String] = [
    "against-finger", "unreachable", "dead-end", "cross-talk", "swallowed",
  ]

  @Test func everyFolderHasARow() throws {
    let folders = try FileManager.default.contentsOfDirectory(atPath: checkout + "/Tests/Widgets")
    #expect(Set(folders) == Set(Widget.all.map(\.slug) + ["INDEX.tsv"]))
  }

  @Test(.slow, arguments: Widget.pairs.filter { $0.checks != ["diff"] })
  func theFaultIsFoundShrunkAndReplayed(widget: Widget) throws {
    let scratch = try Scratch()
    let outcome = try scratch.run(
      "fuzz", widget.faulty, "--json", "--seed", "1", "--runs",
      widget.needsSituation || widget.isOfRules ? "10000" : "2000")
    let finding = try #require(try outcome.findings.first { widget.checks.contains($0.check) }, "\(outcome)")
    #expect(finding.events <= Self.mostEvents * (widget.isOfRules ? 2 : 1))
    let allowed = widget.needsSituation ? 1...1 : widget.isOfRules ? 0...1 : 0...0
    #expect(allowed.contains(finding.situation.count + finding.appCalls.count), "\(finding)")
    #expect(finding.toSeeIt != nil)
    #expect(finding.location?.hasPrefix(widget.faulty) == true)
    let replay = try scratch.shell(try #require(finding.replay) + " --json")
    #expect(try replay.findings.contains { $0.check == finding.check })
  }

  @Test(.slow, arguments: Widget.all)
  func theSoundWidgetIsTestedAndGetsNoError(widget: Widget) throws {
    let outcome = try Scratch().run("fuzz", widget.correct, "--json", "--seed", "2", "--runs", "1000")
    #expect(outcome.status == 0, "\(outcome)")
    #expect(try outcome.report.complete)
    let checks = widget.checks + (widget.isOfRules ? Self.rules : [])
    #expect(try !outcome.findings.contains { checks.contains($0.check) }, "\(outcome)")
  }

  /// Plain gestures leave a tile in three of its four slots, one drag is on each instance of the drawer, and the
  /// dial lies on either side of a half turn. The slider's thumb is far from where any finger ended. The sticker is turned, in a
  /// corner of the screen.
  @Test(
    .slow,
    arguments: [
      "shelf-reloaded-under-finger", "obedient-drawer", "gain-dial", "storyboard-seek-before-load",
      "sticker-board",
    ])
  func aFalseAlarmStaysAway(slug: String) throws {
    let folder = checkout + "/Tests/Widgets/" + slug
    let outcome = try Scratch().run(
      "replay", folder + "/once-false.jsonl", folder + "/correct.swift", "--json")
    #expect(try outcome.status == 0 && outcome.findings.isEmpty, "\(outcome)")
  }

  /// The last two fingers are so close that a nudge towards each other soon stops changing the scale.
  @Test func aNudgeThatALimitCutsShortIsNoLeap() throws {
    let scratch = try Scratch()
    try scratch.write(
      "pinch.jsonl",
      """
      {"touchfuzz":1,"device":{"name":"iphone-13-pro","width":390,"height":844,"scale":3,"rate":60}}
      {"t":0,"touches":[{"id":1,"phase":"began","x":100,"y":100},{"id":2,"phase":"began","x":80,"y":80}]}
      {"t":0.01,"touches":[{"id":2,"phase":"moved","x":100,"y":80}]}
      {"t":0.02,"touches":[{"id":3,"phase":"began","x":150,"y":100},{"id":4,"phase":"began","x":80,"y":60}]}
      {"t":0.03,"touches":[{"id":3,"phase":"moved","x":80,"y":70}]}
      {"t":0.04,"touches":[{"id":1,"phase":"ended","x":100,"y":100},{"id":2,"phase":"ended","x":100,"y":80}]}
      {"t":0.05,"touches":[{"id":3,"phase":"moved","x":90,"y":70}]}
      {"t":0.06,"touches":[{"id":3,"phase":"ended","x":90,"y":70},{"id":4,"phase":"ended","x":80,"y":60}]}

      """)
    let outcome = try scratch.run(
      "replay", "pinch.jsonl", checkout + "/Tests/Widgets/focus-zoom/correct.swift")
    #expect(outcome.status == 0, "\(outcome)")
  }
}
