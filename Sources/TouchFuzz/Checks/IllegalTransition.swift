/// How each assignment to `state` is judged.
package enum StateChart {
  package enum Ruling: Character {
    /// On Apple's chart.
    case legal = "+"
    /// Off the chart, but harmless and common, Apple's samples included.
    case silent = "."
    case warning = "w"
    case error = "E"
  }

  // From the row's state to the column's: possible, began, changed, ended, cancelled, failed.
  private static let table: [[Ruling]] = [
    ". + w + . +",  // possible
    "E w + + + w",  // began
    "E w + + + w",  // changed
    "w E E . w w",  // ended
    "w E E E . w",  // cancelled
    "w E E E w .",  // failed
  ].map { $0.compactMap(Ruling.init) }

  package static func ruling(from old: RecognizerState, to new: RecognizerState) -> Ruling {
    table[Int(old.rawValue)][Int(new.rawValue)]
  }
}

extension Check {
  public static let illegalTransition: Check = Check(
    id: "illegal-transition", summary: "A state assignment is off the chart.",
    needs: .assignment
  ) { playback, findings in
    for entry in playback.transcript.entries {
      guard case .assigned(let old, let new) = entry.kind else { continue }
      let ruling = StateChart.ruling(from: old, to: new)
      guard ruling == .warning || ruling == .error, entry.mark?.function != "reset" else { continue }
      findings.add(
        ruling == .error ? .error : .warning, at: entry, callback: "state", in: playback.transcript,
        old == new
          ? ".\(new.name) is assigned again" : ".\(new.name) is assigned while the state is .\(old.name)",
        advice: advice(from: old, to: new))
    }
  }
}

private func advice(from old: RecognizerState, to new: RecognizerState) -> String {
  switch (old, new) {
  case (_, .possible) where old.isActive:
    "Targets saw the gesture begin and never see it end. Assign .ended or .cancelled; UIKit resets the state."
  case (_, .possible): "UIKit resets the state by itself. Remove the assignment."
  case (.possible, _): "Targets that set up in .began may not expect this. Assign .began first."
  case (_, .began) where old.isActive:
    "Targets set up a second time. Assign .changed once the gesture has begun."
  case (_, .failed) where old.isActive: "A gesture that has begun cannot fail. Assign .cancelled or .ended."
  default: "The gesture was already over, and the code carried on. Return after assigning .\(old.name)."
  }
}
