import HeadlessUIKit
import Instrumentation
import TouchTraces
import TouchTranscripts

extension Snapshot {
  /// More would be a blot.
  private static let mostBoxes: Int = 120
  /// Points beyond which a box is nowhere near the screen.
  private static let furthest: Double = 1e5

  @MainActor
  init(of windows: [UIWindow], at time: Double?, names: ObjectNames) {
    var boxes: [Box] = []
    func add(_ layer: CALayer, in root: CALayer) {
      guard ScreenWatcher.isSeen(layer), boxes.count < Self.mostBoxes else { return }
      let bounds = layer.bounds
      let corners = [
        CGPoint(x: bounds.minX, y: bounds.minY), CGPoint(x: bounds.maxX, y: bounds.minY),
        CGPoint(x: bounds.maxX, y: bounds.maxY), CGPoint(x: bounds.minX, y: bounds.maxY),
      ].map { Point(layer.convert($0, to: root)) }
      if layer !== root, !bounds.isEmpty, corners.allSatisfy({ $0.length < Self.furthest }) {
        boxes.append(Box(name: names.name(of: Address(layer.view ?? layer)), corners: corners))
      }
      for sublayer in layer.sublayers ?? [] { add(sublayer, in: root) }
    }
    for window in windows { add(window.layer, in: window.layer) }
    self.init(time: time, boxes: boxes)
  }
}

extension Transcript {
  /// A long trace keeps its first ones and its last.
  private static let mostSnapshots: Int = 200

  mutating func add(_ snapshot: Snapshot) {
    guard snapshot.boxes != snapshots.last?.boxes else { return }
    if snapshots.count == Self.mostSnapshots { snapshots.removeLast() }
    snapshots.append(snapshot)
  }
}
