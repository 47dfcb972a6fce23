/// A square matrix of simd's.
public struct _Matrix<Column: SIMD & Sendable>: Equatable, Sendable where Column.Scalar: BinaryFloatingPoint {
  private var all: [Column]

  public init(_ columns: [Column]) { all = columns }
  public init(_ first: Column, _ others: Column...) { all = [first] + others }
  public init(rows: [Column]) { self = Self(rows).transpose }
  public init(_ scalar: Column.Scalar) { self.init(diagonal: Column(repeating: scalar)) }
  public init() { all = Array(repeating: .zero, count: Column.scalarCount) }

  public init(diagonal: Column) {
    self.init()
    for index in all.indices { all[index][index] = diagonal[index] }
  }

  public subscript(column: Int) -> Column {
    get { all[column] }
    set { all[column] = newValue }
  }

  public subscript(column: Int, row: Int) -> Column.Scalar {
    get { all[column][row] }
    set { all[column][row] = newValue }
  }

  public var transpose: Self { Self(all.indices.map { row in Column(all.map { $0[row] }) }) }

  public static func * (matrix: Self, vector: Column) -> Column {
    matrix.all.indices.reduce(Column.zero) { (sum: Column, index: Int) in
      sum + matrix.all[index] * vector[index]
    }
  }

  public static func * (a: Self, b: Self) -> Self { Self(b.all.map { a * $0 }) }
}
