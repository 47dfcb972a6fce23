/// Ranks touches, which sets their order in every `Set`.
enum TouchOrder {
  /// A power of two, as the number of a set's buckets is.
  static let rankCount: Int = 8

  /// The rank of the touch in `slot`, the lowest that was free when it landed.
  ///
  /// Order 0 keeps the slots' order and 1 reverses it. The others step through the ranks in other strides.
  static func rank(slot: Int, order: Int) -> Int {
    let strides = [1, 7, 3, 5]
    let stride = strides[order & 3]
    let start = order & 3 == 1 ? rankCount - 1 : 0
    return (start &+ order >> 2 &+ slot &* stride) & (rankCount - 1) + slot / rankCount * rankCount
  }
}
