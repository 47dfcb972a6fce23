import TouchSearch
import TouchTranscripts

@MainActor
extension Report<DiffResult> {
  /// One version of a subject.
  private struct Side {
    let files: [String]
    let lines: ComparedLines

    @MainActor
    init?(of subject: SubjectID, in subjectList: SubjectList, reach: Reach?) {
      guard let entry = subjectList.entries.first(where: { $0.driver.subject.corresponds(to: subject) }),
        let map = entry.sourceMap, let reach
      else { return nil }
      files = entry.files
      lines = ComparedLines(reach, in: map, alsoReached: entry.reachedOnLoading)
    }
  }

  /// Lists the changed lines that no run reached. If a gap may be why, the subject was not really compared.
  mutating func noteChangesLeftOut(from old: SubjectList, to new: SubjectList) {
    let oldSides = subjects.map { Side(of: $0.subject, in: old, reach: $0.result.oldReach) }
    let newSides = subjects.map { Side(of: $0.subject, in: new, reach: $0.result.reach) }
    func firstChange(in side: Side, against other: Side, among all: [Side?]) -> Location? {
      side.lines.firstChangeLeftOut(
        in: side.files, against: other.files, elsewhere: Set(all.flatMap { $0?.lines.compared ?? [] }))
    }
    for (index, subject) in subjects.enumerated() {
      guard let before = oldSides[index], let now = newSides[index] else { continue }
      subjects[index].aimsAtAllCode = true
      subjects[index].result.unreachedChanges =
        subject.coverage?.missedLines(changedSince: before.files) ?? []
      guard subject.result.hasSpoiltRuns else { continue }
      let added = firstChange(in: now, against: before, among: newSides)
      guard let place = added ?? firstChange(in: before, against: now, among: oldSides) else { continue }
      subjects[index].result.shortfall =
        subject.shortfall ?? .changeBehindGap(place, isInOldVersion: added == nil)
      isIncomparable = true
    }
  }
}
