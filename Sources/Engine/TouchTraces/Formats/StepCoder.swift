/// Writes or reads the events of one trace in turn, each as its step from the last, such as `16667/1m3,-2`.
///
/// A move leaves out its finger and its letter if the same finger had that place in the event before.
struct StepCoder {
  private static let microsecondsInASecond: Double = 1e6
  /// By the raw value of a phase.
  private static let phaseLetters: [Character] = ["b", "m", "e", "c"]
  private static let sampleLetter: Character = "s"

  private let scale: Double
  /// In microseconds, and by finger in pixels. All are whole numbers.
  private var time: Double = 0
  private var places: [Int: Point] = [:]
  /// Those of the last event, in order.
  private var lastFingers: ArraySlice<Int> = []

  init(scale: Double) { self.scale = scale }

  // MARK: Writing

  mutating func text(of event: TouchEvent) -> String {
    let now = (event.time * Self.microsecondsInASecond).rounded()
    var parts = [Self.text(of: now - time)]
    time = now
    for touch in event.touches {
      let tilt = touch.tilt.map { ["\($0.altitude)", "\($0.azimuth)"] } ?? []
      let force = touch.force.map { ["\($0)"] } ?? (tilt.isEmpty ? [] : [""])
      let fields = step(of: touch.finger, to: touch.position) + force + tilt
      let goesOn = lastFingers.popFirst() == touch.finger && touch.phase == .moved
      let head = goesOn ? "" : "\(touch.finger)\(Self.phaseLetters[Int(touch.phase.rawValue)])"
      parts.append(head + fields.joined(separator: ","))
    }
    lastFingers = event.touches.map(\.finger)[...]
    for sample in event.coalesced {
      let age = Self.text(of: (sample.age * Self.microsecondsInASecond).rounded())
      let fields = step(of: sample.finger, to: sample.position) + [age]
      parts.append("\(sample.finger)\(Self.sampleLetter)" + fields.joined(separator: ","))
    }
    return parts.joined(separator: "/")
  }

  private mutating func step(of finger: Int, to position: Point) -> [String] {
    let place = Point(x: (position.x * scale).rounded(), y: (position.y * scale).rounded())
    let step = place - (places.updateValue(place, forKey: finger) ?? .zero)
    return [step.x, step.y].map(Self.text)
  }

  private static func text(of number: Double) -> String {
    Int(exactly: number).map(String.init) ?? "\(number)"
  }

  // MARK: Reading

  /// Nil if the text is no event.
  mutating func event(in text: Substring) -> TouchEvent? {
    let parts = text.split(separator: "/", omittingEmptySubsequences: false)
    guard let step = Double(parts[0]) else { return nil }
    time += step
    var event = TouchEvent(time: time / Self.microsecondsInASecond, touches: [])
    for part in parts.dropFirst() {
      let lastFinger = lastFingers.popFirst()
      let hasHead = part.prefix { $0 != "," }.contains(where: \.isLetter)
      guard let whole = hasHead ? part : lastFinger.map({ "\($0)m" + part }), add(whole, to: &event) else {
        return nil
      }
    }
    lastFingers = event.touches.map(\.finger)[...]
    return event
  }

  private mutating func add(_ part: Substring, to event: inout TouchEvent) -> Bool {
    guard let letter = part.firstIndex(where: \.isLetter), let finger = Int(part[..<letter]) else {
      return false
    }
    let fields = part[letter...].dropFirst().split(separator: ",", omittingEmptySubsequences: false)
    guard [2, 3, 5].contains(fields.count), let x = Double(fields[0]), let y = Double(fields[1]) else {
      return false
    }
    let place = places[finger, default: .zero] + Point(x: x, y: y)
    places[finger] = place
    let position = Point(x: place.x / scale, y: place.y / scale)

    if part[letter] == Self.sampleLetter, fields.count == 3, let age = Double(fields[2]) {
      event.coalesced.append(
        TouchEvent.Sample(finger: finger, age: age / Self.microsecondsInASecond, position: position))
      return true
    }
    guard let phase = Self.phaseLetters.firstIndex(of: part[letter]),
      fields.dropFirst(2).allSatisfy({ $0.isEmpty || Float($0)?.isFinite == true })
    else { return false }
    var touch = Touch(finger: finger, phase: Touch.Phase.allCases[phase], position: position)
    if fields.count > 2 { touch.force = Float(fields[2]) }
    if fields.count > 3, let altitude = Float(fields[3]), let azimuth = Float(fields[4]) {
      touch.tilt = Touch.Tilt(altitude: altitude, azimuth: azimuth)
    }
    event.touches.append(touch)
    return true
  }
}
