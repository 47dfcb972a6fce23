import TouchTraces

/// A change to a gesture that should make no difference to a recognizer.
public struct Transformation: Sendable, CustomStringConvertible {
  public let description: String
  /// Takes the view's centre too.
  private let apply: @Sendable (Trace, Point) -> Trace

  private init(_ description: String, apply: @escaping @Sendable (Trace, Point) -> Trace) {
    (self.description, self.apply) = (description, apply)
  }

  private init(_ description: String, moving: @escaping @Sendable (_ fromCenter: Point) -> Point) {
    self.init(description) { trace, center in
      trace.mappingPositions(snaps: false) { center + moving($0 - center) }
    }
  }

  /// Left for right, about the view's centre.
  public static var mirroring: Transformation {
    Transformation("mirrored", moving: { Point(x: -$0.x, y: $0.y) })
  }

  /// Clockwise about the view's centre, in radians.
  public static func turning(by angle: Double) -> Transformation {
    Transformation("turned by \((angle * 180 / .pi).text(decimals: 0))°", moving: { $0.turned(by: angle) })
  }

  public static func shifting(x: Double, y: Double) -> Transformation {
    Transformation("shifted by \(Point(x: x, y: y))", moving: { $0 + Point(x: x, y: y) })
  }

  /// About the view's centre.
  public static func scaling(by factor: Double) -> Transformation {
    Transformation("scaled by \(factor.text(decimals: 2))", moving: { $0 * factor })
  }

  /// The gesture takes `factor` times as long, at the same rate of events.
  public static func slowing(by factor: Double) -> Transformation {
    Transformation("slowed by \(factor.text(decimals: 2))") { trace, _ in
      guard factor > 0, factor <= 100 else { return Trace(device: trace.device, events: []) }
      return trace.slowed(by: factor).resampled(at: trace.device.rate > 60 ? 120 : 60, phase: 0)
    }
  }

  /// Nil if the result does not fit the view.
  fileprivate func applied(to trace: Trace, in view: Frame) -> Trace? {
    let result = apply(trace, view.center)
    let fits =
      !result.events.isEmpty
      && result.events.allSatisfy { $0.touches.allSatisfy { view.contains($0.position) } }
    return fits ? result.mappingPositions { $0 } : nil
  }
}

extension Check {
  /// The same recognizers recognize a gesture after `transformation`, and `outputs` end within `tolerance`.
  package static func unchanged(by transformation: Transformation, outputs: [String], tolerance: Double)
    -> Check
  {
    Check(relation: "unchanged", summary: "", period: 1) { playback, evidence in
      let view = playback.subject.view(on: playback.trace.device)
      @MainActor func compare(_ trace: Trace) -> Disagreement? {
        guard let changed = transformation.applied(to: trace, in: view) else { return nil }
        let sides = [playback.side("as drawn", trace), playback.side(transformation.description, changed)]
        let (a, b) = (sides[0].transcript, sides[1].transcript)
        @MainActor func found(_ message: String, _ entry: Transcript.Entry) -> Disagreement {
          Disagreement(severity: .error, message: message, advice: "", sides: sides, entry: entry)
        }
        if a.winners != 0, outputs.allSatisfy({ name in a.outputs.contains { $0.name == name } }) {
          evidence.insert(.expectation)
        }
        if let (side, entry) = sides.loneRecognition {
          return found("recognized \(sides[side].title), and not \(sides[1 - side].title)", entry)
        }
        for output in a.outputs where outputs.contains(output.name) {
          guard let x = a.samples(of: output.key).last, let y = b.samples(of: output.key).last,
            !Closeness(absolute: tolerance, relative: 0).holds(x.value, y.value)
          else { continue }
          return found(
            "\(output.name) ends as \(output.text(of: x.value)), and \(transformation) as \(output.text(of: y.value))",
            a.cause(ofActionAt: x.entry))
        }
        return nil
      }
      // Snapping to other pixels tips a gesture that is right at a threshold.
      guard let found = compare(playback.trace),
        (0..<3).allSatisfy({ compare(playback.trace.jittered(seed: $0)) != nil })
      else { return nil }
      return found
    }
  }
}
