/// What a hand means to do. Its properties are the ground truth, in screen points, seconds and radians.
public protocol Gesture: Sendable {
  /// The gesture's name, as `touchfuzz list gestures` has it.
  var label: String { get }
  /// How large it is, in points, by the measure that its generator takes.
  var size: Double { get }
  var motion: Motion { get }
}
