import Instrumentation
internal import SwiftSyntax

// The pieces of xibs and storyboards that a run could load. Like code, each brings what it mentions.

extension Slice {
  /// The method of a scene that takes an instance from a nib.
  static let takingMethod: String = "fromNib"
  /// With none of these in the kept code nothing is loaded, and the project need not be searched.
  private static let loadingNames: Set<String> = [
    takingMethod, "UINib", "UIStoryboard", "loadNibNamed", "nibName", "storyboard", "IBOutlet", "IBAction",
  ]

  /// The classes that are kept, and can have no instances.
  var shellNames: Set<String> { Set(keptTypes.filter { $0.extent == .shell }.flatMap(\.names)) }

  /// A nib reaches private members too.
  func isSetOrCalledByNib(_ unit: Unit) -> Bool {
    guard !nibPieces.isEmpty, let group = unit.parent?.decl.asProtocol(DeclGroupSyntax.self) else {
      return false
    }
    let member = Member(decl: unit.decl, group: group)
    return member.attributes.mentions(["IBOutlet", "IBInspectable"])
      && !references.members.isDisjoint(with: unit.names)
      || member.isNibAction && nibSelectors.contains(where: member.answers)
  }

  func keepNibs() {
    guard !references.all.isDisjoint(with: Self.loadingNames) else { return }
    let classes = keptTypes.filter { $0.extent == .whole && $0.parent == nil }.flatMap(\.names)
    for piece in xibs(of: Set(classes)) + scenes(of: Set(classes)) + instances(of: classes) { keep(piece) }
  }

  /// Code names a xib in a string, or by a class's name.
  private func xibs(of classes: Set<String>) -> [NibPiece] {
    let named = index.nibs.files(near: anchor) { file in
      let isCalledAsClass = classes.contains(file.name) || classes.contains(file.name + "Controller")
      return !file.isStoryboard && (isCalledAsClass || references.strings.contains(file.name))
    }
    let owned = classes.intersection(rootNames).sorted().flatMap { name in
      index.nibs.pieces(holding: name, near: anchor).filter { $0.ownerClass == name }
    }
    return named.flatMap(\.pieces) + owned
  }

  private func scenes(of classes: Set<String>) -> [NibPiece] {
    guard !references.all.isDisjoint(with: ["UIStoryboard", "storyboard"]) else { return [] }
    return index.nibs.files(near: anchor, where: \.isStoryboard).flatMap { file -> [NibPiece] in
      let isNamed = references.strings.contains(file.name) || references.all.contains(file.name)
      guard isNamed || classes.contains(where: file.mayHold) else { return [] }
      return file.pieces.filter { scene in
        let identifier = scene.main?["storyboardIdentifier"]
        let isInitial = scene.keys.contains {
          $0.text == NibKey.entry(storyboard: file.name, identifier: nil).text
        }
        let isOfKeptClass = scene.main?["customClass"].map(references.all.contains) == true
        if isInitial, isNamed, references.all.contains("instantiateInitialViewController") { return true }
        return identifier.map { references.strings.contains($0) || isOfKeptClass } == true
      }
    }
  }

  private func instances(of classes: [String]) -> [NibPiece] {
    guard references.all.contains(Self.takingMethod) else { return [] }
    return classes.filter { rootNames.isEmpty || rootNames.contains($0) }.flatMap { name in
      index.nibs.instances(of: name, near: anchor).enumerated().compactMap { place, found -> NibPiece? in
        guard place == 0 || references.strings.contains(found.instance.id) else { return nil }
        var piece = found.piece
        piece.keys =
          [.instance(of: name, id: found.instance.id)] + (place == 0 ? [.instance(of: name, id: nil)] : [])
        return piece
      }
    }
  }

  private func keep(_ piece: NibPiece) {
    guard let key = piece.keys.first?.text, !nibPieces.contains(where: { $0.keys.first?.text == key }) else {
      return
    }
    nibPieces.append(piece)
    let elements = piece.top.tree
    let selectors = elements.compactMap { $0["selector"] ?? $0["destinationCreationSelector"] }
    nibSelectors.formUnion(selectors)
    let keys = elements.compactMap { $0["property"] ?? $0["keyPath"] }
    keepWhatNibMentions(classes: piece.customObjects.compactMap { $0["customClass"] }, members: keys)
    for segue in piece.childSegues {
      piece.file.pieces.filter { $0.main?["id"] == segue["destination"] }.forEach(keep)
    }
  }
}
