import TouchTranscripts

/// Which assignments to a recognizer's state are on Apple's chart.
package enum StateChart {
  package enum Ruling: Character {
    case legal = "+"
    /// Off the chart, but harmless and common, Apple's samples included.
    case silent = "."
    case warning = "w"
  }

  private static let stateCount: Int = 6

  // From the row's state to the column's: possible, began, changed, ended, cancelled, failed.
  private static let table: [Ruling] = [
    ". + w + . +",  // possible
    "w w + + + w",  // began
    "w w + + + w",  // changed
    "w w w . w w",  // ended
    "w w w w . w",  // cancelled
    "w w w w w .",  // failed
  ].flatMap { $0.compactMap(Ruling.init) }

  package static func ruling(from old: RecognizerState, to new: RecognizerState) -> Ruling {
    table[Int(old.rawValue) * stateCount + Int(new.rawValue)]
  }
}

extension Check {
  /// A state assignment is off the chart.
  public static let illegalTransition: Check = Check(
    .illegalTransition, summary: "A state assignment is off the chart.", needs: .assignment,
    exemptions: exemptionsOfAssignments.map(\.name)
  ) { context in
    let transcript = context.transcript
    for (index, entry) in transcript.entries.enumerated() {
      guard case .assigned(let old, let new) = entry.kind, StateChart.ruling(from: old, to: new) == .warning
      else { continue }
      if try context.isSpared(index, by: exemptionsOfAssignments) { continue }
      let assignment =
        old == new
        ? ".\(new.name) is assigned again" : ".\(new.name) is assigned while the state is .\(old.name)"
      let profile = context.profile
      let hasOwnOutputs = transcript.outputs.contains { $0.owner == entry.participant && !$0.isBuiltIn }
      context.report(
        .offChart(from: old, to: new), at: entry, in: .stateChange,
        caveat: hasOwnOutputs ? nil : .noOwnOutputs,
        assignment + "; " + profile.outcome(ofAssigning: new, over: old))
    }
  }
}

/// Their suspect is the index of an assignment's entry.
private let exemptionsOfAssignments: [Exemption<Int>] = [
  // A recognizer may call its own reset by hand, and put its state back there.
  Exemption("it is made in reset()") { index, context in
    context.transcript[context.transcript.entries[index].site]?.function == context.profile.name(of: .reset)
  },
  Exemption("the same event has ended the attempt") { index, context in
    context.transcript.isInCallbackAfterTheEnd(index)
  },
]

extension Transcript {
  /// Whether an entry lies in a touch callback that began in a terminal state. An event goes on being delivered
  /// after one of its phases has ended the attempt, and few recognizers guard against that.
  fileprivate func isInCallbackAfterTheEnd(_ index: Int) -> Bool {
    let own = entries[index]
    let start = entries[..<index].reversed().prefix { $0.isInSameTurn(as: own) }.first {
      $0.isDelivery && $0.participant == own.participant
    }
    return start?.state.isTerminal == true
  }
}
