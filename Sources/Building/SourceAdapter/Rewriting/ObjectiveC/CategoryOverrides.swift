internal import SwiftSyntax

/// A member that an extension adds to one of UIKit's classes can be overridden on iOS, and not here.
///
/// So the member and each override are renamed, and a new member of the old name chooses among them by class.
struct CategoryOverrides {
  /// In a class of the user's, or in an extension of another of UIKit's.
  private struct Override {
    let member: Member
    let typeName: String
    /// Of its class, and then of that one's superclasses.
    let classNames: [String]
    /// Where `super` means what it does in the override.
    let scope: [Member]
    /// Whether other files cannot name its class.
    var isHidden = false
  }

  private(set) var edits: [ObjectIdentifier: Edits]
  /// The overrides that have been dealt with.
  private(set) var handled: Set<SyntaxIdentifier> = []
  private let index: SourceIndex

  init(_ edits: [ObjectIdentifier: Edits], index: SourceIndex) {
    self.edits = edits
    self.index = index
    let categories = index.files.flatMap {
      $0.tree.statements.compactMap { $0.item.as(ExtensionDeclSyntax.self) }
    }
    .filter { $0.baseName.map { index.model.declares(type: $0) && index.types[$0] == nil } == true }
    let inClasses = index.classes.flatMap { owner in
      let members = index.members(of: owner.decl)
      return members.filter(\.isInstanceOverride).map {
        Override(
          member: $0, typeName: owner.name, classNames: owner.classNames, scope: members,
          isHidden: owner.decl.isHidden)
      }
    }
    let inCategories = categories.flatMap { category in
      let name = category.baseName ?? ""
      return category.ownMembers.filter(\.isInstanceOverride).map {
        Override(
          member: $0, typeName: name, classNames: index.model.lineage(of: name), scope: category.ownMembers)
      }
    }
    for base in categories.flatMap(\.ownMembers)
    where !base.isStatic && !base.isPrivate && !base.modifiers.has(.override) {
      let own = (inClasses + inCategories).filter {
        $0.member.name == base.name && $0.member.dispatchKey == base.dispatchKey
          && $0.classNames.contains(base.group.baseName ?? "")
      }
      // The deepest class must be asked first.
      if !own.isEmpty { dispatch(base, to: own.sorted { $0.classNames.count > $1.classNames.count }) }
    }
  }

  private mutating func dispatch(_ base: Member, to overrides: [Override]) {
    guard let name = base.name, base.properties.first?.hasSetter != true,
      let file = index.file(of: base.decl),
      let forwarder = base.forwarder(to: "_TARGET_"),
      let opening = forwarder.range(of: "{ ", options: .backwards),
      let closing = forwarder.range(of: " }", range: opening.upperBound..<forwarder.endIndex)
    else { return }
    func hiddenName(of override: Override?) -> String { "_\(override?.classNames[0] ?? "category")_\(name)" }
    func use(_ target: String) -> String {
      String(forwarder[opening.upperBound..<closing.lowerBound]).replacing("_TARGET_", with: target)
    }
    var choices = ""
    for override in overrides {
      let hidden = hiddenName(of: override)
      let type = override.isHidden ? "any " + expose(override, as: hidden) : override.typeName
      choices += "if let own = self as? \(type) { return \(use("own." + hidden)) }; "
      rename(override.member, to: hidden)
      handled.insert(override.member.decl.id)
      let above = overrides.first { override.classNames.dropFirst().contains($0.classNames[0]) }
      redirectSuper(named: name, in: override.scope, to: hiddenName(of: above))
    }
    let chooser = forwarder.replacingCharacters(
      in: opening.upperBound..<closing.lowerBound, with: choices + "return " + use(hiddenName(of: nil)))
    rename(base, to: hiddenName(of: nil))
    edits[file].insert("; \(base.isPublic ? "public " : "")\(chooser)", at: base.decl.span.upperBound)
  }

  /// Gives a private class a protocol that other files can cast to, and returns the protocol's name.
  private mutating func expose(_ override: Override, as hiddenName: String) -> String {
    let name = "_Override\(handled.count)"
    let member = override.member
    guard let file = index.file(of: member.decl) else { return name }
    let requirement =
      member.function.map { function in
        let parameters = function.signature.parameterClause.parameters.enumerated().map {
          "\($1.firstName.text) a\($0): \($1.type.onOneLine)"
        }
        return
          "func \(hiddenName)(\(parameters.joined(separator: ", "))) \(function.signature.returnClause?.onOneLine ?? "")"
      } ?? "var \(hiddenName): \(member.properties.first?.type?.onOneLine ?? "") { get }"
    edits[file].insert(
      "\n@preconcurrency @MainActor protocol \(name) { \(requirement) }\nextension \(override.typeName): \(name) {}",
      at: file.bytes.count)
    return name
  }

  private mutating func rename(_ member: Member, to hiddenName: String) {
    guard let file = index.file(of: member.decl),
      let name = member.function?.name ?? member.properties.first?.name
    else { return }
    let firstModifier = member.modifiers.first?.span.lowerBound ?? member.keywordOffset
    edits[file].replace(firstModifier..<member.keywordOffset, with: "internal ")
    edits[file].replace(name.span, with: hiddenName)
  }

  private mutating func redirectSuper(named name: String, in scope: [Member], to hiddenName: String) {
    for access in scope.flatMap({ $0.decl.descendants(MemberAccessExprSyntax.self) })
    where access.base?.is(SuperExprSyntax.self) == true && access.declName.baseName.name == name {
      if let file = index.file(of: access) { edits[file].replace(access.span, with: "self." + hiddenName) }
    }
  }
}

extension Member {
  fileprivate var isInstanceOverride: Bool { modifiers.has(.override) && !isStatic }
}
