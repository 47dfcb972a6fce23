import Foundation
import FoundationXML
import TestSupport
import Testing

private let chromium: String = "/usr/bin/chromium"

@Suite struct ReportTests {
  let scratch: Scratch
  let outcome: Outcome

  /// A subject whose file name and message try to be markup, and whose output is NaN.
  init() throws {
    scratch = try Scratch()
    let source = recognizer(
      #"""
      var speed: CGFloat = 0
      \#(began) { precondition(touches.count < 5, "</script><b id=\"evil\">\u{1}&'") }
      \#(moved) { speed = 0 / speed; state = state == .possible ? .began : .changed }
      override func reset() { speed = 0 }
      """#)
    try scratch.write("it's \"<i>\".swift", source)
    outcome = try scratch.run(
      "fuzz", "it's \"<i>\".swift", "--seed", "1", "--runs", "300", "--verbose", "--html", "page.html",
      "--junit",
      "junit.xml")
  }

  @Test func textStaysTextInTheTerminalInJUnitAndInPictures() throws {
    #expect(
      outcome.status == 1 && !outcome.output.contains("\u{1}") && !outcome.output.contains("\u{1B}")
        && !outcome.errors.contains("\u{1B}") && !outcome.errors.contains("error"))
    #expect(outcome.output.contains(/line +█+░* +\d+\/\d+/))
    let command = try #require(outcome.output.firstMatch(of: /replay: (.*)/)?.1)
    #expect(try scratch.shell(String(command)).status == 1)

    let failures = try XMLDocument(xmlString: scratch.read("junit.xml")).nodes(forXPath: "//failure/@message")
      .compactMap(\.stringValue)
    #expect(failures.count == 2 && failures[0].contains("</script><b id=\"evil\">"))
    let pictures = scratch.list().filter { $0.hasSuffix(".svg") }
    #expect(pictures.count == 2)
    for picture in pictures {
      #expect(
        try XMLDocument(xmlString: scratch.read(picture)).rootElement()?.elements(forName: "circle").isEmpty
          == false)
    }
  }

  @Test func aTerminalGetsProgressAndColourUnlessNoColorIsSet() throws {
    func onTerminal(_ variables: [String: String]) throws -> String {
      try scratch.shell(
        "script -qec '$touchfuzz fuzz it*.swift --runs 50' /dev/null",
        environment: variables.merging(["TERM": "xterm"]) { $1 }
      ).output
    }
    let (colored, plain) = (try onTerminal(["NO_COLOR": ""]), try onTerminal(["NO_COLOR": "1"]))
    #expect(colored.contains("\u{1B}[31m") && !plain.contains("\u{1B}[31m") && plain.contains(": searching"))
  }

  @Test(
    .enabled(if: FileManager.default.isExecutableFile(atPath: chromium), "Debian's chromium is not installed")
  )
  func thePageBuildsItsPlayersAndTheyStep() throws {
    // The probe runs after the page's own script, and notes what a reader would see.
    let probe = """
      <script>
      const article = [...document.querySelectorAll("article")].at(-1), seen = [];
      const note = () => seen.push(article.querySelector("output").textContent + "=" + article.querySelector(".status").textContent.split(" (")[0]);
      note();
      article.querySelector("button").click();
      note();
      document.title = [document.querySelectorAll("article").length, document.querySelectorAll("figure").length,
        document.getElementById("evil") === null, document.documentElement.scrollWidth <= innerWidth, ...seen].join("|");
      </script>
      """
    try scratch.write("probed.html", scratch.read("page.html") + probe)
    let page = try scratch.shell(
      "\(chromium) --headless --no-sandbox --disable-background-networking --user-data-dir=profile --window-size=400,800 --dump-dom \"file://$PWD/probed.html\""
    ).output
    #expect(page.firstMatch(of: /<title>(.*?)</)?.1 == "2|5|true|true|50 ms=finger 1 move|0 ms=finger 1 down")
    #expect(
      page.contains("<div class=\"reached\"><span class=\"gutter\"> 4</span><span>override func touchesBegan")
    )
    #expect(page.contains("&lt;/script&gt;&lt;b id=\"evil\"&gt;") && page.contains(">nan</text>"))
  }
}
