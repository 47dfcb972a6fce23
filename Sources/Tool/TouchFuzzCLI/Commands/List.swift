import HostSystem
import TouchChecks
import TouchFuzzReports
import TouchFuzzRunner
import TouchGenerators
import TouchTraces

extension Command {
  static let list: Command = Command(
    name: "list", operands: "checks|gestures|devices", summary: "List the names that options take.",
    options: [],
    example: "checks", run: runList)
}

private func runList(_ arguments: Arguments) throws -> ExitStatus {
  let gestures = GestureKind.all.map {
    [
      $0.name, $0.summary,
      "\($0.measure) \($0.sizes.lowerBound.exactText)...\($0.sizes.upperBound.exactText) pt",
    ]
  }
  let devices = Device.all.map {
    [
      $0.name, "\($0.width.exactText) x \($0.height.exactText) pt", "scale \($0.scale.exactText)",
      "\($0.rate.exactText) Hz",
    ]
  }
  let lists = [
    ("checks", Check.builtIn.map { [$0.id, $0.summary] }), ("gestures", gestures), ("devices", devices),
  ]
  let rows = try lookUp(try arguments.operands(1...1)[0], among: lists, kind: "list", name: \.0).1
  try Console.result(columns(rows).joined(separator: "\n") + "\n")
  return .success
}
