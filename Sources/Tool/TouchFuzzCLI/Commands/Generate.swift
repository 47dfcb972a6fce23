import HostSystem
import TouchFuzzRunner
import TouchGenerators
import TouchTraces

extension Option {
  fileprivate static let hand: Option = Option(
    "--hand", "NAME", help: "aimed, flick or shaky (default: a mix).")
  fileprivate static let count: Option = Option("--count", "N", help: "How many traces (default: 1).")
  fileprivate static let size: Option = Option(
    "--size", "LOW...HIGH", help: "In points; list gestures says what it measures.")
}

extension Command {
  static let generate: Command = Command(
    name: "generate", operands: "GESTURE", summary: "Write traces of one gesture to standard output.",
    options: [.count, .seed, .device, .hand, .size, .format],
    example: "circle --count 100 --size 40...150 --format csv",
    run: runGenerate)
}

private func runGenerate(_ arguments: Arguments) throws -> ExitStatus {
  let kind = try lookUp(
    try arguments.operands(1...1)[0], among: GestureKind.all, kind: "gesture", name: \.name)
  let count = try arguments.integer(.count, in: 1...Int.max) ?? 1
  var output = try TraceOutput(arguments)
  let hand = try arguments.choice(.hand, among: Hand.allCases, kind: "hand", name: \.rawValue)
  let generator = kind.generator(size: try arguments.size())
  let stage = Stage(device: try arguments.device(), hand: hand)
  let seed = try arguments.seed()
  for run in 0..<count {
    let choices = Choices(seed: seed, run: run, stage: stage)
    try output.write(try Scenario(try generator.draw(choices), choices).trace)
  }
  try output.finish()
  if !arguments.has(.seed) { Console.remark("seed \(seed)") }
  return .success
}

extension Arguments {
  fileprivate func size() throws(CommandError) -> ClosedRange<Double>? {
    guard let text = self[.size] else { return nil }
    let bounds = text.split(separator: "...", omittingEmptySubsequences: false).map { Double($0) }
    guard bounds.count <= 2, let low = bounds[0], let high = bounds[bounds.count - 1], low.isFinite,
      high.isFinite,
      low >= 0, low <= high
    else {
      throw CommandError("--size takes points from low to high, as in 40...150, and \"\(text)\" is not that")
    }
    return low...high
  }
}
