import TouchTranscripts

extension Check {
  /// The subject traps, overflows its stack, exhausts its memory or calls `exit`.
  public static let crash: Check = Check(
    .crash, summary: "The subject traps, overflows its stack, exhausts its memory or calls exit.",
    nature: .ending
  ) { context in
    if case .crashed(let death) = context.transcript.ending { context.report(death) }
    if let misuse = context.transcript.misuse {
      context.report(.misuse, at: misuse.site, event: max(0, misuse.event), misuse.message)
    }
  }

  /// A callback does not return.
  public static let hang: Check = Check(.hang, summary: "A callback does not return.", nature: .ending) {
    context in
    if case .hung(let death) = context.transcript.ending { context.report(death) }
  }
}

extension CheckContext {
  fileprivate mutating func report(_ death: Death) {
    var finding = finding(.death(death.cause), death.cause.description, culprit: Culprit(death))
    finding.location = death.location
    finding.event = death.event
    add(finding)
  }
}

extension Culprit {
  package init(_ death: Death) {
    self.init(type: death.site?.type ?? "", function: death.site?.function ?? "unknown", trap: death.trap)
  }
}

extension Death {
  /// What tells this trap from the others of its function: the statement, where the source is adapted.
  ///
  /// Elsewhere it is the start of the message, up to the first value, since values differ from run to run.
  fileprivate var trap: String? {
    guard case .trap(let message) = cause else { return nil }
    if let statement = site?.statement, !statement.isEmpty { return statement }
    return message.map { String($0.prefix { $0.isLetter || " :,".contains($0) }) }
  }
}
