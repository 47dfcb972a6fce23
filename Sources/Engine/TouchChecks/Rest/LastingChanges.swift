import TouchTraces
import TouchTranscripts

extension Transcript {
  /// The scene's outputs that rest elsewhere after a stretch than before it.
  func lastingChanges(in stretch: Stretch) -> [Output] {
    lastReadings(in: stretch).enumerated().compactMap { index, last in
      guard let last, outputs[index].owner == nil, outputs[index].source != .argument else { return nil }
      let output = outputs[index]
      let earlier = readings[..<stretch.readings.lowerBound].last { $0.output == index }
      return output.movesByItself
        || output.isSame(earlier.map(\.value) ?? output.initial, readings[last].value) ? nil : output
    }
  }
}

extension Output {
  /// Whether two of its resting values are one.
  func isSame(_ one: Point?, _ other: Point?) -> Bool {
    guard let one, let other else { return one == nil && other == nil }
    return !((one - other).length > restTolerance)
  }
}
