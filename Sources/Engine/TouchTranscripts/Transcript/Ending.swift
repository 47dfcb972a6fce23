/// How a run ended.
package enum Ending: Codable, Sendable {
  case finished
  case crashed(Death)
  case hung(Death)
  /// It reached a gap or a limit. That is no fault of the subject's, and no evidence of a pass.
  case spoilt(Death)

  package init(_ death: Death) {
    switch death.cause {
    case .gap, .limit, .unplayable: self = .spoilt(death)
    case .spinning, .blocked, .timersMultiply: self = .hung(death)
    default: self = .crashed(death)
    }
  }

  package var death: Death? {
    switch self {
    case .finished: nil
    case .crashed(let death), .hung(let death), .spoilt(let death): death
    }
  }
}

/// A crash, a hang, or the end of a run at a gap or a limit.
package struct Death: Codable, Sendable {
  package enum Cause: Codable, Hashable, Sendable {
    /// The runtime stopped the subject. Some traps, such as an arithmetic overflow, have no message.
    case trap(message: String?)
    case signal(name: String)
    case stackOverflow
    case outOfMemory
    /// Something else killed the process, as the kernel does when memory is short.
    case killed
    case exit(status: Int32)
    case spinning
    case blocked
    case timersMultiply
    /// The subject reached code that was left out for want of `symbol`.
    case gap(symbol: String, reason: String)
    /// The run was cut short. `excess` is a clause, such as "a run takes over 10 s of processor time".
    case limit(excess: String)
    /// The subject does not offer the run's situation, or refuses it.
    case unplayable(reason: String)

    /// As in "it crashed".
    package var verb: String {
      if case .gap = self { return "reached a gap" }
      if case .limit = self { return "went past a limit" }
      if case .unplayable = self { return "could not be played" }
      return isHang ? "hung" : "crashed"
    }

    package var isHang: Bool { self == .spinning || self == .blocked || self == .timersMultiply }
  }

  package var cause: Cause
  /// The statement that was running, if the source is adapted.
  package var site: Site?
  /// The line at fault. A trap knows that better than the site of a statement that has several lines.
  package var location: Location?
  /// The index of the last event that the subject was given.
  package var event: Int
  /// The last lines that the subject printed.
  package var lastOutput: String?
  /// The statements that were running, innermost first.
  package var running: [Location]?
  /// Whether an app call had yet to return.
  package var isInAppCall: Bool = false

  package init(cause: Cause, site: Site?, location: Location?, event: Int, lastOutput: String? = nil) {
    self.cause = cause
    self.site = site
    self.location = location
    self.event = event
    self.lastOutput = lastOutput
  }
}

extension Death.Cause: CustomStringConvertible {
  package var description: String {
    switch self {
    case .trap(let message): message ?? "a runtime trap, such as an overflow or Int(_:) of infinity or NaN"
    case .signal(let name): name
    case .stackOverflow: "stack overflow"
    case .outOfMemory: "the subject exhausts its memory"
    case .killed: "the subject was killed, probably for its memory"
    case .exit(let status): "the subject calls exit(\(status))"
    case .spinning: "a callback does not return"
    case .blocked: "a callback waits and does not return"
    case .timersMultiply: "timers go on starting more timers"
    case .gap(_, let reason), .unplayable(let reason): reason
    case .limit(let excess): excess
    }
  }
}

extension Death: CustomStringConvertible {
  package var description: String { (location.map { "\($0): " } ?? "") + cause.description }
}
