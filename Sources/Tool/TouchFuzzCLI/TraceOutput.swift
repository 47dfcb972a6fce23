import HostSystem
import TouchFuzzReports
import TouchTraces

extension Option {
  static let format: Option = Option(
    "--format", "FORMAT", help: "jsonl (default), csv, or svg, which draws all in one picture.")
}

/// Writes traces to standard output as they come, in the format that the arguments ask for.
struct TraceOutput {
  private enum Format: String, CaseIterable { case jsonl, csv, svg }

  /// A picture holds them all at once, and more would be a blot.
  private static let mostInPicture: Int = 1000

  private let format: Format
  private var count: Int = 0
  private var drawn: [Trace] = []

  init(_ arguments: Arguments) throws(CommandError) {
    format = try arguments.choice(.format, among: Format.allCases, kind: "format", name: \.rawValue) ?? .jsonl
  }

  mutating func write(_ trace: Trace) throws {
    count += 1
    switch format {
    case .jsonl: try Console.result(trace.jsonLines())
    case .csv: try Console.result((count == 1 ? Trace.csvHeader : "") + trace.csvRows(number: count))
    case .svg:
      guard count <= Self.mostInPicture else {
        throw CommandError("a picture holds \(Self.mostInPicture.counting("trace")) at most")
      }
      drawn.append(trace)
    }
  }

  func finish() throws(FileError) { if !drawn.isEmpty { try Console.result(Picture(drawn).svg) } }
}
