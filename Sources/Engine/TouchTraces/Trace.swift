/// One finger's change in one event.
public struct Touch: Hashable, Sendable {
  /// What the finger does.
  public enum Phase: UInt8, CaseIterable, Codable, Sendable {
    case began, moved, ended, cancelled

    /// Whether the finger is off the screen afterwards.
    @inlinable package var isFinal: Bool { self == .ended || self == .cancelled }

    package var name: String {
      switch self {
      case .began: "began"
      case .moved: "moved"
      case .ended: "ended"
      case .cancelled: "cancelled"
      }
    }
  }

  /// How a Pencil is held, in radians.
  @usableFromInline
  package struct Tilt: Hashable, Sendable {
    /// From the screen: 0 is flat, and π/2 is upright.
    @usableFromInline package var altitude: Float
    /// Where its cap points, clockwise from rightwards.
    @usableFromInline package var azimuth: Float

    @inlinable package init(altitude: Float, azimuth: Float) {
      self.altitude = altitude
      self.azimuth = azimuth
    }
  }

  /// Names the finger from its landing to its lift.
  public var finger: Int
  /// In screen points.
  public var position: Point
  // Optionals would make every touch larger and slower to copy, so infinity stands for none.
  @usableFromInline var storedTilt: Tilt = Tilt(altitude: .infinity, azimuth: 0)
  @usableFromInline var storedForce: Float = .infinity
  /// What the finger does in this event.
  public var phase: Phase

  /// A touch that lands with a tilt is a Pencil's. A later one without keeps the last.
  @inlinable package var tilt: Tilt? {
    get { storedTilt.altitude == .infinity ? nil : storedTilt }
    set { storedTilt = newValue ?? Tilt(altitude: .infinity, azimuth: 0) }
  }

  /// 1 is an average press, and what a finger lands with if it has none. A later touch without keeps the last.
  @inlinable package var force: Float? {
    get { storedForce == .infinity ? nil : storedForce }
    set { storedForce = newValue ?? .infinity }
  }

  /// A touch at a position in screen points.
  @inlinable public init(finger: Int, phase: Phase, position: Point) {
    self.finger = finger
    self.phase = phase
    self.position = position
  }
}

/// The touches that changed at one moment. A resting finger is not listed.
public struct TouchEvent: Hashable, Sendable {
  /// Seconds since the trace began.
  public var time: Double
  /// One for each finger that lands, moves, lifts or is cancelled.
  public var touches: [Touch]
  /// What the screen sampled of the moving fingers since the last event and did not deliver, oldest first.
  package var coalesced: [Sample] = []

  package struct Sample: Hashable, Sendable, BitwiseCopyable {
    package var finger: Int
    /// Seconds before the event.
    package var age: Double
    package var position: Point

    package init(finger: Int, age: Double, position: Point) {
      self.finger = finger
      self.age = age
      self.position = position
    }
  }

  /// An event so many seconds into its trace.
  @inlinable public init(time: Double, touches: [Touch]) {
    self.time = time
    self.touches = touches
  }

  /// By how many the fingers on the screen grow.
  @inlinable package var fingerChange: Int {
    touches.reduce(0) { $0 + ($1.phase == .began ? 1 : $1.phase.isFinal ? -1 : 0) }
  }

  @inlinable package var isOnlyMoves: Bool { touches.allSatisfy { $0.phase == .moved } }
}

/// What a device reports of a hand's motion: sampled, noisy and snapped to pixels.
public struct Trace: Hashable, Sendable {
  /// The screen that the touches are on.
  public var device: Device
  /// The gestures that the hand meant to make, if that is known.
  public var label: String?
  /// In order of time.
  public var events: [TouchEvent]

  /// A trace from its events, which are in order of time.
  public init(device: Device, label: String? = nil, events: [TouchEvent]) {
    self.device = device
    self.label = label
    self.events = events
  }

  /// Every finger, in the order of first landing.
  package var fingers: [Int] {
    var seen: Set<Int> = []
    return events.flatMap { event in
      event.touches.filter { $0.phase == .began && seen.insert($0.finger).inserted }.map(\.finger)
    }
  }

  /// The runs of events from a first landing to the moment that no finger is left.
  package var gestureRanges: [Range<Int>] {
    var ranges: [Range<Int>] = []
    var start = 0
    var down = 0
    for (index, event) in events.enumerated() {
      down += event.fingerChange
      if down == 0 {
        ranges.append(start..<index + 1)
        start = index + 1
      }
    }
    return ranges
  }
}
