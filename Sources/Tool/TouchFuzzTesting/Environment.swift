import Foundation
import TouchFuzzReports
import TouchFuzzRunner

/// The environment variables that steer every test of a run.
struct Environment {

  /// Fixed, so that an unrelated change never turns a test red by luck.
  private static let defaultSeed: Int = 1

  private let variables: [String: String] =
    ProcessInfo.processInfo.environment.filter { !$0.value.isEmpty }

  /// `swift test` runs in the package's folder.
  var package: String { FileManager.default.currentDirectoryPath }
  var out: String { variables["TOUCHFUZZ_OUT"] ?? package + "/.touchfuzz" }
  var records: Bool { variables["TOUCHFUZZ_RECORD"] != nil }
  var isCI: Bool { variables["CI"] != nil }

  var seed: UInt64 {
    get throws(TestError) { UInt64(try number("TOUCHFUZZ_SEED", least: 0) ?? Self.defaultSeed) }
  }

  func runs(or count: Int) throws(TestError) -> Int {
    guard count > 0 else { throw TestError("with \(count) runs, nothing would be tested") }
    return try number("TOUCHFUZZ_RUNS", least: 1) ?? count
  }

  /// A guided search if either the test or the environment gives it a time.
  func length(runs: Int, seconds: Double?) throws(TestError) -> Campaign.Length {
    guard let seconds = try number("TOUCHFUZZ_TIME", least: 1).map(Double.init) ?? seconds else {
      return .runs(try self.runs(or: runs))
    }
    guard seconds > 0, seconds < Campaign.Length.longestTime else {
      throw TestError("a search takes a number of seconds above 0, and \(seconds) is not one")
    }
    return .seconds(seconds)
  }

  /// What a shell has to set to run a test in the same way again.
  var assignments: [String] {
    get throws(TestError) {
      ["TOUCHFUZZ_SEED=\(try seed)"]
        + ["TOUCHFUZZ_RUNS", "TOUCHFUZZ_TIME"].compactMap { name in
          variables[name].map { "\(name)=\($0.shellQuoted)" }
        }
    }
  }

  private func number(_ name: String, least: Int) throws(TestError) -> Int? {
    guard let text = variables[name] else { return nil }
    guard let value = Int(text), value >= least else {
      throw TestError("\(name) must be a whole number, \(least) or more, and \"\(text)\" is not")
    }
    return value
  }
}
