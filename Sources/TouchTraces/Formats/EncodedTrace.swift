// These types own the keys of the trace file, so that renaming a property elsewhere cannot change the format.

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
      var event = TouchEvent(time: try values.decode(Double.self, forKey: .t), touches: touches.map(\.touch))
      event.coalesced = touches.flatMap(\.coalesced)
      self = .event(event)
    }
  }
}

struct EncodedHeader: Decodable {
  var device: EncodedDevice?
  var label: String?
}

struct EncodedDevice: Decodable {
  var name: String?
  var width: Double
  var height: Double
  var scale: Double?
  var rate: Double?

  var device: Device {
    Device(name: name ?? "unknown", width: width, height: height, scale: scale ?? 1, rate: rate ?? 60)
  }
}

private struct EncodedTouch: Decodable {
  var touch: Touch
  var coalesced: [TouchEvent.Sample] = []

  private enum CodingKeys: CodingKey { case id, phase, x, y, coalesced }

  private struct EncodedSample: Decodable {
    var age: Double
    var x: Double
    var y: Double
  }

  init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: CodingKeys.self)
    let name = try values.decode(String.self, forKey: .phase)
    guard let phase = Touch.Phase.allCases.first(where: { $0.name == name.lowercased().filter { $0 != " " } })
    else {
      throw DecodingError.dataCorruptedError(
        forKey: .phase, in: values,
        debugDescription: "\"\(name)\" is not a phase; use began, moved, ended or cancelled")
    }
    touch = Touch(
      finger: try values.decode(Int.self, forKey: .id), phase: phase,
      position: Point(
        x: try values.decode(Double.self, forKey: .x), y: try values.decode(Double.self, forKey: .y)))
    let samples = (try? values.decodeIfPresent([EncodedSample].self, forKey: .coalesced)) ?? []
    coalesced = samples.map {
      TouchEvent.Sample(finger: touch.finger, age: $0.age, position: Point(x: $0.x, y: $0.y))
    }
  }
}
