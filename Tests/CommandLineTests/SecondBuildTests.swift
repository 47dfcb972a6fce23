import Foundation
import TestSupport
import Testing

@Suite(.serialized, .slow)
struct SecondBuildTests {
  @Test func anInstallAndAnArchiveWorkOnceTheCheckoutIsGone() throws {
    let scratch = try Scratch()
    try scratch.write("work/A.swift", recognizer("\(began) { precondition(touches.count < 3) }"))
    let prepared = try scratch.shell(
      """
      set -e
      mkdir copy 'un packed'
      tar -C "$checkout" -c Package.swift Sources Generators Examples Tests Scripts | tar -C copy -x
      copy/Scripts/install 'my prefix' && copy/Scripts/package archives && rm -rf copy
      tar -C 'un packed' -xf archives/touchfuzz-*.tar.gz --strip-components 1
      ln -s "$PWD/my prefix/bin/touchfuzz" link
      """, environment: ["checkout": checkout])
    try #require(prepared.status == 0, "\(prepared.errors)")
    for program in ["../link", "'../un packed/bin/touchfuzz'"] {
      let outcome = try scratch.shell("cd work && \(program) fuzz A.swift --runs 300")
      #expect(outcome.status == 1 && outcome.output.contains("A.swift:3: error: crash"), "\(outcome)")
    }
    try scratch.write("other/swiftc", "#!/bin/sh\necho Swift version 5.1\nexit 1\n")
    #expect(
      try scratch.shell("chmod +x other/swiftc; PATH=$PWD/other ./link fuzz work/A.swift").errors.contains(
        "does not match"))
    try expectTestsToLinkTheInstalledBuild(in: scratch)
    try expectTestsToTakeSwiftUI(in: scratch)
    try expectTestsToTakeNibsAndCells(in: scratch)
    try expectTheFirstReleasesTestsToPass(in: scratch)
    try expectTheThirdReleasesPackageToPass(in: scratch)
  }

  /// It finds the installed build on the path, and has an accepted finding.
  private func expectTheThirdReleasesPackageToPass(in scratch: Scratch) throws {
    let outcome = try scratch.shell(
      """
      cp -R "$checkout/Tests/Stored/release-3" third && mkdir third/.git
      PATH="$PWD/my prefix/bin:$PATH" swift test --package-path third/TouchFuzzTests
      """, environment: ["checkout": checkout, "TOUCHFUZZ_RUNS": "1000"])
    #expect(outcome.status == 0 && outcome.output.contains("2 tests"), "\(outcome)")
  }

  private func expectTestsToTakeSwiftUI(in scratch: Scratch) throws {
    let outcome = try scratch.shell(
      """
      cp -R "$checkout/Examples/Card" card && cd card
      ../link init . && swift test --package-path TouchFuzzTests
      """, environment: ["checkout": checkout, "TOUCHFUZZ_RUNS": "1000"])
    #expect(outcome.status == 1 && outcome.output.contains(/SwipeCard.swift:14.*\n.*stranded/), "\(outcome)")
  }

  private func expectTestsToTakeNibsAndCells(in scratch: Scratch) throws {
    let outcome = try scratch.shell(
      """
      mkdir screens && cd screens && git init -q
      cp "$checkout"/Tests/Widgets/storyboard-seek-before-load/[fE]* .
      cp "$checkout/Tests/Cases/two-rows-open/Case.swift" .
      ../link init faulty.swift Case.swift && swift test --package-path TouchFuzzTests
      """, environment: ["checkout": checkout, "TOUCHFUZZ_RUNS": "2000", "TOUCHFUZZ_SEED": "1"])
    #expect(outcome.status == 1 && outcome.output.contains(/faulty.swift:39.*\n.*crash/), "\(outcome)")
    #expect(outcome.output.contains("openRows rests at .several"), "\(outcome)")
  }

  private func expectTestsToLinkTheInstalledBuild(in scratch: Scratch) throws {
    try #require(try scratch.shell("cd work && ../link init A.swift").status == 0)
    try scratch.write(
      "work/TouchFuzzTests/Tests/RecognizerTests/Older.swift",
      "import TouchFuzzTesting\nimport XCTest\nfinal class Older: XCTestCase { func testNothing() {} }")
    let outcome = try scratch.shell("cd work && swift test --package-path TouchFuzzTests")
    #expect(outcome.status == 1 && outcome.output.contains(/A.swift:3.*\n.*crash/), "\(outcome)")
    #expect(outcome.output.contains("Executed 1 test"), "\(outcome)")
    #expect(!(outcome.output + outcome.errors).contains("Compiling HeadlessUIKit"))
    #expect(try scratch.shell("grep -r --exclude-dir=.build \"$PWD\" work/TouchFuzzTests").status == 1)
  }

  /// Their manifest is pointed at the installed build, which saves building TouchFuzz once more.
  private func expectTheFirstReleasesTestsToPass(in scratch: Scratch) throws {
    let outcome = try scratch.shell(
      """
      home="$PWD/un packed/lib/touchfuzz"
      cp -R "$checkout/Tests/Stored/release-1" first && sed -i "s#\\.\\./\\.\\./\\.\\.#$home/built#" first/Package.swift
      echo "for target in package.targets { target.swiftSettings = (target.swiftSettings ?? []) + [.unsafeFlags([\\"-I\\", \\"$home/Modules\\", \\"-Xfrontend\\", \\"-serialize-debugging-options\\"])] }" >> first/Package.swift
      swift test --package-path first
      """, environment: ["checkout": checkout, "TOUCHFUZZ_OUT": scratch.path + "/out"])
    #expect(outcome.status == 0 && outcome.output.contains("22 tests"), "\(outcome)")
  }

  /// One of its subjects has a third of its touch code reached, and another has an accepted crash.
  @Test func thePackageThatTheSecondReleaseWroteStillBuildsAndPasses() throws {
    let scratch = try Scratch()
    let outcome = try scratch.shell(
      """
      mkdir .git && cp -R "$checkout"/Tests/Stored/release-2/* . && ln -s "$checkout" touchfuzz
      swift test --package-path TouchFuzzTests
      """, environment: ["checkout": checkout, "TOUCHFUZZ_RUNS": "1000"])
    #expect(outcome.status == 0 && outcome.output.contains("3 tests"), "\(outcome)")
  }

  @Test func aLibraryGoesRedOnATrapAndGreenOnItsTwin() throws {
    let scratch = try Scratch()
    let specimen = checkout + "/Tests/Specimens/two-finger-pan"
    try scratch.write(
      "library/Sources/Panning/Screen.swift", "import UIKit\nclass Screen: UIViewController {}\n")
    let prepared = try scratch.shell(
      """
      set -e
      git init -q -b trunk fuzzer
      tar -C "$checkout" -c Package.swift Sources Generators Examples Tests Scripts | tar -C fuzzer -x
      git -C fuzzer add -A && git -C fuzzer -c user.name=Test -c user.email=test@example.com commit -qm Copy
      cp "$specimen/faulty.swift" library/Sources/Panning/Pan.swift
      cd library && $touchfuzz init Sources --package "file://$PWD/../fuzzer"
      """, environment: ["checkout": checkout, "specimen": specimen])
    try #require(prepared.status == 0, "\(prepared.errors)")
    #expect(try scratch.read("library/TouchFuzzTests/Package.swift").contains("branch: \"trunk\""))

    let kept = try scratch.shell(
      """
      cd library && $touchfuzz fuzz Sources --runs 1000 --only crash --out found
      $touchfuzz convert "$(ls found/failures/*/crash-*.jsonl | head -1)" --format swift > TouchFuzzTests/Tests/RecognizerTests/Kept.swift
      """)
    try #require(kept.status == 0, "\(kept)")

    let test = "cd library && swift test --package-path TouchFuzzTests"
    let red = try scratch.shell(test)
    #expect(
      red.status != 0 && red.output.contains(/Pan.swift:\d+/)
        && red.output.contains("crash: Index out of range"), "\(red)")
    #expect(red.output.contains("staysFixed() failed"), "\(red)")
    let green = try scratch.shell(
      "cp \"$specimen/correct.swift\" library/Sources/Panning/Pan.swift && " + test,
      environment: ["specimen": specimen])
    #expect(green.status == 0 && green.output.contains("no errors; 10,000 runs"), "\(green)")
    #expect(green.output.contains("staysFixed() passed"), "\(green)")
  }
}
