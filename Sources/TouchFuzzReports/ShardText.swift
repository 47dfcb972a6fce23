import TouchFuzz

extension ShardedSearch {
  var message: String {
    guard !missing.isEmpty else { return "note: all \(count) shards of seed \(seed) finished" }
    let (names, isOne) = (missing.map { "\($0)/\(count)" }.joined(separator: ", "), missing.count == 1)
    return
      "error: \(isOne ? "shard" : "shards") \(names) of seed \(seed) never finished, so this is no pass; "
      + "run \(isOne ? "it" : "them") again, or delete \(receipts.printable)"
  }
}
