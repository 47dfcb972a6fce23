import Foundation
import HostSystem
import TouchFuzzRunner
import TouchTraces

extension Option {
  static let scale: Option = Option(
    "--scale", "UNITS", help: "How many of a recording's pixels or units make a point.")
}

extension Command {
  static let convert: Command = Command(
    name: "convert", operands: "FILE",
    summary: """
      Write a file of traces to standard output in another format.
      With --format swift, a saved failure becomes a test. It reads JSON Lines, CSV, evemu and getevent, and tells which from the content.
      """,
    options: [.format, .scale], example: "getevent.txt --scale 2.6 > swipe.jsonl", run: runConvert)
}

private func runConvert(_ arguments: Arguments) throws -> ExitStatus {
  if arguments[.format] == "swift" {
    let file = try arguments.operands(1...1)[0]
    try arguments.refuse(.scale, because: "a failure is in points already")
    let stem = URL(filePath: file).deletingPathExtension().lastPathComponent
    try Console.result(PermanentTest(failure: try SavedFailure(file: file), stem: stem).text)
    return .success
  }
  var output = try TraceOutput(arguments)
  try arguments.readTraces(from: try arguments.operands(1...1)[0]) { stored, _ in
    try output.write(stored.trace)
  }
  try output.finish()
  return .success
}

extension Arguments {
  /// Hands on each trace as it is read, and then says what was mended.
  func readTraces(from file: String, _ consume: (StoredTrace, LineReader) throws -> Void) throws {
    let scale = self[.scale].map { Double($0) ?? .nan }
    guard scale.map({ $0 >= 0.01 && $0 < 1e5 }) ?? true else {
      throw CommandError("--scale takes a number above 0")
    }
    var reader = try TraceReader(file: file, unitsPerPoint: scale)
    while let stored = try reader.next() { try consume(stored, reader.lines) }
    for warning in reader.warnings { Console.remark("touchfuzz: warning: " + warning) }
  }
}
