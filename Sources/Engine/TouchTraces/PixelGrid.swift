/// The pixels of a screen. A loop that snaps many points makes one first, and so works out the edges once.
@usableFromInline
package struct PixelGrid {
  /// No screen has more along a side, and an `Int` holds it.
  private static var mostPixels: Double { 1e15 }

  @usableFromInline let scale: Double
  /// In pixels.
  @usableFromInline let last: Point

  package init(of device: Device) {
    func lastPixel(of length: Double) -> Double {
      Double(Int(min(length * device.scale, Self.mostPixels) + 0.5) - 1)
    }
    scale = device.scale
    last = Point(x: lastPixel(of: device.width), y: lastPixel(of: device.height))
  }

  /// The nearest pixel that is on the screen.
  @inlinable
  package func snapped(_ point: Point) -> Point {
    Point(x: snapped(point.x, upTo: last.x), y: snapped(point.y, upTo: last.y))
  }

  /// `rounded()` is a call to the C library, and each sample comes through here.
  @inlinable
  func snapped(_ value: Double, upTo last: Double) -> Double {
    Double(Int(min(max(0, value * scale), last) + 0.5)) / scale
  }
}
