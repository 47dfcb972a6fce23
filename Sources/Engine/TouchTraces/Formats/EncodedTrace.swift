// These types own the keys of the trace file, so that renaming a property elsewhere cannot change the format.
// Traces pass between processes under the same keys.

/// A whole trace as one value.
package struct EncodedTrace: Codable {
  private let device: EncodedDevice
  private let label: String?
  private let events: [EncodedEvent]

  package init(_ trace: Trace) {
    device = EncodedDevice(trace.device)
    label = trace.label
    events = trace.events.map(EncodedEvent.init)
  }

  package var trace: Trace { Trace(device: device.device, label: label, events: events.map(\.event)) }
}

private enum LineKey: CodingKey { case touchfuzz, t, touches }
private enum TouchKey: CodingKey { case phase, id, x, y, force, pencil, coalesced }

enum EncodedLine: Decodable {
  case header(version: Int)
  case event(TouchEvent)

  init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: LineKey.self)
    if values.contains(.touchfuzz) {
      self = .header(version: try values.decode(Int.self, forKey: .touchfuzz))
    } else {
      self = .event(try TouchEvent(from: values))
    }
  }
}

struct EncodedHeader: Codable {
  var touchfuzz: Int
  var device: EncodedDevice?
  var label: String?
}

struct EncodedDevice: Codable {
  private var name: String?
  private var width: Double
  private var height: Double
  private var scale: Double?
  private var rate: Double?

  init(_ device: Device) {
    name = device.name
    width = device.width
    height = device.height
    scale = device.scale
    rate = device.rate
  }

  var device: Device {
    Device(name: name ?? "unknown", width: width, height: height, scale: scale ?? 1, rate: rate ?? 60)
  }
}

package struct EncodedEvent: Codable {
  let event: TouchEvent

  package init(_ event: TouchEvent) { self.event = event }

  package init(from decoder: any Decoder) throws {
    event = try TouchEvent(from: decoder.container(keyedBy: LineKey.self))
  }

  package func encode(to encoder: any Encoder) throws {
    var line = encoder.container(keyedBy: LineKey.self)
    try line.encode(event.time, forKey: .t)
    var touches = line.nestedUnkeyedContainer(forKey: .touches)
    for touch in event.touches {
      var values = touches.nestedContainer(keyedBy: TouchKey.self)
      try values.encode(touch.phase.name, forKey: .phase)
      try values.encode(touch.finger, forKey: .id)
      try values.encode(touch.position.x, forKey: .x)
      try values.encode(touch.position.y, forKey: .y)
      try values.encodeIfPresent(touch.force, forKey: .force)
      if let tilt = touch.tilt {
        try values.encode(EncodedTilt(altitude: tilt.altitude, azimuth: tilt.azimuth), forKey: .pencil)
      }
      let samples = event.coalesced.filter { $0.finger == touch.finger }.map {
        EncodedSample(age: $0.age, x: $0.position.x, y: $0.position.y)
      }
      if !samples.isEmpty { try values.encode(samples, forKey: .coalesced) }
    }
  }
}

extension TouchEvent {
  /// It goes through the containers itself, since a `Decodable` type for each level is slower.
  fileprivate init(from line: KeyedDecodingContainer<LineKey>) throws {
    var list = try line.nestedUnkeyedContainer(forKey: .touches)
    self.init(time: 0, touches: [])
    touches.reserveCapacity(list.count ?? 0)
    while !list.isAtEnd {
      let values = try list.nestedContainer(keyedBy: TouchKey.self)
      let phase = try values.phase()
      var touch = Touch(
        finger: try values.decode(Int.self, forKey: .id), phase: phase,
        position: Point(
          x: try values.decode(Double.self, forKey: .x), y: try values.decode(Double.self, forKey: .y)))
      touch.force = values.ignorable(Float.self, forKey: .force)
      touch.tilt = values.ignorable(EncodedTilt.self, forKey: .pencil).map {
        Touch.Tilt(altitude: $0.altitude, azimuth: $0.azimuth)
      }
      touches.append(touch)
      for sample in values.ignorable([EncodedSample].self, forKey: .coalesced) ?? [] {
        coalesced.append(
          Sample(finger: touch.finger, age: sample.age, position: Point(x: sample.x, y: sample.y)))
      }
    }
    time = try line.decode(Double.self, forKey: .t)
  }
}

private struct EncodedSample: Codable {
  var age: Double
  var x: Double
  var y: Double
}

private struct EncodedTilt: Codable {
  var altitude: Float
  var azimuth: Float
}

extension KeyedDecodingContainer<TouchKey> {
  /// The value of an optional key. Another tool may use that key for something else, which counts as no value.
  fileprivate func ignorable<Value: Decodable>(_ type: Value.Type, forKey key: TouchKey) -> Value? {
    contains(key) ? try? decode(type, forKey: key) : nil
  }

  fileprivate func phase() throws -> Touch.Phase {
    func phase(named name: String) -> Touch.Phase? { Touch.Phase.allCases.first { $0.name == name } }
    let name = try decode(String.self, forKey: .phase)
    guard let phase = phase(named: name) ?? phase(named: name.lowercased().filter { $0 != " " }) else {
      throw DecodingError.dataCorruptedError(
        forKey: .phase, in: self,
        debugDescription: "\"\(name)\" is not a phase; use began, moved, ended or cancelled")
    }
    return phase
  }
}
