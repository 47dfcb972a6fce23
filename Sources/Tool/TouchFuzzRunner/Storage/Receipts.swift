import HostSystem
import TouchTraces

/// What shards leave under `--out` as they start and finish. A shard that dies saves no failure, and only its
/// missing receipt tells that from a pass.
package struct Receipts {
  /// What the shards of one search have in common.
  package struct Search: Hashable, Codable {
    var seed: UInt64
    /// Nil for a timed one.
    var runs: Int?
    /// The digest of the source, and of all that says what is played and checked.
    var material: String

    package init(seed: UInt64, runs: Int?, material: String) {
      self.seed = seed
      self.runs = runs
      self.material = material
    }
  }

  private struct Receipt: Codable {
    var touchfuzz: Int = Receipts.formatVersion
    var search: Search
    var shard: Int
    var shards: Int
    var command: String
    var finished: Bool
  }

  /// One search may have been split in more than one way.
  private struct Split: Hashable {
    var search: Search
    var count: Int
  }

  private static let formatVersion: Int = 1

  private let folder: ContentFolder
  /// The digest of the subject as it was named. It stays the same when the source is edited.
  private let command: String

  package init(out: String, command: String) {
    folder = ContentFolder(out: out, "shards")
    self.command = command
  }

  package var exist: Bool { !folder.files.isEmpty }

  /// Takes back what earlier tries of this shard left, so that none can vouch for this one.
  package func withdraw(_ shard: Shard, seed: UInt64, but kept: String? = nil) {
    for (file, receipt) in folder.headers(Receipt.self, version: Self.formatVersion).values where file != kept
    {
      let isOfThisShard = Shard(index: receipt.shard, count: receipt.shards) == shard
      if isOfThisShard, receipt.command == command, receipt.search.seed == seed { folder.remove(file) }
    }
  }

  package func write(_ shard: Shard, of search: Search, finished: Bool) throws(FileError) {
    let receipt = Receipt(
      search: search, shard: shard.index, shards: shard.count, command: command, finished: finished)
    let file = try folder.save(
      receipt.jsonLine, as: "seed-\(search.seed)-shard-\(shard.index)-of-\(shard.count)")
    withdraw(shard, seed: search.seed, but: file)
  }

  /// What became of the shards that shared the folder, given that this process has `played` a whole search.
  ///
  /// The receipts of a search that is whole have then done their job.
  package func audit(after played: Search) -> (searches: [ShardedSearch], damage: [TraceError]) {
    var (receipts, damage) = folder.headers(Receipt.self, version: Self.formatVersion)
    for (file, receipt) in receipts where Shard(index: receipt.shard, count: receipt.shards) == nil {
      damage.append(TraceError(file: file, line: 1, cause: "there is no such shard"))
      receipts.removeAll { $0.file == file }
    }
    let groups = Dictionary(grouping: receipts) { Split(search: $0.value.search, count: $0.value.shards) }
      .sorted { $0.value[0].file < $1.value[0].file }
    let searches = groups.compactMap { split, group -> ShardedSearch? in
      let search = split.search
      let count = split.count
      let finished = Set(group.filter(\.value.finished).map(\.value.shard))
      let missing = (1...count).filter { !finished.contains($0) }
      let wasPlayed =
        search.seed == played.seed && search.material == played.material
        && search.runs ?? .max <= played.runs ?? 0
      if missing.isEmpty || wasPlayed { for (file, _) in group { folder.remove(file) } }
      guard missing.isEmpty || !wasPlayed else { return nil }
      return ShardedSearch(seed: search.seed, count: count, missing: missing, receipts: folder.path)
    }
    return (searches, damage)
  }
}

/// A search that was split into shards, as its receipts tell it.
package struct ShardedSearch: Sendable {
  package let seed: UInt64
  package let count: Int
  /// Those that died, or whose folders never arrived.
  package let missing: [Int]
  /// Their folder.
  package let receipts: String
}
