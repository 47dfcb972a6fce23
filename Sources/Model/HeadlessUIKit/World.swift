/// All that UIKit keeps once for a whole app: the screen, the window, the touches and the clock. Each run has a
/// world of its own, and nothing of a run outlives its world.
@MainActor
package final class World {
  /// The world of the run that is being played or looked at.
  package private(set) static var current: World?

  package let window: UIWindow
  package let dispatcher: TouchDispatcher
  let screen: Screen
  /// `window` as a list, which most turns would otherwise make.
  let onlyWindow: [UIWindow]
  /// Those that the app has made and shown, in the order shown.
  var otherWindows: [UIWindow] = []
  var keyWindow: UIWindow
  /// Whether the app has allowed a Pencil by name, or read what tells one from a finger.
  package internal(set) var asksForPencil: Bool = false
  /// The first call that Apple forbids, with its statement and the index of its event.
  package internal(set) var misuse: (message: String, mark: SourceMark, event: Int)?
  /// How many items and sections the app's data sources have.
  package var itemCount: Int = 3
  package var sectionCount: Int = 3
  /// How many rows each section of a scene's own list has.
  package var rowCount: Int = 8
  /// Set whenever a spy asks for one of those counts.
  var wasCountAsked: Bool = false
  /// The keys of the statements that the scene leaves out.
  package var leftOut: Set<String> = []
  /// SwiftUI's, in the order that it was made.
  package internal(set) var states: [(name: String, isTheApps: Bool)] = []
  package var changingState: StateChange?
  /// Those of this turn. Nil unless the run asks for them.
  package var sideEffects: [SideEffect]?
  var isCommitDue: Bool = true
  /// What waits for the next commit's layout, such as `viewDidAppear`.
  var workAfterLayout: [() -> Void] = []
  let animations: Animations = Animations()
  /// A check plays its controls while the run that it judges is still there.
  private var outer: World?
  private var wasPlaying: Bool = false

  package init(screen: Screen, conditions: ModelConditions, observer: any WorldObserver) {
    self.screen = screen
    // A run that is being judged must not hear of this window.
    let outer = World.current.take()
    defer { World.current = outer }
    window = UIWindow(frame: screen.bounds)
    window.isHidden = false
    keyWindow = window
    onlyWindow = [window]
    dispatcher = TouchDispatcher(window: window, conditions: conditions, observer: observer)
  }

  /// Makes this the current world, and starts its clock.
  package func begin() {
    outer = World.current
    World.current = self
    wasPlaying = Probe.current.pointee.isPlaying
    Probe.rewind()
    UserDefaults.beginRun()
    VirtualClock.shared.start(observer: dispatcher.observer)
  }

  /// Stops the clock. The scene stays as it is, to be looked at.
  package func freeze() {
    Probe.beat()
    VirtualClock.shared.stop()
    Probe.current.pointee.isPlaying = wasPlaying
  }

  package func end() {
    dispatcher.tearDown()
    animations.tearDown()
    UserDefaults.endRun()
    World.current = outer.take()
  }
}

/// The display of the device that is being played.
package struct Screen {
  package let bounds: CGRect
  /// Pixels a point.
  let scale: CGFloat

  /// Whether it has 3D Touch.
  let sensesForce: Bool

  package init(size: CGSize, scale: CGFloat, sensesForce: Bool) {
    bounds = CGRect(origin: .zero, size: size)
    self.scale = scale
    self.sensesForce = sensesForce
  }

  /// Outside any run, as in a global constant, it is an iPhone 13 Pro's.
  @MainActor static var current: Screen {
    World.current?.screen ?? Screen(size: CGSize(width: 390, height: 844), scale: 3, sensesForce: false)
  }
}
