/// The version of the trace file format that is written, and the newest that is read.
package let traceFormatVersion: Int = 1

extension Trace {
  /// A header line, then a line for each event. `extra` keys join the header.
  package func jsonLines(extra: [(key: String, value: JSON)] = []) -> String {
    var header: [(key: String, value: JSON)] = [
      ("touchfuzz", .integer(traceFormatVersion)),
      (
        "device",
        .fields([
          "name": .string(device.name), "width": .number(device.width), "height": .number(device.height),
          "scale": .number(device.scale), "rate": .number(device.rate),
        ])
      ),
    ]
    if let label { header.append(("label", .string(label))) }
    var text = JSON.object(header + extra).text + "\n"
    for event in events { text += event.json.text + "\n" }
    return text
  }
}

extension TouchEvent {
  package var json: JSON { .fields(["t": .number(time), "touches": .array(touches.map(json))]) }

  private func json(of touch: Touch) -> JSON {
    let samples = coalesced.filter { $0.finger == touch.finger }.map {
      JSON.fields(["age": .number($0.age), "x": .number($0.position.x), "y": .number($0.position.y)])
    }
    let fields: [(key: String, value: JSON)] = [
      ("id", .integer(touch.finger)), ("phase", .string(touch.phase.name)), ("x", .number(touch.position.x)),
      ("y", .number(touch.position.y)),
    ]
    return .object(fields + (samples.isEmpty ? [] : [("coalesced", .array(samples))]))
  }
}
