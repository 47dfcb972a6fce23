/// One of several processes that split a seed's runs between them.
package struct Shard: Hashable, Sendable, CustomStringConvertible {
  /// From 1.
  package let index: Int
  package let count: Int

  package static let whole: Shard = Shard()
  package static let mostShards: Int = 10_000

  private init() {
    index = 1
    count = 1
  }

  package init?(index: Int, count: Int) {
    guard index >= 1, index <= count, count <= Self.mostShards else { return nil }
    self.index = index
    self.count = count
  }

  /// Reads `I/N`.
  package init?(_ text: String) {
    let numbers = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) ?? 0 }
    guard numbers.count == 2 else { return nil }
    self.init(index: numbers[0], count: numbers[1])
  }

  package var description: String { "\(index)/\(count)" }

  /// Its stretch of the first so many runs.
  package func part(of runs: Int) -> Range<Int> {
    func start(_ index: Int) -> Int { Int(Int128(runs) * Int128(index - 1) / Int128(count)) }
    return start(index)..<start(index + 1)
  }
}
