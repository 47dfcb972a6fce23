import Foundation
import Testing

@testable import HeadlessUIKit

@MainActor @Suite struct SolverTests {
  /// One edit of a system, as Scripts/layout_optima.py writes it.
  private struct Step: Decodable {
    struct Relation: Decodable {
      let coefficients: [Double]
      let constant: Double
      let comparison: Int
      let priority: Float
    }

    let slot: Int
    let relation: Relation?
    let errors: [Double]
  }

  @Test func everyEditLeadsToTheOptimumThatKiwiFinds() throws {
    let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(
      path: "LayoutOptima.jsonl")
    let lines = try String(contentsOf: file, encoding: .utf8).split(separator: "\n")
    #expect(lines.count == 40)
    for (number, line) in lines.enumerated() {
      var system = LinearSystem()
      let variables = (0..<6).map { _ in LinearExpression(variable: system.solver.makeVariable()) }
      var slots: [Int: LinearRelation] = [:]
      for step in try JSONDecoder().decode([Step].self, from: Data(line.utf8)) {
        slots[step.slot] = try step.relation.map { relation in
          LinearRelation(
            expression: zip(variables, relation.coefficients).reduce(LinearExpression(relation.constant)) {
              $0.plus($1.0, times: $1.1)
            },
            comparison: try #require(.init(rawValue: relation.comparison)), priority: relation.priority)
        }
        let relations = slots.sorted { $0.key < $1.key }.map(\.value)
        system.solve(relations)
        let errors = [1000, 750, 500, 250].map { (priority: Float) in
          relations.filter { $0.priority == priority }.reduce(0) { $0 + error(of: $1, in: system) }
        }
        #expect(
          zip(errors, step.errors).allSatisfy { abs($0 - $1) < 1e-3 },
          "system \(number): \(errors), \(step.errors)")
      }
    }
  }

  @Test func noNumberOfLowerPrioritiesOutweighsAHigherOne() {
    var system = LinearSystem()
    let x = LinearExpression(variable: system.solver.makeVariable())
    let many = Array(repeating: LinearRelation(expression: x, comparison: .equal, priority: 749), count: 50)
    system.solve(many + [LinearRelation(expression: x.plus(-7), comparison: .equal, priority: 750)])
    #expect(system.solver.value(of: x) == 7)
  }

  private func error(of relation: LinearRelation, in system: LinearSystem) -> Double {
    let value = system.solver.value(of: relation.expression)
    return relation.comparison == .equal ? abs(value) : max(0, -Double(relation.comparison.rawValue) * value)
  }
}
