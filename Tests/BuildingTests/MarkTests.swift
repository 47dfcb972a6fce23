import Instrumentation
import SourceAdapter
import Testing

/// The source as the pipeline first hands it to the compiler, with all of it kept.
func adapted(_ text: String) throws -> AdaptedSource {
  var memory = RepairMemory()
  let pipeline = Pipeline([], setup: [SourceFile(path: "A.swift", text: text)], model: model)
  return try pipeline.build(Pipeline.Roots(), memory: &memory) { _ in }.source
}

/// Each statement's mark, as "line|type|function|statement".
private func marks(in text: String) throws -> [String] {
  try adapted(text).files[0].text.matches(of: /_touchFuzzMark\(\d+, "(.*?)\\u\{9\}A\.swift"\)/).map {
    String($0.1).replacing("\\u{9}", with: "|")
  }
}

@Suite struct MarkTests {
  @Test func aMarkNamesItsTypeAndFunctionAsTheCompilerWould() throws {
    let source = """
      enum Outer { class Inner {
        var size = 0 { didSet { redraw() } }
        init() { size = 1 }
        func redraw(in rect: Int = 0) { let twice = { let a = 1; return a }; _ = twice }
      } }
      """
    #expect(
      try marks(in: source).map { $0.split(separator: "|").prefix(3).joined(separator: " ") } == [
        "2 Outer.Inner size", "3 Outer.Inner init", "4 Outer.Inner redraw", "4 Outer.Inner redraw",
        "4 Outer.Inner redraw", "4 Outer.Inner redraw",
      ])
  }

  @Test func aStatementIsKnownWhateverItsLayoutAndWithoutItsBlocks() throws {
    let tight = try marks(in: "func f(a: [Int]) { if a[0] > 1 { g(a, 1) } }")
    let loose = try marks(in: "func f(a: [Int]) { if a[ 0 ]  >  1 /* why */ { g(a , 1); h() } }")
    #expect(tight == ["1||f|if a[0] > 1", "1||f|g(a, 1)"] && Array(loose.prefix(2)) == tight)
  }

  @Test func aStatementThatRepeatsAnotherIsNumbered() throws {
    #expect(try marks(in: "func f() { g(); g() }") == ["1||f|g()", "1||f|g() #2"])
  }

  @Test func theSourceMapListsEachStatementAtItsNumber() throws {
    let map = try adapted("struct S {\n func f() {\n g()\n h()\n }\n}").map
    #expect(map.files == ["A.swift"] && map.statements.map { "\($0.owner):\($0.line)" } == ["S:3", "S:4"])
  }

  @Test func adaptingKeepsEveryLineWhereItWas() throws {
    let source =
      "import UIKit\n#if os(macOS)\nlet a = 1\n#endif\nclass C {\n @objc func f() { _ = #selector(f) }\n}\nlet last = 1"
    let lines = try adapted(source).files[0].text.split(separator: "\n", omittingEmptySubsequences: false)
    #expect(lines[1].hasPrefix("#sourceLocation") && lines[9] == "let last = 1")
    #expect(
      !lines.contains { $0.contains("@objc") || $0.contains("let a") }
        && lines[7].contains("Selector(\"f\", C.f)"))
  }
}
