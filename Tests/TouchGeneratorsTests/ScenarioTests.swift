import Testing
import TouchGenerators
import TouchTraces

private func hostile(_ run: Int, seed: UInt64 = 1, on device: Device = .iPhone13Pro) throws -> Scenario {
  try Scenario(hostile: GestureKind.all, Choices(seed: seed, run: run, stage: Stage(device: device)))
}

@Suite struct ScenarioTests {
  @Test(arguments: Device.all)
  func aDeviceCouldSendEveryTrace(device: Device) throws {
    for run in 0..<1200 {
      try #require(try hostile(run, on: device).trace.implausibility == nil, "run \(run)")
    }
  }

  @Test func anyEditOfTheChoicesStillGivesAPlausibleTrace() throws {
    let (stage, stream) = (Stage(device: .iPhoneSE), RandomStream(seed: 5))
    for run in 0..<2000 {
      let choices = Choices(seed: 2, run: run, stage: stage)
      _ = try Scenario(hostile: GestureKind.all, choices)
      let edited = choices.recorded.map {
        stream.bernoulli(0.2) ? stream.bernoulli(0.5) ? $0.low : $0.high : $0.value
      }
      let trace = try Scenario(hostile: GestureKind.all, Choices(replaying: edited, stage: stage)).trace
      try #require(trace.implausibility == nil, "run \(run)")
    }
  }

  @Test func theSeedAndTheRunAloneSetATrace() throws {
    #expect(try hostile(7).trace == hostile(7).trace)
    #expect(try hostile(7).trace != hostile(8).trace)
    #expect(try hostile(7, seed: 1).trace != hostile(7, seed: 1 + 1 << 32).trace)
  }

  @Test func recordedChoicesGiveTheSameTraceAgain() throws {
    for run in 0..<300 {
      let choices = Choices(seed: 1, run: run, stage: Stage(device: .iPhone13Pro))
      let trace = try Scenario(hostile: GestureKind.all, choices).trace
      let again = Choices(replaying: choices.recorded.map(\.value), stage: choices.stage)
      try #require(try Scenario(hostile: GestureKind.all, again).trace == trace)
    }
  }

  @Test func everyHazardTurnsUpOftenAndNoneAlways() throws {
    var counts: [String: Int] = [:]
    let runs = 3000
    for run in 0..<runs { for hazard in try hostile(run).trace.hazards { counts[hazard, default: 0] += 1 } }
    for hazard in [
      "cancellation", "zero-length move", "equal timestamps", "shared pixel", "rest", "long pause",
      "short pause",
      "five fingers", "landing together", "lifting together", "landing and lifting together", "edge",
      "240 Hz",
    ] {
      #expect((runs / 100...runs * 3 / 4).contains(counts[hazard] ?? 0), "\(hazard)")
    }
  }

  /// Each frame the fingers close by the same true step, and rounding makes that 1.8 pixels and then 0.7.
  @Test func wholePixelsMakeASteadyPinchUnsteady() throws {
    let device = Device(name: "whole pixels", width: 100, height: 100, scale: 1, rate: 60)
    func finger(from start: Point, step: Double) -> Generator<Stroke> {
      .constant(
        Stroke(through: (0...3).map { start + Point(x: step, y: step) * Double($0) }, duration: 3.0 / 60))
    }
    let fingers = Generator.together(
      finger(from: Point(x: 10, y: 10.2), step: 0.45), finger(from: Point(x: 13.2, y: 16.8), step: -0.45))
    let trace = Digitizer(device: device).trace(
      of: try fingers.draw(Choices(replaying: [], stage: Stage(device: device))).motion)
    var validator = TraceValidator()
    let spans = trace.events.prefix(3).map { event in
      _ = validator.accept(event)
      return ((validator.down[0].position - validator.down[1].position).length * 10).rounded() / 10
    }
    #expect(spans == [7.6, 5.8, 5.1])
  }

  @Test func aRestingFingerSendsNothing() throws {
    for run in 0..<200 {
      let choices = Choices(seed: 1, run: run, stage: Stage(device: .iPhone13Pro))
      let trace = try Scenario(Generator.hold(slip: 0...0).draw(choices), choices).trace
      #expect(trace.events.map { $0.touches[0].phase } == [.began, .ended])
    }
  }
}

extension Trace {
  fileprivate var hazards: Set<String> {
    var (found, validator) = (Set<String>(), TraceValidator())
    for (index, event) in events.enumerated() {
      let (before, gap) = (validator.down, index > 0 ? event.time - events[index - 1].time : .nan)
      _ = validator.accept(event)
      let (lands, lifts) = (
        event.touches.count { $0.phase == .began }, event.touches.count { $0.phase == .ended }
      )
      let tests = [
        "cancellation": event.touches[0].phase == .cancelled,
        "zero-length move": event.touches.contains { touch in
          touch.phase == .moved
            && before.contains { $0.finger == touch.finger && $0.position == touch.position }
        },
        "equal timestamps": gap == 0,
        "shared pixel": Set(validator.down.map(\.position)).count < validator.down.count,
        "rest": gap > 0.5 && !before.isEmpty, "long pause": gap > 10,
        "short pause": gap < 1 && before.isEmpty,
        "five fingers": validator.down.count == 5, "landing together": lands > 1,
        "lifting together": lifts > 1,
        "landing and lifting together": lands > 0 && lifts > 0,
        "edge": lands > 0 && event.touches[0].position.x < 20,
        "240 Hz": device.rate == 240,
      ]
      found.formUnion(tests.filter(\.value).keys)
    }
    return found
  }
}
