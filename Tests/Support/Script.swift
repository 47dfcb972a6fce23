import TouchFuzzUIKit
import TouchSearch
import TouchTraces

/// Writes a trace by hand. Each call adds an event 10 ms after the last, unless `with` joins it to that.
package struct Script: Sendable {
  package private(set) var trace: Trace = Trace(device: .iPhone13Pro, events: [])
  private var positions: [Int: Point] = [:]
  private var gap: Double? = 0

  package init() {}

  package func down(_ finger: Int = 1, _ x: Double = 100, _ y: Double = 100) -> Script {
    adding(finger, .began, Point(x: x, y: y))
  }

  package func move(_ finger: Int, _ x: Double, _ y: Double) -> Script {
    adding(finger, .moved, Point(x: x, y: y))
  }
  package func up(_ finger: Int = 1) -> Script { adding(finger, .ended, nil) }
  package func cancel(_ finger: Int = 1) -> Script { adding(finger, .cancelled, nil) }
  package func tap(_ finger: Int = 1, _ x: Double = 100, _ y: Double = 100) -> Script {
    down(finger, x, y).up(finger)
  }

  /// Makes the last touch a Pencil's.
  package func pencil(force: Float) -> Script {
    var script = self
    let event = trace.events.count - 1
    let slot = trace.events[event].touches.count - 1
    script.trace.events[event].touches[slot].force = force
    script.trace.events[event].touches[slot].tilt = Touch.Tilt(altitude: 0.5, azimuth: 1)
    return script
  }

  package func wait(_ seconds: Double) -> Script {
    var script = self
    script.gap = seconds
    return script
  }

  /// With another script's events, made by other fingers.
  package func followed(by later: Script) -> Script {
    var script = self
    script.trace = trace.followed(by: later.trace, after: gap ?? 0)
    return script
  }

  package var with: Script {
    var script = self
    script.gap = nil
    return script
  }

  private func adding(_ finger: Int, _ phase: Touch.Phase, _ position: Point?) -> Script {
    var script = self
    let touch = Touch(finger: finger, phase: phase, position: position ?? positions[finger] ?? .zero)
    if let gap {
      script.trace.events.append(TouchEvent(time: (trace.events.last?.time ?? 0) + gap, touches: []))
    }
    script.trace.events[script.trace.events.count - 1].touches.append(touch)
    (script.positions[finger], script.gap) = (touch.position, 0.01)
    return script
  }

  /// Plays it in this process.
  @MainActor @discardableResult
  package func play<Value>(
    _ conditions: Conditions = Conditions(), at build: @escaping @MainActor (Scene) -> Value
  ) -> Transcript {
    Subject("scripted", build: build).play(Trial(trace: trace, conditions: conditions))
  }

  /// What the built-in checks make of it, each as "severity check".
  @MainActor
  package func findings<Value>(
    _ checks: [Check] = Check.builtIn, at build: @escaping @MainActor (Scene) -> Value
  ) throws -> [String] {
    let experiment = Experiment(
      Subject("scripted", build: build), playing: .recorded, on: trace.device, seed: 0, checks: checks)
    try experiment.prepare(with: DirectExecutor(experiment))
    return try experiment.judge(.trial(Trial(trace: trace))).findings.map { "\($0.severity) \($0.check)" }
  }
}

extension Transcript {
  /// The state of each action that one recognizer sent.
  package func actions(of recognizer: Int = 0) -> [RecognizerState] {
    entries.compactMap { entry in
      if case .action = entry.kind, entry.participant == recognizer { entry.state } else { nil }
    }
  }

  /// One output's value at each action.
  package func values(of name: String) -> [Point] {
    outputs.firstIndex { $0.name == name }.map(samples)?.map(\.value) ?? []
  }
}
