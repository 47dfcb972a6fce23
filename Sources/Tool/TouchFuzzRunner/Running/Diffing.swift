import TouchGenerators
import TouchTraces
import TouchTranscripts

extension Runner {
  /// Compares each subject with the same subject of an earlier version.
  package func diff(from old: SubjectList, to new: SubjectList, _ plan: Diff.Plan) throws -> Report<
    DiffResult
  > {
    let earlier = old.entries.map {
      Earlier(subject: $0.driver.subject, fingerprint: $0.fingerprint, version: $0.driver)
    }
    var report = try diff(earlier, skipped: old.skipped, to: new, seed: seed) { old, new, store in
      try Diff(from: old, to: new, plan: plan, seed: seed, executor: executor).run(savingTo: store)
    }
    report.unreadable += old.unreadable
    report.noteChangesLeftOut(from: old, to: new)
    return report
  }

  /// Compares each subject with what a baseline has of it.
  package func diff(from baseline: Baseline, to new: SubjectList, within tolerance: Tolerance) throws
    -> Report<
      DiffResult
    >
  {
    let earlier = baseline.sections.map { Earlier(subject: $0.subject, fingerprint: nil, version: $0) }
    return try diff(earlier, skipped: [], to: new, seed: nil, isBaseline: true) { section, new, store in
      try BaselineKeeper(new, checks: baseline.checks, executor: executor).compare(
        with: section, within: tolerance, store: store)
    }
  }

  /// Records each subject in `folder`. What the baseline has of a subject that was not tested stays, and with
  /// `keepsOthers`, so does all the rest.
  package func record(
    _ subjectList: SubjectList, in folder: BaselineFolder, playing gestures: [GestureKind], on device: Device,
    keepsOthers: Bool
  ) throws -> Report<RecordResult> {
    let earlier = folder.exists ? try folder.read() : Baseline()
    var baseline = keepsOthers ? earlier : Baseline()
    let report = try report(on: subjectList, seed: nil) { driver, _, _ in
      try BaselineKeeper(driver, checks: baseline.checks, executor: executor)
        .record(gestures, on: device, after: earlier.section(of: driver.subject)?.records)
    }
    guard !report.tested.isEmpty, !report.wasInterrupted else { return report }

    let untested =
      report.skipped.map(\.subject) + report.subjects.filter { $0.shortfall != nil }.map(\.subject)
    let kept = earlier.sections.filter { section in
      !report.unreadable.isEmpty || untested.contains { $0.covers(section.subject) }
    }
    let recorded = report.tested.map {
      Baseline.Section($0.subject, records: $0.result.records, modelRevision: $0.result.modelRevision)
    }
    for section in recorded + kept.filter({ old in !recorded.contains { $0.subject == old.subject } }) {
      baseline.set(section)
    }
    // The checks of a section that stays have not grown.
    if !kept.isEmpty { baseline.checks = earlier.checks }
    try folder.write(baseline)
    return report
  }

  /// Pairs the subjects of two versions, and says which have come and gone.
  private func diff<Version>(
    _ earlier: [Earlier<Version>], skipped earlierSkipped: [SkippedSubject], to new: SubjectList,
    seed: UInt64?,
    isBaseline: Bool = false, compare: (Version, any Driver, FailureStore) throws -> DiffResult
  ) throws -> Report<DiffResult> {
    var unmatched = earlier
    var report = try report(on: new, seed: seed, savingIn: out + "/changes") { driver, store, _ in
      guard let index = unmatched.firstIndex(where: { $0.subject.corresponds(to: driver.subject) }) else {
        return DiffResult(presence: .added)
      }
      return try compare(unmatched.remove(at: index).version, driver, store)
    }

    // A subject that cannot be built, or whose file cannot be read, has neither come nor gone.
    let skipped = report.skipped
    for old in unmatched
    where new.unreadable.isEmpty && !skipped.contains(where: { $0.subject.covers(old.subject) }) {
      report.subjects.append(SubjectReport(old.subject, DiffResult(presence: .removed)))
    }
    report.subjects.removeAll { added in
      added.result.presence == .added && earlierSkipped.contains { $0.subject.covers(added.subject) }
    }
    for old in earlierSkipped where !skipped.contains(where: { $0.subject.covers(old.subject) }) {
      report.skipped.append(SkippedSubject(old.subject, reason: "in the old version, " + old.reason))
    }

    let before =
      earlier.map { ($0.subject, $0.fingerprint) } + earlierSkipped.map { ($0.subject, $0.fingerprint) }
    let now =
      new.entries.map { ($0.driver.subject, $0.fingerprint) }
      + new.skipped.map { ($0.subject, $0.fingerprint) }
    let uncompared =
      report.skipped.map(\.subject) + report.subjects.filter { $0.shortfall != nil }.map(\.subject)
    report.isIncomparable = uncompared.contains { subject in
      // A baseline cannot say whether a subject that it lacks has changed.
      guard let old = before.first(where: { $0.0.base == subject.base }) else { return !isBaseline }
      return old.1 == nil || old.1 != now.first { $0.0.base == subject.base }?.1
    }
    return report
  }
}

/// A subject as it was: a driver, or a baseline's section.
private struct Earlier<Version> {
  let subject: SubjectID
  let fingerprint: String?
  let version: Version
}

extension SubjectID {
  /// A class that cannot be built is skipped whole, with no arguments in its name.
  fileprivate func covers(_ other: SubjectID) -> Bool {
    corresponds(to: other) || arguments.isEmpty && base == other.base
  }
}
