import SourceAdapter
import TouchFuzz

/// A shard leaves its receipts around `fuzz`. Any other run reports on those that it finds.
func accountingForShards(
  _ shard: Shard?, seed: UInt64, runs: Int?, _ arguments: Arguments, fuzz: () throws -> Report
) throws -> Report {
  let receipts = Receipts(
    out: arguments.out,
    command: ContentDigest(
      arguments.operands.joined(separator: "\n"), arguments[.setup] ?? "", arguments[.className] ?? ""
    ).hex)
  func search() throws -> Receipts.Search {
    Receipts.Search(seed: seed, runs: runs, material: try arguments.materialDigest())
  }

  guard let shard else {
    var report = try fuzz()
    guard !report.wasInterrupted, !report.subjects.isEmpty, receipts.exist else { return report }
    let (searches, damage) = receipts.audit(after: try search())
    report.shardedSearches = searches
    for error in damage { Console.remark("touchfuzz: warning: passed over a damaged receipt: \(error)") }
    return report
  }
  receipts.withdraw(shard, seed: seed)
  let own = try search()
  try receipts.write(shard, of: own, finished: false)
  var report = try fuzz()
  report.shard = shard
  if !report.wasInterrupted, !report.subjects.isEmpty { try receipts.write(shard, of: own, finished: true) }
  return report
}

extension Arguments {
  /// It goes by the files' text and not their paths, which may differ from one machine to the next.
  fileprivate func materialDigest() throws -> String {
    var digest = ContentDigest()
    let paths = try swiftFiles(at: [self[.setup]].compactMap { $0 } + operands)
    for text in try paths.map({ ContentDigest(try SourceFile.text(atPath: $0)).hex }).sorted() {
      digest.add(text)
    }
    for option in [Option.className, .initializer, .only, .skip, .gestures, .device, .from, .scale] {
      digest.add(self[option] ?? "")
    }
    return digest.hex
  }
}
