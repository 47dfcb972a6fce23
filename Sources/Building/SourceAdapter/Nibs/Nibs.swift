import Foundation
import HostSystem
import Instrumentation
internal import SwiftSyntax

/// The xibs and storyboards of a project.
package final class Nibs {
  /// An element of a nib that makes an instance of a class.
  package struct Instance {
    package let id: String
    /// Whether it has a xib, a scene or a prototype to itself, and is not just one of the views of another.
    package let standsAlone: Bool
  }

  /// Those that were named, or lie in a folder that was.
  private let given: [String]
  private let sourcePaths: [String]
  private var touchActions: [String: [String]] = [:]
  private var isSearched: Bool = false

  private lazy var files: [NibFile] = {
    let folders = Set(sourcePaths.map { ($0 as NSString).deletingLastPathComponent })
    let projects = Set(folders.map { enclosingProject(of: $0.isEmpty ? "." : $0) }).sorted()
    let paths = (try? SourceListing(of: given + projects))?.nibFiles ?? given
    // A translation is a copy of the base.
    let isTranslation = { (path: String) in
      path.folder.hasSuffix(".lproj") && !path.folder.hasSuffix("Base.lproj")
    }
    return (paths.filter { !isTranslation($0) } + paths.filter(isTranslation)).map(NibFile.init)
  }()

  /// `sourcePaths` are Swift files, in whose projects more are looked for.
  package init(at given: [String] = [], around sourcePaths: [String] = []) {
    self.given = given
    self.sourcePaths = sourcePaths
  }

  /// What is wrong with those that were given or have been needed.
  package var damage: [String] {
    guard isSearched || !given.isEmpty else { return [] }
    for file in files where given.contains(file.path) { _ = file.document }
    return files.compactMap(\.damage)
  }

  /// Of several with one name, other targets have the ones that lie further from `anchor`.
  func files(near anchor: SourceFile?, where isWanted: (NibFile) -> Bool) -> [NibFile] {
    isSearched = true
    func nearness(_ file: NibFile) -> Int { anchor?.nearness(toPath: file.path.split(separator: "/")) ?? 0 }
    var seen: Set<String> = []
    return files.filter(isWanted).sorted { nearness($0) > nearness($1) }.filter {
      seen.insert($0.path.lastComponent).inserted
    }
  }

  /// The pieces that make or are owned by a class.
  func pieces(holding name: String, near anchor: SourceFile?) -> [NibPiece] {
    files(near: anchor) { $0.mayHold(name) }.flatMap(\.pieces).filter { piece in
      piece.ownerClass == name || piece.customObjects.contains { $0["customClass"] == name }
    }
  }

  /// The pieces that each make one instance of a class, those that stand alone first.
  func instances(of name: String, near anchor: SourceFile?) -> [(instance: Instance, piece: NibPiece)] {
    let all = pieces(holding: name, near: anchor).flatMap { piece in
      piece.customObjects.filter { $0["customClass"] == name }.map { object in
        let isAtTop = piece.top.children.contains { $0["id"] == object["id"] }
        let instance = Instance(
          id: object["id", or: ""], standsAlone: isAtTop || object["reuseIdentifier"] != nil)
        return (instance: instance, piece: piece.narrowed(to: object))
      }
    }
    return all.filter(\.instance.standsAlone) + all.filter { !$0.instance.standsAlone }
  }

  /// The selectors that recognizers and dragged controls send to a class, or to the first responder in its nibs.
  func touchActions(of name: String, near anchor: SourceFile) -> [String] {
    if let known = touchActions[name] { return known }
    let actions = pieces(holding: name, near: anchor).flatMap(\.actions).filter { sender, action, receiver in
      guard receiver == nil || receiver == name else { return false }
      // Any screen has a button that is only ever tapped.
      let event = action["eventType", or: ""]
      return sender.name.lowercased().hasSuffix("gesturerecognizer") || sender.name == "slider"
        || event.hasPrefix("touch") && event != "touchUpInside"
    }
    touchActions[name] = actions.compactMap { $0.action["selector"] }
    return touchActions[name] ?? []
  }
}

extension SourceClass {
  /// The elements of nibs that make one, likeliest first.
  package var nibInstances: [Nibs.Instance] {
    index.nibs.instances(of: shortName, near: file).map(\.instance)
  }

  /// Whether it, or a superclass, is the owner of a xib.
  package var ownsXib: Bool {
    ancestry.contains { own in
      index.nibs.pieces(holding: own.shortName, near: file).contains { $0.ownerClass == own.shortName }
    }
  }

  /// What the nibs hold that make it or that it owns, if it is wired to any.
  package var nibText: String {
    guard members.contains(where: { $0.attributes.mentions(["IBOutlet", "IBAction"]) }) else { return "" }
    return CompiledNibs(index.nibs.pieces(holding: shortName, near: file), model: index.model).declaration
  }

  /// Its own and its superclasses'.
  package var outlets: [Property] { members.filter { $0.attributes.has("IBOutlet") }.flatMap(\.properties) }

  /// Whether a nib sends touches to this method of its own.
  func isTouchedInNib(_ member: Member) -> Bool {
    guard member.attributes.has("IBAction"), member.function != nil else { return false }
    return ([self] + subclasses).contains { receiver in
      index.nibs.touchActions(of: receiver.shortName, near: file).contains(where: member.answers)
    }
  }
}

extension Member {
  /// Whether a nib could call it.
  var isNibAction: Bool { !isStatic && attributes.mentions(["IBAction", "IBSegueAction", "objc"]) }

  /// Whether Objective-C knows this method by `selector`.
  func answers(to selector: String) -> Bool {
    guard let function else { return false }
    let given = attributes.compactMap {
      $0.as(AttributeSyntax.self)?.arguments?.as(ObjCSelectorPieceListSyntax.self)?.trimmedDescription
    }
    guard given.isEmpty else { return given.contains(selector) }
    let labels = function.labels
    let pieces = selector.split(separator: ":", omittingEmptySubsequences: false)
    guard pieces.count == labels.count + 1 else { return false }
    guard let label = labels.first, label != "_" else { return pieces[0] == function.name.name }
    // A label that is no preposition gets a "With" before it.
    return [function.name.name + "With" + label, function.name.name + label].contains {
      $0.lowercased() == pieces[0].lowercased()
    }
  }
}
