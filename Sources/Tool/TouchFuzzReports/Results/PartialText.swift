import Instrumentation
import TouchFuzzRunner
import TouchTraces

extension SubjectReport {
  /// Nil unless the subject is partly tested.
  package var whyPartlyTested: String? {
    isPartlyTested ? ([coverage?.inShort].compactMap { $0 } + hindrances).joined(separator: "; ") : nil
  }

  /// What kept a subject that is partly tested from the rest of its code.
  var hindrances: [String] {
    guard isPartlyTested else { return [] }
    let tally = result.tallyOfGaps
    let share = isOftenSpoilt ? ["\(100 * tally.spoilt / tally.runs)% of its runs were spoilt"] : []
    return share + [tally.commonestSpoilingGap?.reason ?? tally.commonestExcess].compactMap { $0?.printable }
  }
}

extension Report {
  /// Why it is no pass for having tested too little, in a sentence each. An error says more, so then there are none.
  var complaintsOfTooLittle: [String] {
    guard !hasObjection, !wasInterrupted else { return [] }
    var complaints: [String] = []
    if isIncomparable {
      complaints.append("touch code has changed that could not be compared, so this is no pass")
    }
    if let touchReach, isBelowFloor, !tested.isEmpty {
      complaints.append(
        "only \(touchReach.percent)% of the touch code was reached (\(touchReach.reached.grouped) of "
          + "\(touchReach.statements.counting("statement"))), and a pass takes \(floor)%; close its gaps, or lower "
          + "the floor with --min-reached, or minReached in a test or in .touchfuzz.json")
    }
    guard isStrict else { return complaints }
    return complaints
      + partlyTested.map {
        "\($0.subject) is only partly tested, which is no strict pass: \($0.whyPartlyTested ?? "")"
      }
  }
}
