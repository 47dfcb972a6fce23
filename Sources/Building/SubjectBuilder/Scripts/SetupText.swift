import HostSystem
import SourceAdapter

extension Builder {
  /// A setup file for the one class that the request is about, and why it does not compile, if it does not.
  package mutating func setupFile() throws -> (text: String, problem: String?) {
    let classes = try search.wantedClasses()
    guard let sourceClass = classes.first, classes.count == 1 || request.className != nil else {
      let names = classes.isEmpty ? "" : ": " + classes.map(\.name).joined(separator: ", ")
      throw CommandError("say which class to build with --class" + names)
    }
    let best = try candidates(of: [sourceClass]).first
    let script = SceneScript(
      best?.plan ?? Planner(for: sourceClass).draft(), best?.choice ?? PlanChoice(), showsOthers: true)
    let head = """
      // Builds \(sourceClass.name) afresh for each run. Check the guesses, and fill in each blank().
      import TouchFuzzUIKit

      """
    let parts =
      [head, script.declaration(of: "subjectUnderTest", title: sourceClass.name) + "\n"] + script.spies
    func text(with stubs: [String]) -> String {
      let heading = "// Stubs for what is missing. Make each do as much as the touch code depends on.\n"
      return (parts + (stubs.isEmpty ? [] : [heading]) + stubs.map { $0 + "\n" }).joined(separator: "\n")
    }

    let source: AdaptedSource
    do {
      source = try check(setup: text(with: []))
    } catch let refusal as Pipeline.Refusal {
      return (text(with: Stubs(closingGapsOf: refusal.attempt).declarations), refusal.explanation)
    }
    // A stub is a guess too, so one that does not compile is left out.
    let stubs = Stubs(closingGapsOf: source).declarations
    if try stubs.isEmpty || compiles(setup: text(with: stubs)) { return (text(with: stubs), nil) }
    var sound: [String] = []
    for stub in stubs.prefix(Self.mostStubsTriedAlone) where try compiles(setup: text(with: sound + [stub])) {
      sound.append(stub)
    }
    return (text(with: sound), nil)
  }

  /// Each costs a build.
  private static var mostStubsTriedAlone: Int { 8 }

  private func compiles(setup text: String) throws -> Bool {
    do {
      _ = try check(setup: text)
      return true
    } catch is Pipeline.Refusal {
      return false
    }
  }

  private func check(setup text: String) throws -> AdaptedSource {
    var roots = Pipeline.Roots()
    roots.listsDeclaredSubjects = true
    let pipeline = search.pipeline.replacing([SourceFile(path: "Setup.swift", text: text)])
    return try compiler.build(roots, named: ["setup", request.className ?? ""], in: pipeline) {
      try compiler.check($0.texts)
    }.source
  }
}
