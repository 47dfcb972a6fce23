import TouchTraces

/// The value of every output at one moment of a run. It moves forward through the readings.
package struct OutputValues {
  private let readings: [Reading]
  private var values: [Point?]
  private var readingCount: Int = 0

  /// As they were before any touch.
  package init(outputs: [Output], readings: [Reading]) {
    self.readings = readings
    values = outputs.map(\.initial)
  }

  package subscript(output: Int) -> Point? { values[output] }

  /// Moves on to the moment at which so many readings had been taken.
  package mutating func advance(to count: Int) {
    while readingCount < count {
      values[readings[readingCount].output] = readings[readingCount].value
      readingCount += 1
    }
  }
}

extension Transcript {
  /// As they were before any touch.
  package var outputValues: OutputValues { OutputValues(outputs: outputs, readings: readings) }

  /// The index of the reading that gives an output its value at an entry. Nil if it still has its initial one.
  package func reading(of output: Int, at entry: Int) -> Int? {
    readings[..<entries[entry].readingCount].lastIndex { $0.output == output }
  }

  package func value(of output: Int, at entry: Int) -> Point? {
    guard let reading = reading(of: output, at: entry) else { return outputs[output].initial }
    return readings[reading].value
  }
}
