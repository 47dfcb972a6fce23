import Foundation
import TestSupport
import Testing

private func texts(under folder: String, ending suffix: String) throws -> [String] {
  try FileManager.default.subpathsOfDirectory(atPath: checkout + "/" + folder).filter { $0.hasSuffix(suffix) }
    .map {
      try String(contentsOfFile: "\(checkout)/\(folder)/\($0)", encoding: .utf8)
    }
}

/// The code blocks of one language. Plain ones have the language "".
private func blocks(_ language: String, in page: String) -> [String] {
  page.components(separatedBy: "```").enumerated().filter { $0 % 2 == 1 && $1.hasPrefix(language + "\n") }.map
  {
    String($1.dropFirst(language.count + 1))
  }
}

@Suite struct ManualTests {
  let readme: String

  init() throws { readme = try String(contentsOfFile: checkout + "/README.md", encoding: .utf8) }

  @Test func everySwiftSnippetIsFromAnExampleThatCompiles() throws {
    let code = try texts(under: "Examples", ending: ".swift").joined().filter { !$0.isWhitespace }
    let snippets = try (texts(under: "docs", ending: ".md") + [readme]).flatMap { blocks("swift", in: $0) }
    #expect(snippets.count > 5)
    for snippet in snippets {
      let isQuoted = code.contains(snippet.filter { !$0.isWhitespace })
      #expect(isQuoted, "\(snippet)")
    }
  }

  /// The models have Apple's names, and the reference recognizers are there to be copied.
  @Test func everyPublicNameIsInTheManual() throws {
    let shown = Set(try texts(under: "docs", ending: ".md").joined().split { !$0.isLetter && !$0.isNumber })
    let askedByProtocols: Set<Substring> = ["description", "hash", "provideScope", "scopeProvider"]
    let folders = [
      "Generators", "Sources/Engine", "Sources/Building", "Sources/Tool", "Sources/Model/TouchFuzzUIKit",
      "Sources/Model/TouchFuzzSwiftUI",
    ]
    let declaration =
      /(?:public|open) (?:(?:static|final|mutating|private\(set\)) )*(?:func|var|let|struct|class|enum|protocol|typealias) ([A-Za-z]\w*)/
    let names = try folders.flatMap { try texts(under: $0, ending: ".swift") }
      .flatMap { $0.split(separator: "\n") }.filter { $0.contains("public ") || $0.contains("open ") }
      .compactMap { $0.firstMatch(of: declaration)?.1 }
    #expect(names.count > 200)
    #expect(Set(names).subtracting(shown).subtracting(askedByProtocols) == [])
  }

  @Test func everyLinkLeadsToAPageAndAHeading() throws {
    let pages = try FileManager.default.contentsOfDirectory(atPath: checkout + "/docs").map { "docs/" + $0 }
    for page in pages.filter({ $0.hasSuffix(".md") }) + ["README.md", "CONTRIBUTING.md", "CHANGELOG.md"] {
      let file = URL(fileURLWithPath: checkout + "/" + page)
      let text = try String(contentsOf: file, encoding: .utf8)
      for link in text.matches(of: /\]\(([\w.\/-]*\.md)?(?:#([\w-]+))?\)/) {
        let target = link.1.map { file.deletingLastPathComponent().appending(path: $0) } ?? file
        let anchors = try String(contentsOf: target, encoding: .utf8).split(separator: "\n")
          .filter { $0.hasPrefix("#") }.map { heading in
            heading.drop { $0 == "#" || $0 == " " }.lowercased().replacing(" ", with: "-")
              .filter { $0.isLetter || $0.isNumber || $0 == "-" }
          }
        #expect(link.2.map { anchors.contains(String($0)) } ?? true, "\(page): \(link.0)")
      }
    }
  }

  @Test(arguments: [0, 1]) func theREADMEShowsWhatItsCommandPrints(number: Int) throws {
    let scratch = try Scratch()
    let commands = blocks("sh", in: readme).map { $0.prefix { $0 != "\n" } }
    let command = try #require(commands.dropFirst(number).first).replacing(
      "Scripts/touchfuzz", with: "$touchfuzz")
    let outcome = try scratch.shell(
      "cp -R \"$checkout/Examples\" . && " + command,
      environment: ["checkout": checkout, "TOUCHFUZZ_COMMAND": "Scripts/touchfuzz"])
    let shown = try #require(blocks("", in: readme).dropFirst(number).first)
    #expect(outcome.status == 1 && outcome.output.hasPrefix(shown.replacing("...\n", with: "")))
  }
}
