import SourceAdapter

/// A way to build a subject, written out for a person to read and edit.
package struct SceneScript {
  private let statements: [String]
  /// The classes that it uses.
  package let spies: [String]

  package init(_ candidate: Candidate) { self.init(candidate.plan, candidate.choice, showsOthers: false) }

  init(_ plan: BuildPlan, _ choice: PlanChoice, showsOthers: Bool) {
    var renderer = PlanRenderer(plan, isForScript: true)
    statements = renderer.statements(for: choice, showsOthers: showsOthers)
    spies = renderer.spies().map { $0 + "\n" }
  }

  /// A constant that holds the `Subject`, which reports call `title`.
  package func declaration(of name: String, title: String, indentation: String = "") -> String {
    let lines =
      ["let \(name) = Subject(\(title.asLiteral)) { scene in"] + statements.map { "  " + $0 } + ["}"]
    return lines.map { indentation + $0 }.joined(separator: "\n")
  }
}
