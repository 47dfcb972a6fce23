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

enum EncodedLine: Decodable {
  case header(version: Int)
  case event(TouchEvent)

  private enum CodingKeys: CodingKey { case touchfuzz, t, touches }

  init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: CodingKeys.self)
    if values.contains(.touchfuzz) {
      self = .header(version: try values.decode(Int.self, forKey: .touchfuzz))
    } else {
      let touches = try values.decode([EncodedTouch].self, forKey: .touches)
      self = .event(TouchEvent(time: try values.decode(Double.self, forKey: .t), encoded: touches))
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
  private let touches: [EncodedTouch]
  private let t: Double

  package init(_ event: TouchEvent) {
    t = event.time
    touches = event.touches.map { EncodedTouch($0, in: event) }
  }

  var event: TouchEvent { TouchEvent(time: t, encoded: touches) }
}

extension TouchEvent {
  fileprivate init(time: Double, encoded: [EncodedTouch]) {
    self.init(time: time, touches: encoded.map(\.touch))
    coalesced = encoded.flatMap(\.samples)
  }
}

private struct EncodedTouch: Codable {
  private struct EncodedSample: Codable {
    var age: Double
    var x: Double
    var y: Double
  }

  private struct EncodedTilt: Codable {
    var altitude: Float
    var azimuth: Float
  }

  private let phase: EncodedPhase
  private let id: Int
  private let x: Double
  private let y: Double
  private let force: Ignorable<Float>?
  private let pencil: Ignorable<EncodedTilt>?
  private let coalesced: Ignorable<[EncodedSample]>?

  init(_ touch: Touch, in event: TouchEvent) {
    id = touch.finger
    phase = EncodedPhase(touch.phase)
    x = touch.position.x
    y = touch.position.y
    force = touch.force.map(Ignorable.init)
    pencil = touch.tilt.map { Ignorable(EncodedTilt(altitude: $0.altitude, azimuth: $0.azimuth)) }
    let samples = event.coalesced.filter { $0.finger == touch.finger }.map {
      EncodedSample(age: $0.age, x: $0.position.x, y: $0.position.y)
    }
    coalesced = samples.isEmpty ? nil : Ignorable(samples)
  }

  var touch: Touch {
    var touch = Touch(finger: id, phase: phase.phase, position: Point(x: x, y: y))
    touch.force = force?.value
    touch.tilt = pencil?.value.map { Touch.Tilt(altitude: $0.altitude, azimuth: $0.azimuth) }
    return touch
  }

  var samples: [TouchEvent.Sample] {
    (coalesced?.value ?? []).map {
      TouchEvent.Sample(finger: id, age: $0.age, position: Point(x: $0.x, y: $0.y))
    }
  }
}

/// The value of an optional key. Another tool may use that key for something else, which counts as no value.
private struct Ignorable<Value: Codable>: Codable {
  let value: Value?

  init(_ value: Value) { self.value = value }
  init(from decoder: any Decoder) { value = try? Value(from: decoder) }

  func encode(to encoder: any Encoder) throws { try value.encode(to: encoder) }
}

private struct EncodedPhase: Codable {
  let phase: Touch.Phase

  init(_ phase: Touch.Phase) { self.phase = phase }

  init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    let name = try container.decode(String.self)
    let plainName = name.lowercased().filter { $0 != " " }
    guard let phase = Touch.Phase.allCases.first(where: { $0.name == plainName }) else {
      throw DecodingError.dataCorruptedError(
        in: container, debugDescription: "\"\(name)\" is not a phase; use began, moved, ended or cancelled")
    }
    self.phase = phase
  }

  func encode(to encoder: any Encoder) throws { try phase.name.encode(to: encoder) }
}
