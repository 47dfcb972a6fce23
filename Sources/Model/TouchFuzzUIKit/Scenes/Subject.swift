/// The thing under test: a closure that builds a fresh scene for each run.
///
/// The scene keeps alive whatever the closure returns, because targets and delegates are weak.
public struct Subject<Value>: Sendable {
  package let id: SubjectID
  private let size: CGSize?
  let build: @MainActor (Scene) -> Value

  /// The scene's view fills the screen unless it has a `size`. It lies at the screen's origin, so its
  /// coordinates are those of the gestures.
  public init(_ name: String, size: CGSize? = nil, build: @escaping @MainActor (Scene) -> Value) {
    self.init(id: SubjectID(name), size: size, build: build)
  }

  package init(id: SubjectID, size: CGSize? = nil, build: @escaping @MainActor (Scene) -> Value) {
    self.id = id
    self.size = size
    self.build = build
  }

  /// What reports, saved failures and baselines call the subject.
  public var name: String { id.description }

  /// The same subject under another's name, so that a diff pairs the two.
  package func named<Other>(as other: Subject<Other>) -> Subject {
    Subject(id: other.id, size: size, build: build)
  }

  func size(on device: Device) -> CGSize { size ?? CGSize(width: device.width, height: device.height) }
}

extension Subject: Driver {
  package var subject: SubjectID { id }
  package var profile: any FrameworkProfile { UIKitProfile() }

  package func view(on device: Device) -> Frame {
    let size = size(on: device)
    return Frame(x: 0, y: 0, width: min(device.width, size.width), height: min(device.height, size.height))
  }

  package func perform(_ trial: Trial, detail: Detail) -> (transcript: Transcript, instance: any Instance) {
    let player = Player(trial, at: self)
    return (player.play(detail: detail), player)
  }
}
