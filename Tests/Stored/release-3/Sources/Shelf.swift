import UIKit

public final class Shelf: UIView {
  public var isStrict = false
  private var widths: [CGFloat] = [40, 50, 60]
  private var held: Int?
  private(set) var width: CGFloat = 0

  public func clear() { widths = [] }

  public override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    held = widths.indices.last
  }

  public override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    if let held, isStrict { width = widths[held] }
    held = nil
  }
}
