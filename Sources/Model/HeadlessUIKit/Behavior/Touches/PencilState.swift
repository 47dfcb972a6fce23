/// What a Pencil's touch has beyond a finger's.
struct PencilState {
  /// In average presses. Observed.
  static let maximumForce: CGFloat = 25.0 / 6
  /// Points. Guessed.
  static let radius: CGFloat = 0.25
  /// Seconds. Documented.
  static let samplingPeriod: TimeInterval = 1.0 / 240
  /// How many touches are predicted. Guessed.
  static let predictions: Int = 4

  /// Radians.
  let altitude: CGFloat
  let azimuth: CGFloat
  /// The force that is reported until the true one arrives.
  var estimate: CGFloat?
  /// Pairs a touch that had an estimate with its update.
  var updateIndex: Int?
}

extension UITouch {
  /// Only the touch that is delivered gets an update, so no other may claim to wait for one.
  func withoutEstimate() -> UITouch {
    pencil?.estimate = nil
    pencil?.updateIndex = nil
    return self
  }
}
