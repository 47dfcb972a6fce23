import SourceAdapter

/// A way to build a subject, written out for a person to read and edit.
package struct SceneScript {
  private let statements: [String]
  /// The classes that it uses.
  package let spies: [String]

  /// It offers all that compiled, or of that only the variations that are `wanted`, by their Swift.
  package init(_ candidate: Candidate, offering wanted: [String]? = nil, showsOthers: Bool = false) {
    var renderer = PlanRenderer(candidate.plan)
    let named = Set(renderer.offerLines().compactMap(\.swift))
    let file = candidate.library.source.files.first { $0.path == candidate.sourceClass.file.path }
    let compiled = Set(
      (file?.text ?? "").utf8.split(separator: UInt8(ascii: "\n")).map { String(Substring($0)) })
    self.init(candidate.plan, candidate.choice, showsOthers: showsOthers) { line in
      let isWanted =
        wanted.map { wanted in line.swift.map(wanted.contains) ?? !named.isSuperset(of: wanted) } ?? true
      return isWanted && compiled.contains(line.statement)
    }
  }

  init(
    _ plan: BuildPlan, _ choice: PlanChoice, showsOthers: Bool,
    offering isWanted: (OfferLine) -> Bool = { _ in false }
  ) {
    var renderer = PlanRenderer(plan, isForScript: true)
    statements = renderer.statements(for: choice, showsOthers: showsOthers, offering: isWanted)
    spies = renderer.spies().map { $0 + "\n" }
  }

  /// A constant that holds the `Subject`, which reports call `title`.
  package func declaration(of name: String, title: String, indentation: String = "") -> String {
    let lines =
      ["let \(name) = Subject(\(title.asLiteral)) { scene in"] + statements.map { "  " + $0 } + ["}"]
    return lines.map { indentation + $0 }.joined(separator: "\n")
  }
}
