package import SwiftSyntax

/// A class in the user's source, or one of SwiftUI's views or modifiers.
package final class SourceClass: Hashable {
  /// What a class is to UIKit, by the class that it descends from.
  package enum Kind: String {
    case recognizer, view, control, cell, controller, helper, swiftui
  }

  /// With the types that it is nested in.
  package let name: String
  package let file: SourceFile
  /// For a gesture that a method of `View` adds by itself, that method's extension.
  package let decl: any DeclGroupSyntax
  /// The class and then its superclasses in the user's source.
  package let lineage: [any DeclGroupSyntax]
  /// What the last of the lineage inherits from, unless that is one of the user's protocols.
  let outsideSuperclass: String?
  package unowned let index: SourceIndex

  init(_ decl: ClassDeclSyntax, in file: SourceFile, index: SourceIndex) {
    var lineage = [decl]
    var outside: String?
    while let inherited = lineage[lineage.count - 1].inheritanceClause?.inheritedTypes.first?.type {
      let type = index.unaliased(inherited)
      guard let declared = index.declaration(of: type) else {
        outside = type.baseName
        break
      }
      guard let next = declared.as(ClassDeclSyntax.self) else { break }
      guard !lineage.contains(next) else {
        // As in `class UIView: UIKit.UIView`.
        outside = type.baseName
        break
      }
      lineage.append(next)
    }
    name = decl.qualifiedName
    self.file = file
    self.decl = decl
    self.lineage = lineage
    outsideSuperclass = outside
    self.index = index
  }

  init(view decl: any DeclGroupSyntax, named name: String, in file: SourceFile, index: SourceIndex) {
    self.name = name
    self.file = file
    self.decl = decl
    lineage = [decl]
    outsideSuperclass = nil
    self.index = index
  }

  package static func == (a: SourceClass, b: SourceClass) -> Bool { a === b }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  package private(set) lazy var kind: Kind =
    decl.is(ClassDeclSyntax.self) ? outsideSuperclass.flatMap(index.model.kind) ?? .helper : .swiftui

  /// The last part of its name.
  package var shortName: String { decl.baseName ?? "" }

  /// The methods of `View` that apply it.
  package private(set) lazy var viewMethods: [Member] = findViewMethods()

  /// The names of its classes in the source, itself first, and then those of the model's.
  package var classNames: [String] {
    lineage.compactMap(\.baseName) + (outsideSuperclass.map(index.model.lineage) ?? [])
  }

  /// The first in its own source or a superclass's, as `file:line: cause`.
  package var syntaxError: String? {
    members.lazy.compactMap { self.index.file(of: $0.decl)?.syntaxError(in: $0.decl) }.first
  }

  /// The superclass that is neither the user's nor UIKit's. Only an override tells one from a protocol.
  package var unknownSuperclass: String? {
    guard let outsideSuperclass, !index.model.declares(type: outsideSuperclass), let root = lineage.last
    else { return nil }
    return index.members(of: root).contains { $0.modifiers.has(.override) } ? outsideSuperclass : nil
  }

  package func isCalled(_ wanted: String) -> Bool { name == wanted || name.hasSuffix("." + wanted) }

  /// Whether a test, which is in another file, could name it.
  package var isVisibleToTests: Bool { !decl.isHidden }

  /// The type that it is nested in, if it is private.
  package var privateScope: String? { isVisibleToTests ? nil : decl.parent?.enclosingGroup?.qualifiedName }

  /// Whether it is part of a library's interface.
  package var isPublic: Bool { decl.modifiers.has(.public, .open) || viewMethods.contains(where: \.isPublic) }

  package var line: Int { file.line(of: nameToken) }

  var nameToken: TokenSyntax { decl.asProtocol(NamedDeclSyntax.self)?.name ?? decl.memberBlock.leftBrace }

  /// Its own members and then those of its superclasses, with their extensions.
  package private(set) lazy var members: [Member] = lineage.flatMap { index.members(of: $0) }

  /// Every name in its own source and that of its extensions.
  package private(set) lazy var ownNames: Set<String> = index.members(of: decl).reduce(into: []) {
    $0.formUnion($1.decl.names)
  }

  /// The properties that it or a superclass assigns.
  package private(set) lazy var assignedNames: Set<String> = members.reduce(into: []) {
    $0.formUnion($1.decl.assignedNames)
  }

  /// The last parts of the names that its own source calls, initializers among them.
  private(set) lazy var calledNames: Set<String> = index.members(of: decl).reduce(into: []) {
    $0.formUnion($1.decl.calledNames)
  }

  /// The classes of the lineage, itself first.
  package var ancestry: [SourceClass] { lineage.compactMap(index.sourceClass) }

  /// Direct or not.
  package var subclasses: [SourceClass] { index.subclasses[decl.id] ?? [] }

  package func descends(from other: SourceClass) -> Bool {
    lineage.dropFirst().contains { $0.id == other.decl.id }
  }

  /// Of the lineage with its extensions, without layout and comments.
  package var sourceText: String { members.map(\.decl.tokenText).joined(separator: "\n") }

  /// The protocols that it or a superclass adopts by name.
  package private(set) lazy var adoptedNames: Set<String> = Set(
    lineage.flatMap { index.inheritedNames(of: $0) })

  /// Whether some method or getter only traps, and a subclass overrides that.
  package var isAbstract: Bool {
    var seen: Set<String> = []
    let stubs = members.filter { member in
      guard let name = member.name, seen.insert(name).inserted else { return false }
      return index.refuses(member.body)
    }
    return stubs.contains { stub in
      subclasses.contains { index.members(of: $0.decl).contains { $0.name == stub.name } }
    }
  }
}
