import Foundation

/// Names things by their content, the same in every process. It is 128-bit FNV-1a, and no defence against forgery.
package struct ContentDigest {
  private var state: UInt128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D

  package init(_ parts: String...) {
    for part in parts { add(part) }
  }

  /// The end of each part counts, so that "ab", "c" differs from "a", "bc".
  package mutating func add(_ part: String) { add(bytes: part.utf8) }

  package mutating func add(data: Data) { add(bytes: [UInt8](data)) }

  private mutating func add(bytes: some Sequence<UInt8>) {
    let prime: UInt128 = 1 << 88 + 0x13B
    for byte in bytes { state = (state ^ UInt128(byte)) &* prime }
    state = (state ^ 0xFF) &* prime
  }

  /// 32 digits. The halves are folded together, since the first digits alone take in little of the end.
  package var hex: String {
    let digits = String(state ^ (state << 64) ^ (state << 96), radix: 16)
    return String(repeating: "0", count: 32 - digits.count) + digits
  }
}
