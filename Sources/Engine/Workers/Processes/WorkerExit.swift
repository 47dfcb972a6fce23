import Foundation
import HostSystem
import Instrumentation
import TouchSearch
import TouchTraces
import TouchTranscripts

/// What a dead worker has left behind, and what that says of how its subject died.
@MainActor
struct WorkerExit {
  enum Exit: Equatable {
    case signal(Int32)
    case status(Int32)
    /// The watchdog killed it.
    case spinning
    case blocked
    case limit(excess: String)
  }

  let exit: Exit
  let probe: Probe
  let footprint: Footprint?
  /// That of the adapted code that last ran.
  let sourceMap: UnsafePointer<UInt8>?
  /// The end of what it printed.
  let output: String
  /// The most bytes that it was seen to hold.
  let peakMemory: UInt64

  /// Lines of the subject's own output that are shown with a crash.
  private static let linesShown: Int = 5
  /// How code gets at what a nib holds, other than by an outlet.
  private static let partsOfNibs: Set<String> = [
    "subviews", "arrangedSubviews", "viewWithTag", "superview", "constraints", "gestureRecognizers",
    "children",
    "dequeueReusableCell", "storyboard",
  ]
  /// A subject that dies without a word, having held this many bytes, has met the limit on its memory.
  private static let suspiciousMemory: UInt64 = Worker.memoryLimit / 3

  var death: Death {
    var death = deathInInnermostStatement
    death.running = probe.runningMarks.map(\.fields).map { Location(file: $0.file, line: $0.line) }
    return death
  }

  private var deathInInnermostStatement: Death {
    let lines = output.split(whereSeparator: \.isNewline)
    let trap = LastWords(in: lines, after: exit)
    let site = (markAtFault?.fields).map {
      Site(
        type: $0.type, function: $0.function, statement: $0.statement,
        location: Location(file: $0.file, line: $0.line))
    }
    if let gap = gap(given: trap, at: site) {
      return Death(
        cause: .gap(symbol: gap.symbol, reason: gap.reason), site: site,
        location: Location(file: gap.file, line: gap.line), event: probe.eventsStarted - 1)
    }
    let printed = lines.prefix(trap?.lineIndex ?? .max).suffix(Self.linesShown)
    var death = Death(
      cause: cause(given: trap), site: site, location: trap?.location(near: site) ?? site?.location,
      event: probe.eventsStarted - 1, lastOutput: printed.isEmpty ? nil : printed.joined(separator: "\n"))
    death.isInAppCall = probe.appCallsStarted > probe.appCallsFinished
    return death
  }

  private func gap(given trap: LastWords?, at site: Site?) -> Gap? {
    if let literal = probe.gap { return Gap(literal: literal, at: probe.mark) }
    guard let site else { return nil }
    if let trap, let sourceMap,
      let unset = UnsetProperties.gap(ofTrap: trap.message, at: site, map: sourceMap)
    {
      return unset
    }
    guard probe.overrun == nil, case .signal = exit, let want = wantBehindCrash(at: site) else { return nil }
    return Gap(
      file: site.location.file, line: site.location.line, symbol: site.function,
      reason: "\(site.function) crashes, perhaps for want of \(want)")
  }

  private func wantBehindCrash(at site: Site) -> String? {
    if probe.lacksSetUp { return "set-up that was left out" }
    let words = site.statement.split { !$0.isLetter }.map(String.init)
    return probe.lacksNib && !Self.partsOfNibs.isDisjoint(with: words) ? "its nib" : nil
  }

  private var isRunaway: Bool { exit == .signal(SIGSEGV) && probe.runaway != nil }

  private var markAtFault: SourceMark? {
    if isRunaway { return probe.runaway }
    return exit == .spinning ? probe.loop ?? probe.mark : probe.mark
  }

  private func cause(given trap: LastWords?) -> Death.Cause {
    switch probe.overrun {
    case .timers: return .timersMultiply
    case .transcript: return .limit(excess: "a run makes over \(RunLimits.records.grouped) calls and changes")
    case .verdict: return .limit(excess: "what came of a run is too large to report")
    case nil: break
    }
    let cause = causeOfExit(given: trap)
    guard !probe.isPlaying, cause == .outOfMemory || cause == .killed else { return cause }
    return .limit(excess: "judging a run takes over \(Worker.memoryLimit >> 30) GB of memory")
  }

  private func causeOfExit(given trap: LastWords?) -> Death.Cause {
    switch exit {
    case .limit(let excess): return .limit(excess: excess)
    case .spinning: return .spinning
    case .blocked: return .blocked
    case .status(let status): return .exit(status: status)
    case .signal(SIGKILL): return .killed
    case .signal(let signal):
      if isRunaway { return .stackOverflow }
      if trap?.isAllocationFailure ?? (peakMemory > Self.suspiciousMemory) { return .outOfMemory }
      if trap != nil || signal == SIGILL || signal == SIGTRAP { return .trap(message: trap?.message) }
      return .signal(name: String(cString: strsignal(signal)))
    }
  }
}

/// What the runtime prints as it traps: `File.swift:12: Fatal error: text`, with or without the place and the text.
struct LastWords {
  private static let openings: [String] = ["Fatal error", "Precondition failed", "Assertion failed"]

  let message: String
  let lineIndex: Int
  private let place: Location?

  init?(in lines: [Substring], after exit: WorkerExit.Exit) {
    guard case .signal = exit else { return nil }
    for (index, line) in lines.enumerated().reversed() {
      guard let opening = Self.openings.lazy.compactMap({ line.range(of: $0) }).first else { continue }
      let text = line[opening.upperBound...].drop { $0 == ":" || $0 == " " }
      let isPlainError = line[opening] == Self.openings[0] && !text.isEmpty
      message = String(isPlainError ? text : line[opening.lowerBound...])
      lineIndex = index
      let parts = line[..<opening.lowerBound].split(separator: ":").dropLast()
      place = parts.last.flatMap { Int($0) }.map {
        Location(file: parts.dropLast().joined(separator: ":"), line: $0)
      }
      return
    }
    return nil
  }

  /// The runtime has no other way to say so.
  var isAllocationFailure: Bool {
    message.hasPrefix("failed to allocate") || message.hasPrefix("Could not allocate")
  }

  /// Nil if the trap lies in another file than the statement that was running, such as the standard library's.
  func location(near site: Site?) -> Location? {
    guard let place, let site else { return place }
    guard place.file.lastComponent == site.location.file.lastComponent else { return nil }
    return Location(file: site.location.file, line: place.line)
  }
}
