import Foundation
import HostSystem
import TouchChecks
import TouchFuzzReports
import TouchFuzzRunner
import TouchGenerators
import TouchTraces

// The options that several commands share, and how each is read.
extension Option {
  static let help: Option = Option("--help", help: "Show this text.")
  static let className: Option = Option("--class", "NAME", help: "Test only this class.")
  static let initializer: Option = Option(
    "--init", "EXPRESSION", help: "Construct it so. The names view, target and action are in scope.")
  static let setup: Option = Option(
    "--setup", "FILE", help: "A file of stubs, and of subjects declared as in tests.")
  static let seed: Option = Option("--seed", "N", help: "Random by default, and fixed when CI is set.")
  static let jobs: Option = Option("--jobs", "N", help: "Worker processes (default: one a core).")
  static let only: Option = Option("--only", "CHECK,...", help: "Run only these checks.")
  static let skip: Option = Option("--skip", "CHECK,...", help: "Leave out these checks.")
  static let strict: Option = Option("--strict", help: "Make warnings errors.")
  static let fixed: Option = Option(
    "--fixed", "NAME,...", help: "Leave these options and app calls alone: each as Type.member, or all.")
  static let gestures: Option = Option("--gestures", "NAME,...", help: "Play only these gestures.")
  static let device: Option = Option("--device", "NAME", help: "The screen (default: iphone-13-pro).")
  static let out: Option = Option(
    "--out", "DIR", help: "Where failures and the corpus are saved (default: .touchfuzz).")
  static let verbose: Option = Option(
    "--verbose", help: "Also show slight warnings, histograms, missed lines and idle checks.")
  static let json: Option = Option("--json", help: "Print one JSON object instead of text.")

  static let html: Option = Option("--html", "FILE", help: "Also write a page that shows the results.")

  static let markdown: Option = Option("--markdown", "FILE", help: "Also write a summary for a pull request.")
  static let reporter: Option = Option(
    "--reporter", "NAME", help: "text (default), github for annotations, or xcode for paths that it links.")

  static let subject: [Option] = [.className, .initializer, .setup]
}

extension Arguments {
  /// JavaScript rounds larger numbers, and the seed goes into JSON.
  private static let largestSeed: Int = 1 << 53
  private static let fixedSeed: Int = 1
  private static let mostJobs: Int = 256

  func seed(isFixedByDefault: Bool = false) throws(CommandError) -> UInt64 {
    let isFixed = isFixedByDefault || ProcessInfo.processInfo.environment["CI"] != nil
    return UInt64(
      try integer(.seed, in: 0...Self.largestSeed)
        ?? (isFixed ? Self.fixedSeed : .random(in: 0..<1_000_000_000)))
  }

  var out: String { self[.out] ?? usualOutputFolder }

  func reporter() throws(CommandError) -> Reporter {
    if has(.json) { try refuse(.reporter, because: "--json takes the standard output") }
    return try choice(.reporter, among: Reporter.allCases, kind: "reporter", name: \.rawValue) ?? .text
  }

  /// Shards that each drew a seed would not add up to one search, so theirs is fixed by default.
  @MainActor
  func runner() throws(CommandError) -> Runner {
    var runner = Runner(seed: try seed(isFixedByDefault: has(.shard)), out: out)
    runner.jobs = try integer(.jobs, in: 1...Self.mostJobs) ?? runner.jobs
    runner.isStrict = has(.strict)
    runner.fixed = try FixedMembers(self[.fixed] ?? "")
    return runner
  }

  /// Refuses options that would have no effect.
  func refuse(_ options: Option..., because reason: String) throws(CommandError) {
    let given = options.filter(wasTyped).map(\.name)
    guard given.isEmpty else {
      throw CommandError("\(given.joined(separator: ", ")) would be ignored: \(reason)")
    }
  }

  func device() throws(CommandError) -> Device {
    try choice(.device, among: Device.all, kind: "device", name: \.name) ?? .iPhone13Pro
  }

  func gestures() throws(CommandError) -> [GestureKind] {
    try choices(.gestures, among: GestureKind.all, kind: "gesture", name: \.name) ?? GestureKind.all
  }

  /// `own` are a setup file's. Before those are loaded, a name that is unknown may yet be one of them.
  func checks(own: [Check]?) throws(CommandError) -> [Check] {
    if own == nil, has(.setup) { return Check.builtIn }
    let all = Check.builtIn + (own ?? [])
    let only = try choices(.only, among: all, kind: "check", name: \.id) ?? all
    let skipped = try choices(.skip, among: all, kind: "check", name: \.id) ?? []
    let checks = only.filter { check in !skipped.contains { $0.id == check.id } }
    guard !checks.isEmpty else { throw CommandError("--only and --skip leave no check to run") }
    return checks
  }

}
