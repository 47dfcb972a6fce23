extension Runner {
  /// A shard leaves its receipts around `fuzz`. Any other run reports on the receipts that it finds.
  ///
  /// `command` is a digest of the subject as it was named, and `material` one of its source and of all that says
  /// what is played and checked.
  package func accountingForShards(
    of plan: SearchPlan, command: String, material: () throws -> String,
    fuzz: () throws -> Report<SearchResult>
  ) throws -> Report<SearchResult> {
    let receipts = Receipts(out: out, command: command)
    func search() throws -> Receipts.Search {
      Receipts.Search(seed: seed, runs: plan.length.runs, material: try material())
    }

    guard let shard = plan.shard else {
      var report = try fuzz()
      guard report.isWhole, receipts.exist else { return report }
      (report.shardedSearches, report.damagedReceipts) = receipts.audit(after: try search())
      return report
    }
    receipts.withdraw(shard, seed: seed)
    let own = try search()
    try receipts.write(shard, of: own, finished: false)
    var report = try fuzz()
    // A shard whose failure was not saved must not vouch for itself.
    guard report.isWhole, report.writeErrors.isEmpty else { return report }
    do { try receipts.write(shard, of: own, finished: true) } catch { report.writeErrors.append(error) }
    return report
  }
}

extension Report {
  fileprivate var isWhole: Bool { !wasInterrupted && !subjects.isEmpty && unreadable.isEmpty }
}
