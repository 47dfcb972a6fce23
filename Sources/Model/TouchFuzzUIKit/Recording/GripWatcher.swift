import HeadlessUIKit
import Instrumentation
import TouchTraces
import TouchTranscripts

/// Follows the views that lie under a lone finger as it lands. An output's place is in its superview, and this is on the screen.
@MainActor
final class GripWatcher {
  private struct Held {
    let layer: CALayer
    let window: CALayer
    let start: Point
    var place: Point
    var steps: [Point] = []
  }

  /// The topmost are kept.
  private static let mostLayers: Int = 16

  private let names: ObjectNames
  private var grips: [Grip] = []
  private var held: [Held] = []
  private var landing: Int = 0
  private var fingers: Int = 0
  /// Whether the finger that landed is still down, and has only moved.
  private var isDragging: Bool = false

  init(names: ObjectNames) { self.names = names }

  func willDeliver(_ event: TouchEvent, at index: Int, in world: World) {
    defer { fingers += event.fingerChange }
    guard !event.isOnlyMoves else { return }
    isDragging = false
    guard event.touches.contains(where: { $0.phase == .began }) else { return }
    letGo(atRest: false)
    guard fingers == 0, event.touches.count == 1 else { return }
    (landing, isDragging) = (index, true)
    for window in world.windows {
      hold(window.layer, at: event.touches[0].position.cgPoint, in: window.layer)
    }
    held = held.suffix(Self.mostLayers)
  }

  /// What a timer or the landing itself moves is no step.
  func endTurn(_ turn: Turn, event: Int) {
    guard isDragging else { return }
    for index in held.indices {
      let place = held[index].layer.center(in: held[index].window)
      if turn == .event, event > landing { held[index].steps.append(place - held[index].place) }
      held[index].place = place
    }
  }

  func letGo(atRest: Bool) {
    for view in held where view.steps.contains(where: { $0 != .zero }) && view.steps.allSatisfy(\.isFinite) {
      let rest = view.layer.center(in: view.window) - view.start
      grips.append(
        Grip(
          name: names.name(of: Address(view.layer.view ?? view.layer), inAnyRow: true), landing: landing,
          steps: view.steps, rest: atRest && rest.isFinite && ScreenWatcher.isSeen(view.layer) ? rest : nil))
    }
    held = []
  }

  func stop() -> [Grip] {
    letGo(atRest: false)
    return grips
  }

  private func hold(_ layer: CALayer, at point: CGPoint, in window: CALayer) {
    guard ScreenWatcher.isSeen(layer) else { return }
    if layer.bounds.contains(layer.convert(point, from: window)) {
      let center = layer.center(in: window)
      if layer !== window { held.append(Held(layer: layer, window: window, start: center, place: center)) }
    } else if layer.masksToBounds {
      return
    }
    for sublayer in layer.sublayers ?? [] { hold(sublayer, at: point, in: window) }
  }
}

extension CALayer {
  fileprivate func center(in window: CALayer) -> Point {
    Point(convert(CGPoint(x: bounds.midX, y: bounds.midY), to: window))
  }
}
