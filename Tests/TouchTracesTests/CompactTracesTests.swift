import Foundation
import TestSupport
import Testing
import TouchGenerators
import TouchTraces

private func read(_ text: String) throws -> [Trace] {
  let scratch = try Scratch()
  return try withExtendedLifetime(scratch) {
    try CompactTraces.read(file: try scratch.write("traces.txt", text))
  }
}

private let device: String = #"device {"name": "d", "width": 390, "height": 844, "scale": 2, "rate": 60}"#

@Suite struct CompactTracesTests {
  @Test(arguments: [Device.iPhone13Pro, .iPhoneX, .iPadPro, .browser60])
  func generatedTracesReadBackExactlyFromAQuarterOfTheRoom(device: Device) throws {
    var stage = Stage(device: device)
    stage.pencilShare = 0.3
    let traces = try (0..<60).map {
      try Scenario(hostile: GestureKind.all, Choices(seed: 3, run: $0, stage: stage)).trace
    }
    let text = CompactTraces.text(of: traces)
    #expect(try read(text) == traces)
    #expect(
      !text.contains("whole") && 4 * text.utf8.count < traces.map { $0.jsonLines() }.joined().utf8.count)
  }

  @Test func stepsAreInMicrosecondsAndPixels() throws {
    let events = try read(device + "\r\n\r\ntrace a: b: 0/1b20,40 16000/-3,1,0.5 4000/1e0,0\r\n")[0].events
    #expect(
      events.map(\.time) == [0, 0.016, 0.02] && events.map(\.touches[0].phase) == [.began, .moved, .ended])
    #expect(events[2].touches[0].position == Point(x: 8.5, y: 20.5) && events[1].touches[0].force == 0.5)
  }

  @Test func whatIsOffTheGridOrHasAnOddLabelIsKeptWhole() throws {
    var labelled = Script().tap().trace
    labelled.label = "two\nlines"
    let traces = [Script().tap(1, 100.123, 7).trace, labelled]
    #expect(try read(CompactTraces.text(of: traces)) == traces)
  }

  @Test(arguments: [
    "trace : ", "trace : 0/1x2,3", "trace : 0/1b2", "trace : 0/1b2,3,inf", "trace : nan/1b2,3",
    "trace : 0/1b1e99,3",
    "trace : 0/1b2,3 -5/1e0,0", "trace : 0", "trace : 0/2,3", "whole {}", "0/1b2,3",
  ])
  func aDamagedLineIsNamed(line: String) {
    #expect(#expect(throws: TraceError.self) { try read(device + "\n" + line + "\n") }?.line == 2)
  }
}
