import TouchChecks
import TouchSearch
import TouchTranscripts

extension Report {
  /// A class, its subclasses and its owners may all run one faulty function. The first to show the fault keeps it,
  /// and the others get a note. `classes` are the subjects that were found in the source, and not declared.
  mutating func mergeSharedFindings(among classes: Set<SubjectID>) {
    var seen: [(finding: Finding, subject: SubjectID)] = []
    for index in subjects.indices where classes.contains(subjects[index].subject) {
      let subject = subjects[index].subject
      var own: [Failure] = []
      for failure in subjects[index].result.failures {
        let finding = failure.finding
        let first = seen.first {
          $0.subject.base != subject.base && $0.finding.isSame(as: finding) && finding.location != nil
            && $0.finding.location == finding.location
        }
        if let first {
          subjects[index].result.notes.append(.sharesFinding(finding.check, with: first.subject.description))
        } else {
          own.append(failure)
        }
      }
      subjects[index].result.failures = own
      seen += (own + subjects[index].accepted.map(\.failure)).map { ($0.finding, subject) }
    }
  }
}
