import Foundation
import TestSupport
import Testing
import TouchFuzzTesting
import Workers

@MainActor private final class Store {
  static let shared: Store = Store()
  static var preset: Int = 0
  var landings: Int = 0
}

extension UIView {
  fileprivate static var landings: [Int] = []
}

@MainActor @Suite struct AppStateTests {
  @Test func aPropertySeesWhatItsOwnRunLeftAndNoOthers() async throws {
    let subject = Subject("counter") {
      $0.add(
        Puppet(
          began: { _, touches in
            Store.shared.landings += touches.count
            UIView.landings += touches.map { _ in 0 }
            UserDefaults.standard.set(Store.shared.landings, forKey: "landings")
            for _ in touches {
              try? Data().write(to: URL.documentsDirectory.appending(path: UUID().uuidString))
            }
          }, moved: { it, _ in it.advance() }))
    }
    await fuzz(subject, runs: 200) { run in
      _ = run.whenRecognized { _ in }
      let files = try FileManager.default.contentsOfDirectory(atPath: URL.documentsDirectory.path)
      let counts = [UIView.landings.count, UserDefaults.standard.integer(forKey: "landings"), files.count]
      #expect(counts.allSatisfy { $0 == Store.shared.landings })
      #expect((1...run.trace.events.flatMap(\.touches).count { $0.phase == .began }).contains(files.count))
    }
  }

  @Test func whatATestSetsBeforehandIsWhereEachRunStarts() async throws {
    Store.preset = 7
    let subject = Subject("preset") { $0.add(Puppet(began: { _, _ in Store.preset += 1 })) }
    await forAll(.tap, playedAt: subject, runs: 20) { _, _ in #expect(Store.preset == 8) }
  }

  @Test(.enabled(if: Sandbox.canConfine, "the kernel has no Landlock"))
  func aSubjectCannotDeleteTheTestsFiles() async throws {
    let scratch = try Scratch()
    let path = try scratch.write("kept", "mine")
    await forAll(.tap, playedAt: Subject("vandal") { $0.add(Puppet()) }, runs: 3) { _, _ in
      #expect((try? FileManager.default.removeItem(atPath: path)) == nil)
    }
    #expect(scratch.list() == ["kept"])
  }

  /// This file imports Foundation, whose names must not clash with the model's.
  @Test func everyWayToAskForDocumentsGivesTheSandboxes() async {
    let home = NSHomeDirectory()
    await forAll(.tap, playedAt: Subject("asker") { $0.add(Puppet()) }, runs: 1) { _, _ in
      let files = FileManager.default
      let paths = [
        files.urls(for: .documentDirectory, in: .userDomainMask)[0].path,
        try files.url(for: .documentDirectory, in: .userDomainMask, appropriateFor: nil, create: true).path,
        NSSearchPathForDirectoriesInDomains(.documentDirectory, .userDomainMask, true)[0],
      ]
      #expect(Set(paths) == [NSHomeDirectory() + "/Documents"] && NSHomeDirectory() != home)
    }
  }

  @Test func noModuleOfOursHasItsVariablesReset() throws {
    let folders = try ["Sources/Engine", "Sources/Model", "Sources/Building", "Sources/Tool", "Generators"]
      .flatMap {
        try FileManager.default.contentsOfDirectory(atPath: checkout + "/" + $0)
      }
    let neverInATest: Set<String> = ["AdapterPlugin", "TouchFuzzAdapter", "TouchFuzzCLI"]
    let others: Set<String> = [
      "CGSL", "CHostSystem", "CVirtualClock",
    ]
    #expect(Set(folders).subtracting(neverInATest).subtracting(others).isSubset(of: Statics.ownModules))
  }
}
