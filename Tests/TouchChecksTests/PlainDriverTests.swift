// This target imports neither the model of UIKit nor its driver.
import Foundation
import Testing
import TouchChecks
import TouchTraces
import TouchTranscripts

/// Plays a slider whose value is a finger's travel divided by the time since the event before.
private struct SliderDriver: Driver {
  private final class Slider: Instance {
    func tearDown() {}
  }

  private struct Words: FrameworkProfile {
    var settings: [Setting] { [] }

    var revision: Int { 1 }
    func outcome(ofAssigning new: RecognizerState, over old: RecognizerState) -> String { "" }
    func name(of callback: Callback) -> String { "onPointer" }
    func advice(on fault: Fault) -> String { "Mind the clock." }
  }

  let subject: SubjectID = SubjectID("slider")
  let profile: any FrameworkProfile = Words()

  func view(on device: Device) -> Frame { device.screen }

  func perform(_ trial: Trial, detail: Detail) -> (transcript: Transcript, instance: any Instance) {
    var transcript = Transcript()
    transcript.participants = [Participant(kind: .responder, name: "Slider", type: "Slider")]
    transcript.sites = [
      Site(type: "Slider", function: "slide", location: Location(file: "slider.js", line: 7))
    ]
    transcript.outputs = [Output(name: "speed", form: .number, initial: .zero)]
    let events = trial.trace.events
    for (index, event) in events.enumerated() {
      let phase = event.touches[0].phase
      for kind in [Entry.Kind.delivered(phase), .returned(phase, fingers: phase.isFinal ? 0 : 1)] {
        transcript.entries.append(
          Entry(
            kind: kind, participant: 0, event: index, time: event.time,
            readingCount: transcript.readings.count))
      }
      guard phase == .moved else { continue }
      let travel = event.touches[0].position - events[index - 1].touches[0].position
      let speed = Point(x: travel.x / (event.time - events[index - 1].time), y: 0)
      transcript.readings.append(Reading(output: 0, value: speed, site: 0, event: index, time: event.time))
    }
    return (transcript, Slider())
  }
}

@MainActor @Suite struct PlainDriverTests {
  private let driver: SliderDriver = SliderDriver()

  private func drag(movingAfter seconds: Double) -> Trial {
    let steps: [(time: Double, phase: Touch.Phase, x: Double)] = [
      (0, .began, 10), (seconds, .moved, 30), (1, .ended, 30),
    ]
    let events = steps.map {
      TouchEvent(time: $0.time, touches: [Touch(finger: 1, phase: $0.phase, position: Point(x: $0.x, y: 5))])
    }
    return Trial(trace: Trace(device: .iPhoneSE, events: events))
  }

  private func findings(_ trial: Trial, _ transcript: Transcript) -> [Finding] {
    var context = CheckContext(
      Playback(trial, transcript: transcript), normal: NormalBehavior.ofEachLayout(from: [])[0],
      profile: driver.profile,
      view: driver.view(on: .iPhoneSE),
      isDescribed: false)
    for check in Check.builtIn { context.hear(check) { driver.play($0) } }
    return context.findings
  }

  @Test func everyCheckJudgesATranscriptThatWasEncodedAndDecoded() throws {
    let trial = drag(movingAfter: 0)
    let text = driver.play(trial).jsonLine
    let decoded = try Transcript(jsonLine: Data(text.utf8))
    #expect(decoded.jsonLine == text && decoded.isRecognized)
    let finding = try #require(findings(trial, decoded).first)
    #expect(finding.check == .nonFinite && finding.severity == .error && finding.message == "speed is inf")
    #expect(finding.location?.description == "slider.js:7" && finding.advice == "Mind the clock.")
  }

  @Test func aSoundRunHasNoFinding() {
    let trial = drag(movingAfter: 0.1)
    #expect(findings(trial, driver.play(trial)).isEmpty)
  }

  @Test func aDeathIsHowATranscriptEnds() throws {
    var transcript = driver.play(drag(movingAfter: 0.1))
    transcript.ending = Ending(Death(cause: .spinning, site: transcript.sites[0], location: nil, event: 1))
    let decoded = try Transcript(jsonLine: Data(transcript.jsonLine.utf8))
    let found = findings(drag(movingAfter: 0.1), decoded)
    #expect(found.map(\.check) == [.hang] && found[0].culprit == Culprit(type: "Slider", function: "slide"))
  }

  @Test func aTrialSurvivesEncodingWithItsConditions() throws {
    var trial = drag(movingAfter: 0.1)
    trial.conditions.touchOrder = 3
    trial.conditions.origin = -2
    trial.conditions.settles = false
    trial.conditions[Setting("sticky", whenOn: "on", whenOff: "off")] = true
    #expect(try Trial(jsonLine: Data(trial.jsonLine.utf8)) == trial)
  }
}
