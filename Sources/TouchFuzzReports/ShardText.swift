import TouchFuzz

extension [LostShard] {
  /// One for each search.
  var messages: [String] {
    let searches = Dictionary(grouping: self) { [$0.seed, UInt64($0.shard.count)] }.sorted {
      $0.key.lexicographicallyPrecedes($1.key)
    }
    return searches.map { _, lost in
      let (names, isOne) = (lost.map(\.shard.description).joined(separator: ", "), lost.count == 1)
      return
        "\(isOne ? "shard" : "shards") \(names) of seed \(lost[0].seed) never finished, so this is no pass; "
        + "run \(isOne ? "it" : "them") again, or delete \(lost[0].receipts.printable)"
    }
  }
}
