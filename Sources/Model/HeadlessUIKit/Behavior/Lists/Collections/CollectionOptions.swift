extension UICollectionView {
  public enum ScrollDirection: Int, Sendable { case vertical, horizontal }
  public enum ElementCategory: UInt, Sendable { case cell, supplementaryView, decorationView }

  public struct ScrollPosition: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: Self = Self(rawValue: 1 << 0)
    public static let centeredVertically: Self = Self(rawValue: 1 << 1)
    public static let bottom: Self = Self(rawValue: 1 << 2)
    public static let left: Self = Self(rawValue: 1 << 3)
    public static let centeredHorizontally: Self = Self(rawValue: 1 << 4)
    public static let right: Self = Self(rawValue: 1 << 5)

    /// Along the axis that has these three options.
    func alignment(start: Self, middle: Self, end: Self) -> RowAlignment? {
      if isEmpty { return .nearest }
      if contains(start) { return .start }
      if contains(middle) { return .middle }
      return contains(end) ? .end : nil
    }
  }

  nonisolated public static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
  nonisolated public static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"
}
