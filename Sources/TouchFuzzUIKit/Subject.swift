@_exported import HeadlessUIKit
import TouchFuzz
import TouchTraces

/// The thing under test: a closure that builds a fresh scene for each run.
///
/// The scene keeps alive whatever the closure returns, because targets and delegates are weak.
@MainActor
public struct Subject<Value> {
  public let name: String
  private let size: CGSize?
  private let build: @MainActor (Scene) -> Value

  /// `size` is that of the scene's view, which lies in the middle of the screen. By default it fills it.
  public init(_ name: String, size: CGSize? = nil, build: @escaping @MainActor (Scene) -> Value) {
    (self.name, self.size, self.build) = (name, size, build)
  }
}

extension Subject: Playable {
  package func view(on device: Device) -> Frame {
    let width = min(size.map { Double($0.width) } ?? .infinity, device.width)
    let height = min(size.map { Double($0.height) } ?? .infinity, device.height)
    return Frame(
      x: ((device.width - width) / 2).rounded(.down), y: ((device.height - height) / 2).rounded(.down),
      width: width, height: height)
  }

  package func play(_ trial: Trial) -> Transcript {
    let player = Player(trial, view: view(on: trial.trace.device))
    return player.play(build)
  }
}

extension Subject where Value == (UIGestureRecognizer, NSObject) {
  /// One recognizer on an empty view, with a target that does nothing.
  package init(_ construction: _Construction) {
    self.init(construction.name) { scene in
      let target = NSObject()
      return (scene.add(construction.make(scene.view, target, Selector("action"))), target)
    }
  }
}
