import HeadlessUIKit
import Instrumentation
import TouchTraces
import TouchTranscripts

extension RowPart {
  /// Each view that shows in a list's row under `view`.
  @MainActor
  static func all(under view: UIView, names: ObjectNames, in outerRow: String? = nil) -> [RowPart] {
    guard ScreenWatcher.isSeen(view.layer) else { return [] }
    let name = names.name(of: Address(view))
    let row = (view as? any ListItem)?.placeInList == nil ? outerRow : name
    let others = view.subviews.flatMap { all(under: $0, names: names, in: row) }
    guard let row, let frame = view.layer.shownFrame else { return others }
    let look = view.layer.colourDigest ^ Int(view.layer.opacity.bitPattern)
    return [RowPart(name: name, row: row, frame: frame, look: look)] + others
  }
}
