/// Something that a run reached: a statement, or the hash of an edge, a count or a transition.
package typealias Feature = UInt16

/// Collects the features of one run. In a worker it lies in shared memory, so it outlives a crash.
package struct Tracker {
  /// The features below this are statements, by the adapter's numbers.
  package static let statementLimit: Int = 1 << 14
  package static let featureCount: Int = 1 << 16
  package static let byteCount: Int = MemoryLayout<Tracker>.stride + 3 * featureCount + statementLimit

  /// Nil where nothing is tracked.
  package static var current: UnsafeMutablePointer<Tracker>? { Probe.current.pointee.tracker }

  /// The source map of the adapted code that last ran, as a C string.
  package internal(set) var sourceMap: UnsafePointer<UInt8>?

  /// Counts up to this are told apart, since each may be one more step of a code. Larger ones go by magnitude.
  private static let largestExactCount: Int = 24

  private enum Kind: UInt64 { case edge, hits, counter, transition, hitsAtLift, counterAtLift }

  /// Whether it looks for more than statements.
  private var isGuiding: Bool = false

  private let features: UnsafeMutablePointer<Feature>
  private let isListed: UnsafeMutablePointer<Bool>
  /// How often each statement has run in this attempt.
  private let hits: UnsafeMutablePointer<UInt8>
  private var count: Int = 0
  private var lastStatement: Int = 0
  private var lane: UInt64 = 0
  private var isAtLift: Bool = false

  /// `memory` is `byteCount` zeros.
  package static func make(in memory: UnsafeMutableRawPointer) -> UnsafeMutablePointer<Tracker> {
    let tables = memory + MemoryLayout<Tracker>.stride
    let tracker = Tracker(
      features: tables.bindMemory(to: Feature.self, capacity: featureCount),
      isListed: (tables + 2 * featureCount).bindMemory(to: Bool.self, capacity: featureCount),
      hits: (tables + 3 * featureCount).bindMemory(to: UInt8.self, capacity: statementLimit))
    return memory.initializeMemory(as: Tracker.self, to: tracker)
  }

  /// Runs `body` in this process, and gives the statements that it reached.
  package static func statements(reachedBy body: () throws -> Void) rethrows -> Set<Int> {
    let memory = UnsafeMutableRawPointer.allocate(
      byteCount: byteCount, alignment: MemoryLayout<Tracker>.alignment)
    memory.initializeMemory(as: UInt8.self, repeating: 0, count: byteCount)
    let tracker = make(in: memory)
    Probe.current.pointee.tracker = tracker
    defer {
      Probe.current.pointee.tracker = nil
      memory.deallocate()
    }
    try body()
    return Set(tracker.pointee.reached.map(Int.init))
  }

  package static var isGuiding: Bool { current?.pointee.isGuiding == true }

  /// Each once.
  package var reached: UnsafeBufferPointer<Feature> { UnsafeBufferPointer(start: features, count: count) }

  /// Runs in different lanes share no features but statements.
  package mutating func startRun(guiding: Bool, lane: UInt8) {
    if guiding { startAttempt() }
    for feature in reached { isListed[Int(feature)] = false }
    count = 0
    lastStatement = 0
    isGuiding = guiding
    self.lane = UInt64(lane)
  }

  /// What a check plays from here on cannot be drawn again, so only its statements count.
  package mutating func stopGuiding() { isGuiding = false }

  package mutating func startAttempt() {
    for feature in reached where feature < Self.statementLimit { hits[Int(feature)] = 0 }
  }

  /// How far an attempt has got as a finger lifts is a feature too. Only such a run can be made to go on: one
  /// that got as far and then failed is a dead end.
  package static func noteLift(readingCounters: () -> Void) {
    guard let tracker = current else { return }
    for feature in tracker.pointee.reached where feature < statementLimit {
      for hit in 0..<tracker.pointee.hits[Int(feature)] {
        tracker.pointee.add(.hitsAtLift, Int(feature), Int(hit))
      }
    }
    tracker.pointee.isAtLift = true
    readingCounters()
    tracker.pointee.isAtLift = false
  }

  package mutating func add(transition: Int) { add(.transition, transition, 0) }

  @inline(__always)
  mutating func add(statement number: Int) {
    let statement = number & (Self.statementLimit - 1)
    add(statement)
    if isGuiding { addEdge(to: statement) }
  }

  @inline(never)
  private mutating func addEdge(to statement: Int) {
    add(.edge, lastStatement, statement)
    lastStatement = statement
    guard hits[statement] < Self.largestExactCount else { return }
    hits[statement] += 1
    add(.hits, statement, Int(hits[statement]))
  }

  mutating func add(counter: Int, value: Int) {
    let isExact = value.magnitude <= Self.largestExactCount
    add(
      isAtLift ? .counterAtLift : .counter, counter,
      isExact ? value : Int.bitWidth + value.magnitude.leadingZeroBitCount)
  }

  private mutating func add(_ kind: Kind, _ first: Int, _ second: Int) {
    let key =
      kind.rawValue << 60 ^ lane << 52 ^ UInt64(truncatingIfNeeded: first) << 32
      ^ UInt64(UInt32(truncatingIfNeeded: second))
    let scrambled = key &* 0x9E37_79B9_7F4A_7C15
    let hash = ((scrambled ^ scrambled >> 32) &* 0xBF58_476D_1CE4_E5B9) >> 32
    add(Self.statementLimit + Int(hash) % (Self.featureCount - Self.statementLimit))
  }

  @inline(__always)
  private mutating func add(_ feature: Int) {
    guard !isListed[feature] else { return }
    isListed[feature] = true
    features[count] = Feature(truncatingIfNeeded: feature)
    count &+= 1
  }
}
