import TouchTraces

/// The two runs of a relation or a diff, for showing side by side.
package struct Pair: Codable, Sendable {
  package struct Side: Codable, Sendable {
    package var title: String
    package var timeline: Timeline
    private var packed: PackedTrial

    package var trial: Trial { packed.trial }

    package init(_ title: String, _ trial: Trial, _ timeline: Timeline) {
      (self.title, self.timeline, packed) = (title, timeline, PackedTrial(trial))
    }
  }

  package var sides: [Side]
  /// When they part, on the traces' clock.
  package var time: Double

  package init(sides: [Side], time: Double) { (self.sides, self.time) = (sides, time) }
}

/// A trial as plain numbers. Traces are not `Codable`, since their file format is the only promised one.
private struct PackedTrial: Codable, Sendable {
  private let conditions: Conditions
  private let deviceName: String
  private let device: [Double]
  /// For each event, its time and then four numbers a touch.
  private let events: [[Double]]

  init(_ trial: Trial) {
    let screen = trial.trace.device
    (conditions, deviceName, device) = (
      trial.conditions, screen.name, [screen.width, screen.height, screen.scale, screen.rate]
    )
    events = trial.trace.events.map {
      [$0.time]
        + $0.touches.flatMap { [Double($0.finger), Double($0.phase.rawValue), $0.position.x, $0.position.y] }
    }
  }

  var trial: Trial {
    let events = events.map { numbers in
      let touches = stride(from: 1, to: numbers.count, by: 4).map {
        Touch(
          finger: Int(exactly: numbers[$0]) ?? 0, phase: Touch.Phase.allCases[Int(numbers[$0 + 1])],
          position: Point(x: numbers[$0 + 2], y: numbers[$0 + 3]))
      }
      return TouchEvent(time: numbers[0], touches: touches)
    }
    let screen = Device(
      name: deviceName, width: device[0], height: device[1], scale: device[2], rate: device[3])
    return Trial(trace: Trace(device: screen, events: events), conditions: conditions)
  }
}
