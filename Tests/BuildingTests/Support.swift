import Foundation
import SwiftParser
import SwiftSyntax
import TestSupport

@testable import SourceAdapter

/// From the model's source, so that no compiler is needed.
let model: ModelFacts = {
  let files = (try? swiftFiles(at: [checkout + "/Sources/Model/HeadlessUIKit"])) ?? []
  return ModelFacts(interface: files.compactMap { try? SourceFile.text(atPath: $0) }.joined(separator: "\n"))
}()

/// The index of one file. Its classes refer back to it, so a test has to keep it.
func index(of source: String) -> SourceIndex {
  SourceIndex([SourceFile(path: "A.swift", text: source)], model: model)
}

/// A method that makes its class a holder of touch code.
let touchMethod: String =
  "override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { alpha = 0 }"

/// Stands for the compiler. It objects to every use of some names, unless the source declares them.
final class PretendCompiler {
  /// A member has a dot before it.
  private let missing: Set<String>
  private(set) var rounds = 0
  var memory = RepairMemory()

  init(lacking missing: Set<String>) { self.missing = missing }

  /// All that the class `Pad` reaches.
  func build(_ source: String) throws -> AdaptedSource {
    let pipeline = Pipeline([SourceFile(path: "A.swift", text: source)], setup: [], model: model)
    var roots = Pipeline.Roots()
    roots.clients = ["Pad()"]
    rounds = 0
    return try pipeline.build(roots, memory: &memory) { try compile($0.texts) }.source
  }

  private func compile(_ texts: [String]) throws {
    rounds += 1
    let trees = texts.map { Parser.parse(source: $0) }
    let declared = Set(trees.flatMap(\.declarations).flatMap(\.declaredNames))
    var output = ""
    for tree in trees {
      let places = SourceLocationConverter(fileName: "Source.swift", tree: tree)
      if tree.hasError { output += "Source.swift:1:1: error: this is no Swift [expected_expr]\n\n" }
      for reference in tree.descendants(DeclReferenceExprSyntax.self) {
        let (name, isMember) = (reference.baseName.name, reference.memberAccess != nil)
        guard missing.contains((isMember ? "." : "") + name), !declared.contains(name) else { continue }
        let place = reference.startLocation(converter: places)
        let message =
          isMember
          ? "value of type 'UIView' has no member '\(name)' [could_not_find_value_member]"
          : "cannot find '\(name)' in scope [cannot_find_in_scope]"
        output += "\(place.presumedFile):\(place.presumedLine):\(place.column): error: \(message)\n"
        output += places.sourceLines[place.line - 1]
      }
    }
    if !output.isEmpty { throw CompileErrors(output) }
  }
}

/// A view whose touch method has these statements, from line 4 on.
func pad(_ statements: String, members: String = "") -> String {
  """
  class Pad: UIView {
    let card = UIView(), label = UILabel(), names = ["a"]; var level = 0
    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
  \(statements)
    }
  \(members)
  }
  """
}
