import HeadlessUIKit
import TouchGenerators
import TouchTraces
import TouchTranscripts

extension Generator where Value: Gesture {
  /// The same gestures, moved so that the first finger lands on a view of the subject.
  ///
  ///     await forAll(.line.aimed(at: slider) { $0.thumb }, playedAt: slider) { line, run in ... }
  @MainActor
  public func aimed<Built>(at subject: Subject<Built>, _ view: @escaping (Built) -> UIView)
    -> Generator<Aimed<Value>>
  {
    let finder = ViewFinder(subject: subject) { view($0) }
    return Aimed.generator(self) { stage in
      try MainActor.assumeIsolated { try finder.frame(on: stage.device) }
    }
  }
}

/// Finds where a view lies on the screen before the first touch.
@MainActor
private final class ViewFinder<Built> {
  private let subject: Subject<Built>
  private let view: @MainActor (Built) -> UIView
  private var found: (device: Device, frame: Frame)?

  init(subject: Subject<Built>, view: @escaping @MainActor (Built) -> UIView) {
    self.subject = subject
    self.view = view
  }

  func frame(on device: Device) throws -> Frame {
    if let found, found.device == device { return found.frame }
    let player = Player(.empty(on: device), at: subject)
    _ = player.play(detail: .brief)
    defer { player.tearDown() }
    guard let frame = player.value.flatMap({ view($0).layer.shownFrame }) else {
      throw GeneratorError.impossible("the view to aim at is not on the screen")
    }
    found = (device, frame)
    return frame
  }
}
