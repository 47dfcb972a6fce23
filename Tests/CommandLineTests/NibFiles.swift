// Xibs and storyboards, as short as Interface Builder's format allows.

func xib(owner: String? = nil, connections: String = "", _ objects: String) -> String {
  let ownerClass = owner.map { #" customClass="\#($0)""# } ?? ""
  return """
    <?xml version="1.0" encoding="UTF-8"?>
    <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch">
    <objects>
    <placeholder placeholderIdentifier="IBFilesOwner" id="-1"\(ownerClass)><connections>\(connections)</connections></placeholder>
    <placeholder placeholderIdentifier="IBFirstResponder" id="-2" customClass="UIResponder"/>
    \(objects)
    </objects>
    </document>
    """
}

func storyboard(initial: String, scenes: String...) -> String {
  """
  <?xml version="1.0" encoding="UTF-8"?>
  <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" targetRuntime="iOS.CocoaTouch" initialViewController="\(initial)">
  <scenes>
  \(scenes.map { "<scene><objects>\n\($0)\n</objects></scene>" }.joined(separator: "\n"))
  </scenes>
  </document>
  """
}

func frame(_ x: Int, _ y: Int, _ width: Int, _ height: Int) -> String {
  #"<rect key="frame" x="\#(x)" y="\#(y)" width="\#(width)" height="\#(height)"/>"#
}

func outlet(_ property: String, to destination: String) -> String {
  #"<outlet property="\#(property)" destination="\#(destination)"/>"#
}

/// A view that loads its own xib. Its knob goes as far as the xib's runtime attribute says, and a cancel leaves it there.
enum Latch {
  static let source: String = """
    import UIKit
    final class Knob: UIView { @IBInspectable var travel: CGFloat = 0 }
    final class Latch: UIView {
      @IBOutlet private weak var content: UIView!
      @IBOutlet private weak var knob: Knob!
      override init(frame: CGRect) {
        super.init(frame: frame)
        Bundle(for: Latch.self).loadNibNamed("Latch Face", owner: self)
        addSubview(content)
      }
      required init?(coder: NSCoder) { fatalError() }
      @IBAction private func slid(sender: UIPanGestureRecognizer) {
        let shift = sender.state == .ended ? 0 : max(0, min(knob.travel, sender.translation(in: self).x))
        knob.transform = CGAffineTransform(translationX: shift, y: 0)
      }
    }
    """

  /// `extra` goes among the content's subviews.
  static func face(travel: Int = 120, extra: String = "") -> String {
    xib(
      owner: "Latch", connections: outlet("content", to: "top") + outlet("knob", to: "knob"),
      """
      <view id="top">\(frame(0, 0, 300, 400))<subviews>
      \(extra)
      <view id="knob" customClass="Knob">\(frame(20, 100, 120, 200))
        <userDefinedRuntimeAttributes><userDefinedRuntimeAttribute type="number" keyPath="travel">
          <integer key="value" value="\(travel)"/></userDefinedRuntimeAttribute></userDefinedRuntimeAttributes>
        <connections><outletCollection property="gestureRecognizers" destination="pan"/></connections>
      </view></subviews></view>
      <panGestureRecognizer id="pan"><connections><action selector="slidWithSender:" destination="-1"/></connections></panGestureRecognizer>
      """)
  }
}
