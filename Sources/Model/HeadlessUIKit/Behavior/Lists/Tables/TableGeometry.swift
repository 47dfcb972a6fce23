/// Where a table's rows lie: strips from top to bottom, with a header and a footer round each section's rows.
struct TableGeometry {
  struct Strip {
    let element: ListElement
    var top: CGFloat
    var height: CGFloat
    let sizesItself: Bool

    var bottom: CGFloat { top + height }
  }

  private(set) var strips: [Strip] = []
  /// The index of each section's header.
  private var headers: [Int] = []
  /// Where the last strip ends.
  private(set) var bottom: CGFloat
  let width: CGFloat
  /// Between the table's sides and the strips.
  private let margin: CGFloat

  init(top: CGFloat = 0, width: CGFloat = 0, margin: CGFloat = 0) {
    bottom = top
    self.width = width
    self.margin = margin
  }

  mutating func append(_ element: ListElement, height: CGFloat, sizesItself: Bool = false) {
    if element.kind == .tableHeader { headers.append(strips.count) }
    strips.append(Strip(element: element, top: bottom, height: height.asLength, sizesItself: sizesItself))
    bottom += height.asLength
  }

  mutating func resize(_ index: Int, to height: CGFloat) {
    let growth = height - strips[index].height
    strips[index].height = height
    for later in strips.indices.dropFirst(index + 1) { strips[later].top += growth }
    bottom += growth
  }

  /// The indices of a section's header and footer.
  func ends(ofSection section: Int) -> (header: Int, footer: Int)? {
    guard headers.indices.contains(section) else { return nil }
    let next = section + 1 < headers.count ? headers[section + 1] : strips.count
    return (headers[section], next - 1)
  }

  func index(ofRow path: IndexPath) -> Int? {
    guard path.count == 2, let ends = ends(ofSection: path.section),
      (0..<ends.footer - ends.header - 1).contains(path.row)
    else { return nil }
    return ends.header + 1 + path.row
  }

  func frame(at index: Int?) -> CGRect {
    guard let index else { return .zero }
    return CGRect(
      x: margin, y: strips[index].top, width: max(0, width - 2 * margin), height: strips[index].height)
  }

  /// The strips that reach below `top` and start above `bottom`.
  func indices(from top: CGFloat, to bottom: CGFloat) -> Range<Int> {
    let first = strips.countOfLeading { $0.bottom <= top }
    return first..<max(first, strips.countOfLeading { $0.top < bottom })
  }

  func row(atHeight y: CGFloat) -> IndexPath? {
    let index = strips.countOfLeading { $0.bottom <= y }
    guard index < strips.count, strips[index].top <= y, strips[index].element.kind == .cell else {
      return nil
    }
    return strips[index].element.path
  }
}

extension Array {
  /// A binary search, for a test that holds up to some element and for none after it.
  func countOfLeading(where holds: (Element) -> Bool) -> Int {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if holds(self[middle]) { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
