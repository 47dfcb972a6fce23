import Foundation

/// The traces of a baseline, a line each, in a small part of the room that JSON Lines take. docs/reports.md has the format.
package enum CompactTraces {
  package static func text(of traces: [Trace]) -> String {
    var device: Device?
    var text = ""
    for trace in traces {
      if trace.device != device { text += "device " + EncodedDevice(trace.device).jsonLine }
      device = trace.device
      text += line(of: trace)
    }
    return text
  }

  /// With its line break. A trace that is off the grid of pixels or microseconds is written whole, so nothing is lost.
  package static func line(of trace: Trace) -> String {
    var writer = StepCoder(scale: trace.device.scale)
    let steps = trace.events.map { writer.text(of: $0) }.joined(separator: " ")
    let line = "trace \(trace.label ?? ""): \(steps)"
    let isExact = !line.contains(where: \.isNewline) && self.trace(in: line[...], on: trace.device) == trace
    return isExact ? line + "\n" : "whole " + EncodedTrace(trace).jsonLine
  }

  package static func read(file: String) throws(TraceError) -> [Trace] {
    let lines = try LineReader(file: file)
    var device: Device?
    var traces: [Trace] = []
    while let line = try lines.next() {
      if line.hasPrefix("device ") {
        device = try lines.decode(EncodedDevice.self, from: String(line.trimmingPrefix("device "))).device
        continue
      }
      let read =
        line.hasPrefix("whole ")
        ? try lines.decode(EncodedTrace.self, from: String(line.trimmingPrefix("whole "))).trace
        : device.flatMap { trace(in: line[...], on: $0) }
      guard var trace = read, !trace.events.isEmpty, trace.device.isPossible else {
        throw lines.error(
          "this is no trace of a baseline; restore the file, or delete the baseline and record again")
      }
      var builder = TraceBuilder(lines: lines)
      for event in trace.events { try builder.append(event, line: lines.lineNumber) }
      trace.events = builder.finish(line: lines.lineNumber)
      traces.append(trace)
    }
    return traces
  }

  private static func trace(in line: Substring, on device: Device) -> Trace? {
    guard line.hasPrefix("trace "), let colon = line.lastIndex(of: ":") else { return nil }
    let label = line[..<colon].trimmingPrefix("trace ")
    var reader = StepCoder(scale: device.scale)
    let steps = line[colon...].dropFirst().split(separator: " ")
    let events = steps.compactMap { reader.event(in: $0) }
    guard events.count == steps.count else { return nil }
    return Trace(device: device, label: label.isEmpty ? nil : String(label), events: events)
  }
}
