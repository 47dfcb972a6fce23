/// Where a flow layout puts things. It works as if scrolling were vertical, so a horizontal layout transposes what
/// goes in and what comes out.
@MainActor
struct FlowGeometry {
  struct Section {
    var sizes: [CGSize]
    var inset: UIEdgeInsets
    var lineSpacing: CGFloat
    var itemSpacing: CGFloat
    var headerHeight: CGFloat
    var footerHeight: CGFloat
  }

  struct PlacedSection {
    var header: CGRect
    var items: [CGRect] = []
    var footer: CGRect = .zero
    var lines: [(items: Range<Int>, top: CGFloat, bottom: CGFloat)] = []
  }

  /// Points by which a line may overrun, so that widths that were found by division still fit.
  private static let slack: CGFloat = 0.001

  let width: CGFloat
  private(set) var height: CGFloat = 0
  private(set) var sections: [PlacedSection] = []

  init(width: CGFloat) { self.width = width }

  mutating func append(_ section: Section) {
    var placed = PlacedSection(header: CGRect(x: 0, y: height, width: width, height: section.headerHeight))
    height += section.headerHeight + section.inset.top
    let room = width - section.inset.left - section.inset.right
    let isUniform = section.sizes.allSatisfy { $0 == section.sizes[0] }
    while placed.items.count < section.sizes.count {
      let start = placed.items.count
      let line = section.sizes[start..<Self.endOfLine(from: start, in: section, room: room)]
      let spread = Self.spread(of: line, in: section, room: room, isUniform: isUniform)
      let thickness = line.map(\.height).max() ?? 0
      if start > 0 { height += section.lineSpacing }
      var x = section.inset.left + spread.start
      for size in line {
        let y = height + (thickness - size.height) / 2
        placed.items.append(CGRect(origin: CGPoint(x: x.onPixels, y: y.onPixels), size: size))
        x += size.width + spread.gap
      }
      placed.lines.append((line.indices, height, height + thickness))
      height += thickness
    }
    height += section.inset.bottom
    placed.footer = CGRect(x: 0, y: height, width: width, height: section.footerHeight)
    height += section.footerHeight
    sections.append(placed)
  }

  private static func endOfLine(from start: Int, in section: Section, room: CGFloat) -> Int {
    var end = start + 1
    var used = section.sizes[start].width
    while end < section.sizes.count {
      used += section.itemSpacing + section.sizes[end].width
      guard used <= room + slack else { break }
      end += 1
    }
    return end
  }

  /// Where a line's first item starts, and the gap after each.
  private static func spread(of line: ArraySlice<CGSize>, in section: Section, room: CGFloat, isUniform: Bool)
    -> (start: CGFloat, gap: CGFloat)
  {
    var count = CGFloat(line.count)
    var used = line.reduce(0) { $0 + $1.width }
    if line.endIndex == section.sizes.count {
      let pitch = section.sizes[0].width + section.itemSpacing
      if isUniform, pitch > 0 {
        // The last line is spaced as if it were full.
        count = max(1, ((room + section.itemSpacing + slack) / pitch).rounded(.down))
        used = count * section.sizes[0].width
      } else {
        return (min(0, (room - used) / 2), section.itemSpacing)
      }
    }
    return count == 1 ? ((room - used) / 2, 0) : (0, (room - used) / (count - 1))
  }

  /// The items of the lines that reach into the span.
  func items(in section: Int, from top: CGFloat, to bottom: CGFloat) -> Range<Int> {
    let lines = sections[section].lines
    let first = lines.countOfLeading { $0.bottom < top }
    let end = lines.countOfLeading { $0.top <= bottom }
    return first < end ? lines[first].items.lowerBound..<lines[end - 1].items.upperBound : 0..<0
  }

  func sections(from top: CGFloat, to bottom: CGFloat) -> Range<Int> {
    let first = sections.countOfLeading { $0.footer.maxY < top }
    return first..<max(first, sections.countOfLeading { $0.header.minY <= bottom })
  }
}
