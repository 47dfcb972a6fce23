import TouchChecks
import TouchTraces
import TouchTranscripts

/// Concrete traces, and what each subject did with them. It holds no seed, so no later generator changes it.
package struct Baseline {
  /// What a subject did with one trace.
  package struct Record: Sendable {
    /// Its conditions are those of the app alone.
    var trial: Trial
    /// Abridged.
    var outline: Outline = Outline()
    /// In order, and each once.
    var findings: [FindingLabel] = []

    var trace: Trace { trial.trace }
  }

  package struct Section {
    package let subject: SubjectID
    package var records: [Record]
    /// The revision of the driver's model that it was recorded under. The first release wrote none.
    package var modelRevision: Int

    package init(_ subject: SubjectID, records: [Record], modelRevision: Int = 1) {
      self.modelRevision = modelRevision
      self.subject = subject
      self.records = records
    }
  }

  package var sections: [Section] = []
  /// The checks that its findings are from. One that a later TouchFuzz adds is no change in the subject.
  package var checks: [CheckID] = Check.builtIn.map(\.key).filter { $0 != .nondeterministic }

  package init() {}

  /// Adds a subject's section, in place of any that it had.
  package mutating func set(_ section: Section) {
    if let index = sections.firstIndex(where: { $0.subject.description == section.subject.description }) {
      sections[index] = section
    } else {
      sections.append(section)
    }
  }

  package func section(of subject: SubjectID) -> Section? {
    sections.first { $0.subject.description == subject.description }
  }
}

extension Baseline.Record {
  /// A subject that died has no steps to compare.
  private var hasDied: Bool { findings.contains(where: \.isDeath) }

  func differences(to newer: Baseline.Record, within tolerance: Tolerance) -> [Difference] {
    hasDied || newer.hasDied ? [] : outline.differences(to: newer.outline, within: tolerance)
  }

  /// Under another model the checks judge differently too, so then only a death that comes or goes is a change.
  func changesInFindings(to newer: Baseline.Record, isOfSameModel: Bool) -> [DiffResult.Kind] {
    let before = findings.filter { isOfSameModel || $0.isDeath }
    let now = newer.findings.filter { isOfSameModel || $0.isDeath }
    return now.filter { !before.contains($0) }.map(DiffResult.Kind.newFinding)
      + before.filter { !now.contains($0) }.map(DiffResult.Kind.fixedFinding)
  }
}
