/// A statement or declaration of the user's that was left out, since it cannot be compiled or run here.
package struct Gap: Codable, Hashable, Sendable {
  package var file: String
  package var line: Int
  /// What it needs and does not have.
  package var symbol: String
  /// A clause that says what is wrong, such as "UIPasteboard is missing".
  package var reason: String

  package static let advice: String =
    "To close a gap, declare a stub in a file, and give that with --setup. `touchfuzz setup` prints one."

  package init(file: String, line: Int, symbol: String, reason: String) {
    self.file = file
    self.line = line
    self.symbol = symbol
    self.reason = reason
  }

  /// What the adapter hands to `_touchFuzzStop`. The file comes last, since a path may hold a tab.
  package var literal: String { [String(line), symbol, reason, file].joined(separator: "\t") }

  /// A literal that is only a reason stands for a gap at `mark`.
  package init(literal: UnsafePointer<UInt8>, at mark: SourceMark?) {
    let parts = String(cString: literal).unicodeScalars
      .split(separator: "\t", maxSplits: 3, omittingEmptySubsequences: false).map(String.init)
    if parts.count == 4 {
      self.init(file: parts[3], line: Int(parts[0]) ?? 0, symbol: parts[1], reason: parts[2])
    } else {
      let place = mark?.fields
      self.init(
        file: place?.file ?? "", line: place?.line ?? 0, symbol: place?.function ?? "", reason: parts[0])
    }
  }
}

/// The harmless gaps that one run passed, by their indices in the source map.
package struct PassedGaps: Codable, Sendable, BitwiseCopyable {
  private var words: SIMD8<UInt64> = .zero

  package init() {}

  /// Gaps beyond the first 512 are listed in reports, but their runs are not counted.
  mutating func insert(_ index: Int) {
    let (word, bit) = index.quotientAndRemainder(dividingBy: UInt64.bitWidth)
    if word < words.scalarCount { words[word] |= 1 << UInt64(bit) }
  }

  package var indices: [Int] {
    var indices: [Int] = []
    for word in words.indices {
      var bits = words[word]
      while bits != 0 {
        indices.append(word * UInt64.bitWidth + bits.trailingZeroBitCount)
        bits &= bits - 1
      }
    }
    return indices
  }
}
