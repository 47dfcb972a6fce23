/// The version of the trace file format that is written, and the newest that is read.
package let traceFormatVersion: Int = 1

extension Trace {
  /// A header line, then a line for each event.
  package func jsonLines() -> String { header.jsonLine + eventLines }

  /// The same, with the keys of `extra` in the header.
  package func jsonLines(extra: some Encodable) -> String {
    ExtendedHeader(header: header, extra: extra).jsonLine + eventLines
  }

  private var header: EncodedHeader {
    EncodedHeader(touchfuzz: traceFormatVersion, device: EncodedDevice(device), label: label)
  }

  private var eventLines: String { events.map { EncodedEvent($0).jsonLine }.joined() }
}

private struct ExtendedHeader<Extra: Encodable>: Encodable {
  let header: EncodedHeader
  let extra: Extra

  func encode(to encoder: any Encoder) throws {
    try header.encode(to: encoder)
    try extra.encode(to: encoder)
  }
}
