import Foundation
import TestSupport
import Testing

extension Outcome {

  var report: JSONReport {
    get throws { try JSONDecoder().decode(JSONReport.self, from: Data(output.utf8)) }
  }

  /// Those of the first subject.
  var findings: [JSONReport.Finding] {
    get throws { try #require(try report.subjects.first, "\(output) \(errors)").findings }
  }
}

/// The contract's keys, and the few others that the tests read.
struct JSONReport: Decodable {
  struct Finding: Decodable, Equatable {
    var check: String
    var severity: String
    var message: String
    var toSeeIt: String?
    var slight: Bool
    var events: Int
    var location: String?
    var trace: String?
    var type: String
    var function: String
    var trap: String?
    var flaky: Bool
    var output: String?
    var replay: String?
    var foundAfter: Int?
    var situation: [String]
    var appCalls: [String]

    var line: Int? { location?.split(separator: ":").last.flatMap { Int($0) } }
  }

  struct Subject: Decodable {
    var name: String
    var kind: String
    var tested: Bool
    var partlyTested: Bool
    var spoilt: Int
    var situations: Int
    var runs: Int
    var events: Int
    var recognized: Int
    var findings: [Finding]
    var notes: [String]
    var stopped: String
    var coverage: Coverage?
    var corpus: [String: Int]?
  }

  struct Coverage: Decodable {
    struct Line: Decodable, Equatable {
      var line: Int
      var partly: Bool
    }

    var statements: Int
    var reached: Int
    var missed: [Line]
  }

  struct ShardedSearch: Decodable, Equatable {
    var seed: Int
    var shards: Int
    var missing: [Int]
  }

  struct Skipped: Decodable {
    var name: String
    var reason: String
  }

  var format: Int
  var seed: Int
  var complete: Bool
  var problems: [String]
  var touchStatements: Int?
  var touchReached: Int?
  var subjects: [Subject]
  var skipped: [Skipped]
  var shardedSearches: [ShardedSearch]
}

extension Scratch {
  /// Runs touchfuzz in this folder.
  @discardableResult
  func run(_ arguments: String..., environment: [String: String] = [:]) throws -> Outcome {
    try launch(touchfuzz, arguments, environment: environment)
  }

  /// Fuzzes a file that is written for the purpose.
  func fuzz(source: String, _ arguments: String...) throws -> Outcome {
    try write("Subject.swift", source)
    return try launch(touchfuzz, ["fuzz", "Subject.swift", "--json", "--seed", "1"] + arguments)
  }

}

/// A recognizer that recognizes at any lift and ends every attempt properly, with `members` in it. They start on line 3.
func recognizer(_ members: String, named name: String = "Probe", onLift: String = ".ended") -> String {
  """
  import UIKit
  class \(name): UIGestureRecognizer {
  \(members)
    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = \(onLift) }
    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { state = .cancelled }
  }

  """
}

/// The cells of a tab-separated file in the checkout, without its heading.
func rows(of path: String) -> [[String]] {
  let text = (try? String(contentsOfFile: checkout + "/" + path, encoding: .utf8)) ?? ""
  return text.split(separator: "\n").dropFirst().map { $0.components(separatedBy: "\t") }
}

/// The start of an override of `touchesBegan`, and of `touchesMoved`.
let began: String = "override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent)"
let moved: String = "override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent)"

extension Trait where Self == ConditionTrait {
  /// Keeps the README's test command short. `.ci/run` runs these tests too.
  static var slow: Self {
    .enabled(
      if: ProcessInfo.processInfo.environment["TOUCHFUZZ_SLOW_TESTS"] != nil,
      "it is slow; set TOUCHFUZZ_SLOW_TESTS")
  }
}
