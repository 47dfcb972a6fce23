/// A 4 by 4 matrix that row vectors are multiplied by.
public struct CATransform3D: Equatable, Sendable {
  public var m11: CGFloat = 0
  public var m12: CGFloat = 0
  public var m13: CGFloat = 0
  public var m14: CGFloat = 0
  public var m21: CGFloat = 0
  public var m22: CGFloat = 0
  public var m23: CGFloat = 0
  public var m24: CGFloat = 0
  public var m31: CGFloat = 0
  public var m32: CGFloat = 0
  public var m33: CGFloat = 0
  public var m34: CGFloat = 0
  public var m41: CGFloat = 0
  public var m42: CGFloat = 0
  public var m43: CGFloat = 0
  public var m44: CGFloat = 0

  public init() {}

  public init(
    m11: CGFloat, m12: CGFloat, m13: CGFloat, m14: CGFloat, m21: CGFloat, m22: CGFloat, m23: CGFloat,
    m24: CGFloat, m31: CGFloat, m32: CGFloat, m33: CGFloat, m34: CGFloat, m41: CGFloat, m42: CGFloat,
    m43: CGFloat, m44: CGFloat
  ) {
    self.init(elements: [m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44])
  }

  init(elements: [CGFloat]) {
    withUnsafeMutableBytes(of: &self) { bytes in elements.withUnsafeBytes { bytes.copyMemory(from: $0) } }
  }

  init(_ affine: CGAffineTransform) {
    m11 = affine.a
    m12 = affine.b
    m21 = affine.c
    m22 = affine.d
    m41 = affine.tx
    m42 = affine.ty
    m33 = 1
    m44 = 1
  }

  /// Row by row.
  var elements: [CGFloat] {
    [m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44]
  }

  /// What it does in the plane of the screen, without perspective.
  var affine: CGAffineTransform { CGAffineTransform(a: m11, b: m12, c: m21, d: m22, tx: m41, ty: m42) }

  /// This transform, and then `next`.
  func then(_ next: CATransform3D) -> CATransform3D {
    let left = elements
    let right = next.elements
    var product = [CGFloat](repeating: 0, count: 16)
    for row in 0..<4 {
      for column in 0..<4 {
        for step in 0..<4 { product[4 * row + column] += left[4 * row + step] * right[4 * step + column] }
      }
    }
    return CATransform3D(elements: product)
  }

  /// By Gauss-Jordan elimination. Nil if it has no inverse.
  var inverse: CATransform3D? {
    let source = elements
    let identity = CATransform3DIdentity.elements
    var rows: [[CGFloat]] = [0..<4, 4..<8, 8..<12, 12..<16].map { (row: Range<Int>) in
      Array(source[row]) + identity[row]
    }
    for column in 0..<4 {
      let largest = (column..<4).max { abs(rows[$0][column]) < abs(rows[$1][column]) } ?? column
      rows.swapAt(column, largest)
      let pivot = rows[column][column]
      guard pivot != 0 else { return nil }
      rows[column] = rows[column].map { $0 / pivot }
      for row in 0..<4 where row != column {
        let factor = rows[row][column]
        rows[row] = zip(rows[row], rows[column]).map { $0 - factor * $1 }
      }
    }
    return CATransform3D(elements: rows.flatMap { $0[4...] })
  }
}
