import TouchTraces

/// What shards leave under `--out` as they start and finish. A shard that dies saves no failure, and only its
/// missing receipt tells that from a pass.
package struct Receipts {
  /// What the shards of one search have in common.
  private struct Search: Hashable {
    var seed: UInt64
    /// Nil for a timed one.
    var runs: Int?
    var shards: Int
  }

  private struct Receipt: Decodable {
    var seed: UInt64
    var runs: Int?
    var shard: String
    var finished: Bool
  }

  private static let formatVersion: Int = 1

  private let folder: ContentFolder
  private let seed: UInt64
  private let runs: Int?

  /// `runs` is nil for a timed search.
  package init(out: String, subject: String, seed: UInt64, runs: Int?) {
    folder = ContentFolder(out: out, kind: "shards", subject: subject)
    (self.seed, self.runs) = (seed, runs)
  }

  /// A shard leaves its receipt around `campaign`. Any other run reads those that it finds.
  package func accounting(for shard: Shard?, _ campaign: () throws -> SubjectReport) throws -> SubjectReport {
    guard let shard else { return audited(try campaign()) }
    try write(shard, finished: false)
    do {
      var report = try campaign()
      report.shard = shard
      if report.stop != .interrupted { try write(shard, finished: true) }
      return report
    } catch ExecutionError.unbuildable(let cause) {
      // The subject is skipped, and the shard goes on.
      withdraw(shard)
      throw ExecutionError.unbuildable(cause)
    }
  }

  /// Replaces this shard's receipt, so that none from an earlier try can vouch for this one.
  private func write(_ shard: Shard, finished: Bool) throws(FileError) {
    withdraw(shard, but: try folder.save(text(shard, finished: finished), as: name(of: shard)))
  }

  private func withdraw(_ shard: Shard, but kept: String? = nil) {
    let own = Search(seed: seed, runs: runs, shards: shard.count)
    for entry in read().entries where (entry.search, entry.shard) == (own, shard) && entry.file != kept {
      folder.remove(entry.file)
    }
  }

  /// Adds what became of the shards that shared the folder. The receipts of a whole search have then done their job.
  private func audited(_ report: SubjectReport) -> SubjectReport {
    var report = report
    let (entries, damage) = read()
    report.notes += damage.map { "passed over a damaged receipt: \($0)" }
    let searches = Dictionary(grouping: entries, by: \.search).sorted { $0.value[0].file < $1.value[0].file }
    for (search, entries) in searches {
      let finished = Set(entries.filter(\.isFinished).map(\.shard))
      let missing = entries[0].shard.siblings.filter { !finished.contains($0) }
      let wasPlayedHere = search.seed == seed && runs != nil && search.runs.map { $0 <= report.runs } == true
      guard missing.isEmpty || wasPlayedHere else {
        report.lostShards += missing.map { LostShard(shard: $0, seed: search.seed, receipts: folder.path) }
        continue
      }
      if missing.isEmpty {
        report.notes.append("all \(search.shards) shards of seed \(search.seed) finished")
      }
      for entry in entries { folder.remove(entry.file) }
    }
    return report
  }

  private func name(of shard: Shard) -> String { "seed-\(seed)-shard-\(shard.index)-of-\(shard.count)" }

  private func text(_ shard: Shard, finished: Bool) -> String {
    JSON.fields([
      "touchfuzz": .integer(Self.formatVersion), "seed": .integer(Int(seed)),
      "runs": runs.map(JSON.integer) ?? .null,
      "shard": .string(shard.description), "finished": .bool(finished),
    ]).text + "\n"
  }

  private typealias Entry = (file: String, search: Search, shard: Shard, isFinished: Bool)

  private func read() -> (entries: [Entry], damage: [TraceError]) {
    var (headers, damage) = folder.headers(Receipt.self, version: Self.formatVersion)
    let entries = headers.compactMap { file, receipt -> Entry? in
      guard let shard = Shard(receipt.shard) else {
        damage.append(TraceError(file: file, line: 1, cause: "\"shard\" is not of the form I/N"))
        return nil
      }
      return (
        file, Search(seed: receipt.seed, runs: receipt.runs, shards: shard.count), shard, receipt.finished
      )
    }
    return (entries, damage)
  }
}

/// A shard that died, or whose folder never arrived.
package struct LostShard: Sendable {
  package let shard: Shard
  package let seed: UInt64
  /// The folder of its siblings' receipts.
  package let receipts: String
}
