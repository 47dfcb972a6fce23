import TouchTraces
import TouchTranscripts

private typealias Limits = Tolerances.Unreachable

extension Check {
  /// A view that shows and has a recognizer or an action is hit at none of its points, or at very few.
  public static let unreachable: Check = Check(
    .unreachable,
    summary: "A view that shows and has a recognizer or an action can hardly be hit, or not at all.",
    needs: .hitTest, demand: Demand(period: 50, periodInSituation: 20, controls: 2),
    exemptions: Listener.exemptions.map(\.name)
  ) { context in
    guard context.transcript.isJudgedByResponse, !context.trace.events.isEmpty, context.findings.isEmpty
    else { return }
    context.evidence.insert(.hitTest)
    let played = try context.play(context.trial.attending(to: .listeners))
    for listener in played.listeners where listener.hitArea < Limits.leastSide * Limits.leastSide {
      if try !context.isSpared(listener, by: Listener.exemptions) { try context.report(listener, in: played) }
    }
  }
}

extension Listener {
  fileprivate static let exemptions: [Exemption<Listener>] = [
    Exemption("there is nothing to see of it") { listener, _ in !listener.isDrawn },
    Exemption("an ancestor keeps touches from it") { listener, _ in
      listener.obstacles.contains(.unwillingAncestor)
    },
    // As a card does under the top one.
    Exemption("it waits under another view") { listener, _ in listener.obstacles.contains(.cover) },
    Exemption("it waits beside the subject") { listener, _ in listener.obstacles.contains(.edgeOfRoom) },
    Exemption("most of it is out of sight") { listener, _ in
      listener.isClipped && min(listener.frame.width, listener.frame.height) < Limits.leastSide
    },
    Exemption("its content gives it its size") { listener, _ in
      listener.isSizedByContent && listener.obstacles.isEmpty
    },
  ]

  /// Why it cannot be hit, and whether the model's layout and its stand-ins leave no doubt of that.
  fileprivate var cause: (text: String, isSure: Bool)? {
    for case .edge(let ancestor, let isEmpty) in obstacles {
      return ("it lies outside \(ancestor)", !isEmpty)
    }
    for case .clearCover(let cover) in obstacles { return ("\(cover) is clear, and lies over it", false) }
    return obstacles.isEmpty ? nil : ("its own hit test turns each point down", false)
  }
}

extension CheckContext {
  fileprivate mutating func report(_ listener: Listener, in played: Transcript) throws {
    let fault: Fault
    let message: String
    if listener.hitArea == 0, let cause = listener.cause {
      // In another situation, the room or the options that were picked for it may be to blame.
      fault = .unreachable(isSure: cause.isSure && !trial.conditions.isVaried)
      message = "no touch reaches \(listener.name): \(cause.text)"
    } else {
      let side = listener.hitArea.squareRoot().text(decimals: 0)
      fault = .smallHitArea
      message = "\(listener.name) can only be hit on an area of about \(side) by \(side) pt"
    }
    let untouched = try play(trial.with(events: []).attending(to: .listeners))
    let isSoAtFirst = untouched.listeners.contains { $0.name == listener.name && $0.frame == listener.frame }
    let tap = StraightDrag.tap.trace(from: listener.frame.center.rounded(to: 1), like: trace)
    let demonstration = (isSoAtFirst ? trial.with(tap) : trial.followed(by: tap)).asDemonstration
    report(fault, at: played[listener.site], event: trace.events.count - 1, message) {
      $0.demonstration = demonstration
      $0.matter = listener.name
    }
  }
}
