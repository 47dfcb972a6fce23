/// Why a file of traces cannot be read.
public struct TraceError: Error, Equatable, CustomStringConvertible {
  /// The path, as it was given.
  public let file: String
  /// From 1, or nil if the whole file is at fault.
  public let line: Int?
  /// What is wrong, and what to do about it.
  public let cause: String

  package init(file: String, line: Int?, cause: String) {
    self.file = file
    self.line = line
    self.cause = cause
  }

  package var place: String { line.map { "\(file):\($0)" } ?? file }

  /// The file, the line and the cause.
  public var description: String { "\(place): \(cause)" }
}

/// What a file may hold. Beyond these it is refused at once, so that a wrong file cannot exhaust memory.
package enum TraceLimits {
  package static let bytesInLine: Int = 1 << 20
  package static let eventsInTrace: Int = 1_000_000
  /// Points from the screen's corner.
  package static let coordinate: Double = 1e7
  package static let fingers: Int = 20
  /// Seconds. The virtual clock counts nanoseconds in 64 bits.
  package static let duration: Double = 1e9
}
