import TouchTraces

/// How a touchscreen samples a motion.
package struct Digitizer: Sendable {
  /// With the rate that is delivered.
  package var device: Device
  package var seed: UInt64 = 0
  /// The standard deviation of a moving finger's position, in points.
  package var noise: Double = 0
  /// The standard deviation of the clock, as a share of one frame.
  package var jitter: Double = 0
  /// The standard deviation of when a position is read, as a share of one frame: noise along the path.
  package var lag: Double = 0
  var page: PageDelivery?
  var apple: AppleDelivery?
  /// Nil on a screen that cannot tell, and where every finger presses with the average force.
  var press: Press?
  /// With one, the first touch of each gesture is a Pencil's.
  var pencil: Pencil?
  /// How often a finger that did not move is reported all the same, as a change of force causes.
  package var zeroLengthMoves: Double = 0
  /// How often an event carries the time of the one before.
  package var equalTimestamps: Double = 0
  /// Whether fingers that all but touch are reported on one pixel.
  package var mergesCloseFingers: Bool = false

  /// A perfect one.
  package init(device: Device) { self.device = device }

  // Guessed.
  private static let noises: ClosedRange<Double> = 0...0.35
  /// The rest show what a recognizer makes of a clean motion.
  private static let noisyShare: Double = 0.85
  private static let jitters: ClosedRange<Double> = 0...0.06
  private static let lags: ClosedRange<Double> = 0...0.06
  private static let quirkRates: ClosedRange<Double> = 0.02...0.4

  init(_ choices: Choices, rate: Double, hazards: Hazards) {
    device = choices.stage.device
    device.rate = rate
    if device.isBrowser {
      noise = choices.number(PageDelivery.noises)
      jitter = choices.number(PageDelivery.jitters)
      lag = choices.number(PageDelivery.lags)
      page = PageDelivery(choices, jitter: jitter)
    } else {
      if choices.chance(Self.noisyShare) {
        noise = choices.number(Self.noises)
        lag = choices.number(Self.lags)
      }
      jitter = choices.number(Self.jitters)
    }
    seed = choices.seed()
    if hazards.contains(.zeroLengthMoves) { zeroLengthMoves = choices.number(Self.quirkRates, .logUniform) }
    if hazards.contains(.equalTimestamps) { equalTimestamps = choices.number(Self.quirkRates, .logUniform) }
    mergesCloseFingers = hazards.contains(.sharedPixel)
    choices.addition {
      if device.isApple { apple = choices.optional(AppleDelivery.share) { AppleDelivery(choices) } }
      if choices.stage.pencilShare > 0 {
        pencil = choices.optional(choices.stage.pencilShare) { Pencil(choices) }
      }
      if device.sensesForce, apple != nil { press = Press(choices) }
    }
  }

  package func trace(of motion: Motion, label: String? = nil) -> Trace {
    let sampler = Sampler(self)
    sampler.sample(motion, after: 0)
    return Trace(device: device, label: label, events: sampler.events)
  }
}
