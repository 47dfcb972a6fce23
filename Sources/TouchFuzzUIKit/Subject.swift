/// The thing under test: a closure that builds a fresh scene for each run.
///
/// The scene keeps alive whatever the closure returns, because targets and delegates are weak.
public struct Subject<Value>: Sendable {
  public let name: String
  private let size: CGSize?
  let build: @MainActor (Scene) -> Value

  /// The scene's view fills the screen unless it has a `size`. It lies at the screen's origin, so its
  /// coordinates are those of the gestures.
  public init(_ name: String, size: CGSize? = nil, build: @escaping @MainActor (Scene) -> Value) {
    (self.name, self.size, self.build) = (name, size, build)
  }

  func size(on device: Device) -> CGSize { size ?? CGSize(width: device.width, height: device.height) }
}

extension Subject: Playable {
  package func view(on device: Device) -> Frame {
    let size = size(on: device)
    return Frame(x: 0, y: 0, width: min(device.width, size.width), height: min(device.height, size.height))
  }

  package func perform(_ trial: Trial) -> (transcript: Transcript, instance: any Instance) {
    let player = Player(trial, at: self)
    return (player.play(), player)
  }
}

extension Subject where Value == UIGestureRecognizer {
  /// One recognizer on an empty view.
  package init(_ construction: _Construction) {
    self.init(construction.name) {
      $0.add(construction.recognizer(for: $0.view, target: $0.target, action: $0.action))
    }
  }
}
