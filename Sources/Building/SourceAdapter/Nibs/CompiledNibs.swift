import Foundation
import Instrumentation

/// The pieces that a slice reaches, cut down to what the model reads, as the source that hands them to it.
struct CompiledNibs {
  /// What was left out of them, each at the index that its piece reports as it is loaded.
  private(set) var gaps: [Gap] = []
  /// The files that they come from.
  private(set) var paths: [String] = []
  /// The actions that they connect.
  private(set) var selectors: Set<String> = []
  private var entries: [String] = []
  private let model: ModelFacts
  /// The classes that can have no instances.
  private let shells: Set<String>

  init(_ pieces: [NibPiece] = [], shells: Set<String> = [], model: ModelFacts) {
    self.model = model
    self.shells = shells
    for piece in pieces { add(piece) }
  }

  /// It runs as the module is loaded, since a test may ask for a nib before any adapted code has run.
  var declaration: String {
    """
    @section(".init_array") @used let _touchFuzzNibs: @convention(c) () -> Void = { _touchFuzzAddNibs([
    \(entries.map { $0 + ",\n" }.joined())]) }

    """
  }

  private mutating func add(_ piece: NibPiece) {
    var own: [Gap] = []
    let responders = Set(
      piece.top.children.filter { $0["placeholderIdentifier"] == "IBFirstResponder" }.map { $0["id"] })
    guard var top = reduced(piece.top, of: piece.file, firstResponders: responders, gaps: &own) else {
      return
    }
    for gap in own where !gaps.contains(gap) { gaps.append(gap) }
    top[NibElement.Key.gap] = own.compactMap(gaps.firstIndex).map(String.init).joined(separator: " ")
    entries.append(
      "(\(piece.keys.map(\.text.asLiteral).joined(separator: ", ").bracketed), \(Glue.literal(ofJSON: top)))")
    if !paths.contains(piece.file.path) { paths.append(piece.file.path) }
    selectors.formUnion(top.tree.compactMap { $0["selector"] ?? $0["destinationCreationSelector"] })
  }

  private func reduced(
    _ element: NibElement, of file: NibFile, firstResponders: Set<String?>, gaps: inout [Gap]
  )
    -> NibElement?
  {
    func note(_ symbol: String, _ reason: String) {
      gaps.append(Gap(file: file.path, line: element.line, symbol: symbol, reason: reason))
    }
    guard !NibVocabulary.droppedElements.contains(element.name), element["key"] != "canvasLocation" else {
      return nil
    }
    var kept = element
    kept.line = 0
    if !NibVocabulary.readElements.contains(element.name) {
      // Before Xcode 11, the content of a collection's cell had no ID.
      guard element["id"] != nil || element["key"] == "contentView" else {
        note(element.name, "\(element.name) is not read from a nib")
        return nil
      }
      let known = modelClass(of: element)
      kept.attributes = element.attributes.filter { NibVocabulary.readAttributes.contains($0.key) }
      kept[NibElement.Key.modelClass] = known ?? plainClass(of: element)
      if known == nil {
        note(element.name, "\(element.name) is not modelled, so a plain object takes its place")
      }
      let unread = element.attributes.keys.filter {
        kept[$0] == nil && !NibVocabulary.droppedAttributes.contains($0)
      }
      for name in unread.sorted() where known != nil { note(name, "\(name) is not read from a nib") }
      if let name = element["customClass"], shells.contains(name) {
        kept["customClass"] = nil
        note(name, "\(name) lies far from the touch code, so a plain \(known ?? "object") takes its place")
      }
      guard known != nil else {
        kept.children = element.children.filter { NibVocabulary.readElements.contains($0.name) }
        kept.children = kept.children.compactMap {
          reduced($0, of: file, firstResponders: firstResponders, gaps: &gaps)
        }
        return kept
      }
    }
    if element.name == "action", firstResponders.contains(element["destination"]) {
      kept["destination"] = nil
    }
    kept.children = element.children.compactMap {
      reduced($0, of: file, firstResponders: firstResponders, gaps: &gaps)
    }
    return kept
  }

  private func modelClass(of element: NibElement) -> String? {
    let name =
      NibVocabulary.irregularClasses[element.name] ?? "UI" + element.name.prefix(1).uppercased()
      + element.name.dropFirst()
    return model.isOfUIKit(name) ? name : nil
  }

  private func plainClass(of element: NibElement) -> String {
    if element["sceneMemberID"] == "viewController" { return "UIViewController" }
    if element["key"] == "collectionViewLayout" { return "UICollectionViewFlowLayout" }
    return element.child(for: "frame") == nil ? "NSObject" : "UIView"
  }
}

extension String {
  fileprivate var bracketed: String { "[" + self + "]" }
}
