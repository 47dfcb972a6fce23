import Foundation
import TouchTraces

/// How far an output may move without counting as a change.
public struct Tolerance: Sendable {
  private let points: Double

  /// A scale or a rotation is held to a hundredth of it.
  public static func points(_ points: Double) -> Tolerance { Tolerance(points: points) }

  /// Less than anyone could see, and more than a reordered sum or a baseline's rounding can cause.
  public static var unnoticeable: Tolerance { .points(0.1) }

  /// The share of its size by which any value may move, since a velocity's last digits mean nothing.
  private static let share: Double = 0.001

  fileprivate func holds(_ old: [Double], _ new: [Double], for name: String) -> Bool {
    guard old != new else { return true }
    guard old.count == new.count, !old.isEmpty else { return false }
    let isLength = old.count == 2 || ![.scale, .rotation].contains(OutputRole(guessedFrom: name))
    let closeness = Closeness(
      absolute: max(isLength ? points : points / 100, Behavior.precision), relative: Self.share)
    return closeness.holds(
      Point(x: old[0], y: old.count > 1 ? old[1] : 0), Point(x: new[0], y: new.count > 1 ? new[1] : 0))
  }
}

/// One way in which two versions differ on a trace.
package struct Difference: Sendable {
  package enum Kind: Hashable, Comparable, Sendable {
    case lost, gained, later, earlier, actions
    case output(String)
    case newFinding(String)
    case fixedFinding(String)
  }

  package let kind: Kind
  package let message: String
  /// Seconds from the first event to where they part.
  package let time: Double
}

extension Behavior {
  /// What a baseline rounds values to, and seconds that it rounds times to.
  static let precision: Double = 0.001
  static let timePrecision: Double = 0.0015

  /// The one comparison behind `diff`, `record` and their forms in tests.
  func differences(to new: Behavior, within tolerance: Tolerance) -> [Difference] {
    var found =
      new.findings.filter { !findings.contains($0) }.map {
        Difference(kind: .newFinding($0), message: "a new finding: \($0)", time: 0)
      }
      + findings.filter { !new.findings.contains($0) }.map {
        Difference(kind: .fixedFinding($0), message: "a finding has gone: \($0)", time: 0)
      }
    // A subject that died has no steps to compare.
    guard ![self, new].contains(where: \.hasDied) else { return found }
    switch (recognition, new.recognition) {
    case (let old?, nil):
      return found + [Difference(kind: .lost, message: "was recognized, and now is not", time: old)]
    case (nil, let now?):
      return found + [Difference(kind: .gained, message: "was not recognized, and now is", time: now)]
    case (let old?, let now?) where abs(now - old) > Self.timePrecision:
      let message = "is recognized \(abs(now - old).milliseconds) \(now > old ? "later" : "earlier")"
      return found + [Difference(kind: now > old ? .later : .earlier, message: message, time: min(old, now))]
    default: break
    }
    for index in 0..<max(steps.count, new.steps.count) {
      let (old, now) = (
        index < steps.count ? steps[index] : nil, index < new.steps.count ? new.steps[index] : nil
      )
      guard let old, let now,
        (old.recognizer, old.state, old.count) == (now.recognizer, now.state, now.count),
        abs(old.time - now.time) <= Self.timePrecision
      else {
        let message = "had \(old?.summary ?? "nothing more"), and now has \(now?.summary ?? "nothing more")"
        return found + [
          Difference(
            kind: .actions, message: message, time: min(old?.time ?? .infinity, now?.time ?? .infinity))
        ]
      }
      // An output that only one version has was renamed, added or taken away. No user sees that.
      for name in old.values == now.values ? [] : Set(old.values.keys).union(now.values.keys).sorted() {
        guard let initial = outputs[name], let newInitial = new.outputs[name],
          !found.contains(where: { $0.kind == .output(name) }),
          case (let was, let value) = (old.values[name] ?? initial, now.values[name] ?? newInitial),
          !tolerance.holds(was, value, for: name)
        else { continue }
        found.append(
          Difference(
            kind: .output(name), message: "\(name) was \(was.text), and now is \(value.text)", time: old.time)
        )
      }
    }
    return found
  }

  private var hasDied: Bool {
    findings.contains { $0.hasSuffix(" " + Check.crash.id) || $0.hasSuffix(" " + Check.hang.id) }
  }
}

extension Behavior.Step {
  fileprivate var summary: String {
    (recognizer.isEmpty ? "" : recognizer + " ") + ".\(state.name)"
      + (count > 1 ? " \(count) times from" : " at") + " \(time.milliseconds)"
  }
}

extension [Double] {
  var text: String {
    let numbers = map { $0.text(decimals: 3) }
    return count == 1 ? numbers[0] : isEmpty ? "nil" : "(\(numbers.joined(separator: ", ")))"
  }
}

extension Trial {
  /// Nudged by far less than a pixel or a frame. A result that this changes hangs on the last bit of a sum.
  func nudged(_ sign: Double) -> Trial {
    let (points, seconds) = (1e-7 * sign, 1e-9 * sign)
    var trial = self
    for index in trace.events.indices {
      trial.trace.events[index].time += seconds * Double(index)
    }
    let origin = trace.events.first?.touches.first?.position ?? .zero
    // Stretched more along one axis, so that it breaks a tie between the two as well.
    trial.trace = trial.trace.mappingPositions(snaps: false) {
      Point(x: $0.x + ($0.x - origin.x) * points, y: $0.y + ($0.y - origin.y) * points * 2)
    }
    return trial
  }
}
