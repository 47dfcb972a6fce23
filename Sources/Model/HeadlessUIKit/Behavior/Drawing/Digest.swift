/// Sums up what is shown as one number, so that a change can be seen. Unlike a hash, it is the same in every process.
package struct Digest {
  // The constants of 64-bit FNV.
  private static let offset: UInt64 = 0xcbf2_9ce4_8422_2325
  private static let prime: UInt64 = 0x100_0000_01b3

  private var state: UInt64 = Digest.offset

  package init() {}

  package init(_ numbers: CGFloat...) {
    for number in numbers { mix(number) }
  }

  /// Small enough for a `Double` to hold exactly.
  package var value: Int { Int(state >> 12) }

  package mutating func mix(_ number: Int) {
    state = (state ^ UInt64(truncatingIfNeeded: number)) &* Self.prime
    state ^= state >> 29
  }

  /// Adding zero makes the two zeros one.
  package mutating func mix(_ number: CGFloat) {
    mix(Int(truncatingIfNeeded: (number.native + 0).bitPattern))
  }

  package mutating func mix(_ point: CGPoint) {
    mix(point.x)
    mix(point.y)
  }

  package mutating func mix(_ rect: CGRect) {
    mix(rect.origin)
    mix(rect.size.width)
    mix(rect.size.height)
  }

  package mutating func mix(_ text: String) {
    for byte in text.utf8 { mix(Int(byte)) }
  }

  /// For one expression: `Digest().mixing(text).value`.
  package func mixing(_ text: String) -> Digest {
    var digest = self
    digest.mix(text)
    return digest
  }

  package func mixing(_ number: Int) -> Digest {
    var digest = self
    digest.mix(number)
    return digest
  }
}
