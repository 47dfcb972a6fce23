import Foundation
import HostSystem
import SourceAdapter
import TouchFuzzReports
import TouchFuzzRunner

extension Option {
  fileprivate static let package: Option = Option(
    "--package", "PATH-OR-URL",
    help: "Where the tests take TouchFuzz from (default: this build of it, if that is installed).")
}

extension Command {
  static let initialize: Command = Command(
    name: "init", operands: "SOURCES...",
    summary: """
      Write a package, \(TestPackage.folder), with a test for each subject.
      Its build adapts the sources where they lie. Nothing else is changed.
      """,
    options: [.package, .setup], example: "Sources", run: runInit)
}

@MainActor
private func runInit(_ arguments: Arguments) throws -> ExitStatus {
  let paths = try arguments.requiredSources()
  var status = stat()
  guard lstat(TestPackage.folder, &status) != 0 else {
    throw CommandError(
      "\(TestPackage.folder) is there already, and init overwrites nothing; move it away to start again")
  }
  let dependency = try PackageDependency(arguments[.package])
  Interrupts.catchThem()
  // Compiling each subject now keeps one that cannot be built from breaking the tests of the others.
  let loader = try SubjectLoader(paths: paths, arguments)
  let package = TestPackage(
    sources: paths + loader.built.borrowedFiles.union(loader.built.nibFiles).sorted(), dependency: dependency,
    candidates: loader.built.candidates,
    skipped: loader.subjectList.skipped, setup: loader.built.setupFile,
    floor: arguments.configuration.options[Option.minReached.name].flatMap { Int($0) }
      ?? TouchReach.usualFloor)
  guard package.testCount > 0 else {
    let reasons = package.untested.map { "\($0.subject): \($0.reason)" }
    throw CommandError((["nothing can be tested yet"] + reasons).joined(separator: "\n"))
  }

  let draft = ".\(TestPackage.folder)-\(UUID().uuidString)"
  defer { try? FileManager.default.removeItem(atPath: draft) }
  for (name, text) in package.files { try writeWhole(text, to: draft + "/" + name) }
  if dependency.isInstalled {
    try FileManager.default.createSymbolicLink(
      atPath: draft + "/" + PackageDependency.link, withDestinationPath: Programs.executable)
  }
  try FileManager.default.moveItem(atPath: draft, toPath: TestPackage.folder)

  let lines =
    ["Wrote \(TestPackage.folder), with \(package.testCount.counting("test"))."]
    + package.untested.map { "\($0.subject): skipped: \($0.reason)" } + [
      "Run: swift test --package-path \(TestPackage.folder)"
    ]
  try Console.result(lines.joined(separator: "\n") + "\n")
  return .success
}
