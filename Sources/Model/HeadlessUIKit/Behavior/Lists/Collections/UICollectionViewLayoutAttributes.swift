@preconcurrency @MainActor
open class UICollectionViewLayoutAttributes: NSObject, @preconcurrency NSCopying {
  /// All that the base class holds, so that it is copied and compared as one.
  private struct Values: Equatable {
    var indexPath: IndexPath = IndexPath(item: 0, section: 0)
    var kind: String?
    var center: CGPoint = .zero
    var size: CGSize = .zero
    var transform: CATransform3D = CATransform3DIdentity
    var alpha: CGFloat = 1
    var zIndex: Int = 0
    var isHidden: Bool = false
  }

  nonisolated(unsafe) private var values: Values = Values()

  public override init() {}

  public convenience init(forCellWith indexPath: IndexPath) {
    self.init()
    values.indexPath = indexPath
  }

  public convenience init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
    self.init(forCellWith: indexPath)
    values.kind = elementKind
  }

  /// Of a layout's own class.
  static func make(_ type: AnyClass, for element: ListElement) -> UICollectionViewLayoutAttributes {
    let attributes = _touchFuzzNew(
      type as? UICollectionViewLayoutAttributes.Type ?? UICollectionViewLayoutAttributes.self)
    attributes.values.indexPath = element.path
    if case .supplementary(let kind) = element.kind { attributes.values.kind = kind }
    return attributes
  }

  open var indexPath: IndexPath {
    get { values.indexPath }
    set { values.indexPath = newValue }
  }

  open var center: CGPoint {
    get { values.center }
    set { values.center = newValue }
  }

  open var size: CGSize {
    get { values.size }
    set { values.size = newValue }
  }

  open var transform3D: CATransform3D {
    get { values.transform }
    set { values.transform = newValue }
  }

  open var alpha: CGFloat {
    get { values.alpha }
    set { values.alpha = newValue }
  }

  open var zIndex: Int {
    get { values.zIndex }
    set { values.zIndex = newValue }
  }

  open var isHidden: Bool {
    get { values.isHidden }
    set { values.isHidden = newValue }
  }

  open var representedElementKind: String? { values.kind }
  open var representedElementCategory: UICollectionView.ElementCategory {
    values.kind == nil ? .cell : .supplementaryView
  }

  open var bounds: CGRect {
    get { CGRect(origin: .zero, size: size) }
    set { size = newValue.size }
  }

  open var transform: CGAffineTransform {
    get { transform3D.affine }
    set { transform3D = CATransform3D(newValue) }
  }

  /// The box round it once it is transformed.
  open var frame: CGRect {
    get {
      let centred = CGRect(x: -size.width / 2, y: -size.height / 2, width: size.width, height: size.height)
      return (transform.isIdentity ? centred : centred.applying(transform)).offsetBy(
        dx: center.x, dy: center.y)
    }
    set {
      size = newValue.size
      center = CGPoint(x: newValue.midX, y: newValue.midY)
    }
  }

  open func copy(with zone: NSZone? = nil) -> Any {
    let copy: UICollectionViewLayoutAttributes = _touchFuzzNew(type(of: self))
    copy.values = values
    return copy
  }

  open override func isEqual(_ object: Any?) -> Bool {
    (object as? UICollectionViewLayoutAttributes)?.values == values
  }
  open override var hash: Int { values.indexPath.reduce(0) { $0 &* 31 &+ $1 } }

  final var element: ListElement {
    ListElement(kind: values.kind.map { .supplementary($0) } ?? .cell, path: indexPath)
  }
  final var duplicate: UICollectionViewLayoutAttributes {
    copy(with: nil) as? UICollectionViewLayoutAttributes ?? self
  }
}
