import Foundation
import TestSupport
import Testing

@testable import SourceAdapter

/// What is kept for the class `Pad` of the first file, by the files' names. The others lie round it in a project.
private func kept(_ files: KeyValuePairs<String, String>, budget: Int = 20_000) throws
  -> [String: String]
{
  let scratch = try Scratch()
  try scratch.write(".git/HEAD", "")
  let paths = try files.map { try scratch.write($0.key, $0.value) }
  let index = SourceIndex([try SourceFile(path: paths[0])], model: model)
  let slice = Slice(index, borrowingFrom: Project(around: [paths[0]]))
  slice.keep(typeNamed: "Pad", in: index.files[0])
  slice.grow(budget: budget)
  var gaps = SliceGaps()
  return Dictionary(
    uniqueKeysWithValues: slice.files(addingTo: &gaps).map {
      (String($0.path.dropFirst(scratch.path.count + 1)), $0.tree.description)
    })
}

@Suite struct SliceTests {
  @Test func onlyWhatARunCouldReachIsBorrowed() throws {
    let files = try kept([
      "App/Pad.swift": pad("level = Store().limit", members: "func export() { Archive().save() }"),
      "App/Store.swift": "class Store {\n  var limit: Int { 3 }\n  func sync() { Database().open() }\n}",
      "App/Database.swift": "class Database { func open() {} }",
      "App/Archive.swift": "class Archive { func save() {} }",
    ])
    #expect(files.keys.sorted() == ["App/Pad.swift", "App/Store.swift"])
    #expect(files["App/Store.swift"]?.contains("sync") == false)
  }

  @Test func aScriptIsNotBorrowedFrom() throws {
    let files = try kept([
      "App/Pad.swift": pad("level = Store().limit"),
      "App/upload.swift": "#!/usr/bin/env swift\nclass Store { var limit = 3 }",
    ])
    #expect(files.keys.sorted() == ["App/Pad.swift"])
  }

  @Test func aCopyOfTouchFuzzInTheProjectIsNotBorrowedFrom() throws {
    let files = try kept([
      "App/Pad.swift": pad("level = Store().limit + Scene().count"),
      "Sources/Model/Store.swift": "class Store { var limit = 3 }",
      "Vendor/Sources/Model/HeadlessUIKit/UIView.swift": "class UIView {}",
      "Vendor/Sources/Model/TouchFuzzUIKit/Scene.swift": "class Scene { var count = 0 }",
    ])
    #expect(files.keys.sorted() == ["App/Pad.swift", "Sources/Model/Store.swift"])
  }

  @Test(arguments: [
    "override func layoutSubviews() { kept() }", "func scrollViewDidZoom(_ view: UIScrollView) { kept() }",
    "let eager = { kept() }()", "deinit { kept() }",
    "var summary: String { kept(); return \"\" }; let key = \"summary\"",
    "var doubled: CGFloat { 2 * kept }", "subscript(place: Int) -> Int { kept(); return 0 }",
  ])
  func whatIsCalledUnnamedIsKept(member: String) throws {
    #expect(try kept(["Pad.swift": pad("level = 1", members: member)])["Pad.swift"]?.contains(member) == true)
  }

  @Test func aWitnessThatNothingCallsIsAShell() throws {
    let source =
      pad("level = (Brush() as Tool).size()") + """

        protocol Tool { func size() -> Int; func upload() }
        struct Brush: Tool { func size() -> Int { 3 }; func upload() { Network.send() } }
        """
    let text = try #require(try kept(["Pad.swift": source])["Pad.swift"])
    #expect(text.contains("func size() -> Int { 3 }"))
    #expect(text.contains("func upload() { _touchFuzzStop("))
  }

  @Test func anotherPlatformsNamesakeIsPassedOver() throws {
    let files = try kept([
      "iOS/Pad.swift": pad("level = Theme.level"),
      "Mac/Theme.swift": "import AppKit\nenum Theme { static let level = 1 }",
      "Shared/Theme.swift": "enum Theme { static let level = 2 }",
    ])
    #expect(files.keys.sorted() == ["Shared/Theme.swift", "iOS/Pad.swift"])
  }

  @Test func anExtensionIsOnlyBorrowedForATypeInUse() throws {
    let files = try kept([
      "Pad.swift": pad("card.nudge()"), "Views.swift": "extension UIView {\n  func nudge() {}\n}",
      "Feed.swift": "class Feed {}", "Feed+Nudge.swift": "extension Feed {\n  func nudge() {}\n}",
    ])
    #expect(files.keys.sorted() == ["Pad.swift", "Views.swift"])
  }

  @Test func whatLiesPastTheBudgetStopsTheRun() throws {
    let steps = (0..<40).map { "func step\($0)() { step\($0 + 1)() }" }.reversed().joined(separator: "\n")
    let files: KeyValuePairs = ["Pad.swift": pad("step0()") + "\n" + steps]
    #expect(try kept(files, budget: 400)["Pad.swift"]?.contains("lies far from the touch code") == true)
    #expect(try kept(files)["Pad.swift"]?.contains("lies far from the touch code") == false)
  }
}
