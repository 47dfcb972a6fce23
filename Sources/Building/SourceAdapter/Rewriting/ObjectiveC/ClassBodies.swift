internal import SwiftSyntax

/// Without Objective-C's dispatch, only a member in the body of a class can override or be overridden.
///
/// So an extension's member that needs either is renamed where it stands, where it still sees its file's private
/// declarations, and the class's body gets a member that forwards to it. And where a subclass implements an optional
/// requirement that its superclass adopted and left out, the superclass gets a default for it to override.
struct ClassBodies {
  /// Declarations to add to the body of a class.
  struct Addition {
    let owner: SourceClass
    let text: String
  }

  /// UIKit's protocols whose methods a subclass may add, by the type of those methods' first parameter.
  private static let delegateProtocols: [String: Set<String>] = [
    "UIGestureRecognizer": ["UIGestureRecognizerDelegate"], "UIScrollView": scrollingProtocols,
    "UITableView": ["UITableViewDelegate", "UITableViewDataSource"],
    "UICollectionView": [
      "UICollectionViewDelegate", "UICollectionViewDelegateFlowLayout", "UICollectionViewDataSource",
    ],
  ]
  private static let scrollingProtocols: Set<String> = [
    "UIScrollViewDelegate", "UITableViewDelegate", "UICollectionViewDelegate",
    "UICollectionViewDelegateFlowLayout",
  ]

  private(set) var edits: [ObjectIdentifier: Edits]
  private(set) var additions: [Addition] = []
  private let index: SourceIndex
  /// By the name of the class that was given the default, and the method's key.
  private var defaulted: Set<[String]> = []

  init(_ edits: [ObjectIdentifier: Edits], index: SourceIndex) {
    let categories = CategoryOverrides(edits, index: index)
    self.edits = categories.edits
    self.index = index
    for owner in index.classes + index.localClasses {
      let overrides = owner.subclasses.flatMap { index.members(of: $0.decl) }.filter {
        $0.modifiers.has(.override)
      }
      let overridden = Set(overrides.compactMap(\.dispatchKey))
      for member in index.members(of: owner.decl) where !categories.handled.contains(member.decl.id) {
        adapt(member, of: owner, overridden: overridden)
      }
    }
  }

  private mutating func adapt(_ member: Member, of owner: SourceClass, overridden: Set<String>) {
    guard let file = index.file(of: member.decl) else { return }
    addDefault(forProperty: member, of: owner)
    let added = addDefault(for: member, of: owner)
    let isOverridden = !member.isPrivate && member.dispatchKey.map(overridden.contains) == true
    guard member.isInExtension, added != nil || isOverridden || member.modifiers.has(.override) else {
      if let added { edits[file].insert(added, at: member.keywordOffset) }
      return
    }
    let start = member.decl.span.lowerBound
    let inheritsPublic = member.isPublic && !member.modifiers.has(.public, .open)
    let head =
      file.locationDirective(line: file.line(of: member.decl))
      + edits[file].render(start..<member.keywordOffset, of: file.bytes)
      + (added ?? (inheritsPublic ? "public " : ""))
    let hiddenName = "_\(owner.shortName)_\(member.name ?? "")"
    guard let forwarder = member.forwarder(to: hiddenName),
      let name = member.function?.name ?? member.properties.first?.name
    else {
      let rest = edits[file].render(member.keywordOffset..<member.decl.span.upperBound, of: file.bytes)
      additions.append(Addition(owner: owner, text: head + rest))
      return edits[file].remove(member.decl)
    }
    additions.append(Addition(owner: owner, text: head + forwarder))
    let modifiers = (member.isPrivate ? "fileprivate " : "internal ") + (member.isStatic ? "static " : "")
    let firstModifier = member.modifiers.first?.span.lowerBound ?? member.keywordOffset
    edits[file].replace(firstModifier..<member.keywordOffset, with: modifiers)
    edits[file].replace(name.span, with: hiddenName)
  }

  /// If `member` implements an optional requirement that a superclass left out, gives that class a default, and
  /// returns the modifiers that `member` then needs.
  private mutating func addDefault(for member: Member, of owner: SourceClass) -> String? {
    guard owner.lineage.count > 1, let function = member.function, let key = member.dispatchKey,
      !member.isStatic,
      !member.isPrivate, !member.modifiers.has(.override), index.isOptionalMethod(function.name.name)
    else { return nil }
    for superclass in owner.ancestry.dropFirst().reversed() {
      guard let fallback = fallback(for: member, in: superclass) else { continue }
      let access = fallback.isPublic ? "public " : ""
      if defaulted.insert([superclass.name, key]).inserted {
        additions.append(Addition(owner: superclass, text: "\n" + access + fallback.text))
      }
      return (member.modifiers.has(.public, .open) ? "" : access) + "override "
    }
    return nil
  }

  private mutating func addDefault(forProperty member: Member, of owner: SourceClass) {
    guard let name = member.properties.first?.name.name, index.optionalPropertyNames.contains(name),
      !member.modifiers.has(.override),
      let (superclass, requirement) = index.superclass(of: owner, leavingOut: name),
      let property = requirement.properties.first, let type = property.type,
      defaulted.insert([superclass.name, name]).inserted
    else { return }
    let access = requirement.group.modifiers.has(.public) ? "public " : ""
    additions.append(
      Addition(
        owner: superclass,
        text: "\n\(access)var \(property.hiddenName): (\(type.trimmedDescription))? { nil }"))
  }

  private func fallback(for member: Member, in superclass: SourceClass) -> (text: String, isPublic: Bool)? {
    let requirement = index.optionalRequirements(adoptedBy: superclass).first {
      $0.dispatchKey == member.dispatchKey
    }
    if let requirement, let function = requirement.function {
      return (function.unimplemented, requirement.group.modifiers.has(.public))
    }
    let adopted = index.protocolNames(adoptedBy: superclass)
    guard let name = member.name, let first = member.function?.signature.parameterClause.parameters.first,
      index.model.requirements.contains(name),
      Self.delegateProtocols[first.type.baseName ?? ""]?.isDisjoint(with: adopted) == false
    else { return nil }
    return member.forwarder(to: "_DelegateDefaults().\(name)").map { ($0, true) }
  }
}

extension [ObjectIdentifier: Edits] {
  subscript(file: SourceFile) -> Edits {
    get { self[ObjectIdentifier(file), default: Edits()] }
    set { self[ObjectIdentifier(file)] = newValue }
  }
}

extension Member {
  /// What a member shares with those that it overrides.
  var dispatchKey: String? {
    guard let function else { return name }
    let types = function.signature.parameterClause.parameters.map {
      ($0.type.wrapped ?? $0.type).baseName ?? ""
    }
    return ([function.name.name] + function.labels + types).joined(separator: " ")
  }

  /// Where its attributes and modifiers end.
  var keywordOffset: Int {
    let last =
      modifiers.lastToken(viewMode: .sourceAccurate) ?? attributes.lastToken(viewMode: .sourceAccurate)
    return (last?.nextToken(viewMode: .sourceAccurate)?.span ?? decl.span).lowerBound
  }

  /// The same declaration, without modifiers, with a body that uses `target`. Nil if it can only be moved.
  func forwarder(to target: String) -> String? {
    if let function { return function.forwarder(to: target) }
    guard let property = properties.first, let type = property.type, !property.isStored else { return nil }
    let setter = property.hasSetter ? " set { \(target) = newValue }" : ""
    return "var \(property.name.text): \(type.trimmedDescription) { get { \(target) }\(setter) }"
  }
}

extension FunctionDeclSyntax {
  fileprivate func forwarder(to target: String) -> String? {
    let parameters = signature.parameterClause.parameters
    guard genericParameterClause == nil, !parameters.contains(where: { $0.ellipsis != nil }),
      !parameters.mentions(["autoclosure", "withEvent"])
    else { return nil }
    let declared = parameters.enumerated().map { number, parameter in
      "\(parameter.firstName.text) argument\(number): \(parameter.type.trimmedDescription) \(parameter.defaultValue?.trimmedDescription ?? "")"
    }
    let passed = parameters.enumerated().map { number, parameter in
      let label = parameter.firstName.text == "_" ? "" : parameter.firstName.text + ": "
      return "\(label)\(parameter.type.trimmedDescription.hasPrefix("inout ") ? "&" : "")argument\(number)"
    }
    let effects = signature.effectSpecifiers
    let markers =
      (effects?.throwsClause == nil ? "" : "try ") + (effects?.asyncSpecifier == nil ? "" : "await ")
    return "func \(name.text)(\(declared.joined(separator: ", "))) \(effects?.trimmedDescription ?? "") "
      + "\(signature.returnClause?.trimmedDescription ?? "") { \(markers)\(target)(\(passed.joined(separator: ", "))) }"
  }
}
