import SourceAdapter
internal import SwiftParser
internal import SwiftSyntax

// The initializers and factories of the user's types.
extension Planner {
  /// Simplest first, and those that cannot be satisfied last.
  func makers(of decl: some DeclGroupSyntax) -> [Callable] {
    let name = decl.qualifiedName + genericArguments(of: decl)
    let own = decl.as(ClassDeclSyntax.self).flatMap(index.sourceClass)
    var calls = initializers(of: decl, own).map { initializer in
      var call = callable(name, with: initializer.signature.parameterClause.parameters)
      call.isFailable = initializer.optionalMark != nil
      return call
    }
    if decl.is(StructDeclSyntax.self), !decl.ownMembers.contains(where: { $0.initializer != nil }) {
      calls.append(memberwiseInitializer(of: decl, named: name))
    }
    // A recognizer's own initializer with arguments is there to be used.
    if own?.kind == .recognizer, let special = calls.first(where: { $0.isSatisfied && $0.guessCount > 0 }),
      own?.declaresDesignatedInitializer == false
    {
      return [special]
    }
    func cost(_ call: Callable) -> (Int, Int, Int) {
      (call.missingCount, call.guessCount, call.parameters.contains { $0.label == "frame" } ? 0 : 1)
    }
    calls.sort { cost($0) < cost($1) }
    let needsFactory = calls.first?.isSatisfied != true || isAtTop && subject.kind != .recognizer
    let factories =
      needsFactory ? factories(of: decl).filter(\.isSatisfied).sorted { cost($0) < cost($1) } : []
    return calls.filter(\.isSatisfied) + factories + calls.filter { !$0.isSatisfied }
  }

  /// Those that can be called: its own, and its superclass's for as long as it has no designated one.
  private func initializers(of decl: some DeclGroupSyntax, _ own: SourceClass?) -> [InitializerDeclSyntax] {
    var members = own == nil ? index.members(of: decl).filter { $0.initializer != nil } : []
    for ancestor in own?.lineage ?? [] where members.allSatisfy({ $0.modifiers.has(.convenience) }) {
      members += index.members(of: ancestor).filter { $0.initializer != nil }
    }
    var callable = members.filter { member in
      guard let initializer = member.initializer else { return false }
      let isReachable =
        member.isUsable || member.modifiers.has(.fileprivate) && index.file(of: decl) === subject.file
      return isReachable && !index.refuses(initializer.body?.statements)
        && !initializer.signature.mentions(["NSCoder", "Decoder"])
        && initializer.signature.effectSpecifiers == nil
    }
    // What a library keeps to itself may skip some of the set-up that its users get.
    if own?.kind != .recognizer { callable = callable.filter(\.isPublic) + callable.filter { !$0.isPublic } }
    guard let own, !own.declaresDesignatedInitializer else { return callable.compactMap(\.initializer) }
    let inherited = Parser.parse(source: own.usualInitializer)
    return callable.compactMap(\.initializer) + inherited.descendants(InitializerDeclSyntax.self)
  }

  private func memberwiseInitializer(of decl: some DeclGroupSyntax, named name: String) -> Callable {
    let unset = decl.ownMembers.filter { !$0.isStatic }.flatMap(\.properties).filter {
      $0.isStored && $0.initialValue == nil && !($0.isVariable && $0.type?.wrapped != nil)
    }
    let arguments = unset.map { property in
      Callable.Parameter(
        label: property.name.name,
        values: property.member.isPrivate
          ? [] : property.type.map { values(of: $0, named: property.name.name) } ?? [],
        type: property.type?.onOneLine ?? "value")
    }
    return Callable(name: name, parameters: arguments)
  }

  /// The static and free functions that return one, wherever they are declared.
  private func factories(of decl: some DeclGroupSyntax) -> [Callable] {
    (index.functionsByResult[decl.baseName ?? ""] ?? []).compactMap { function in
      guard let result = function.signature.returnClause?.type, function.name.name.first?.isLetter == true
      else { return nil }
      let group = function.enclosingGroup
      let returnsOne =
        (result.wrapped ?? result).baseName == "Self"
        || index.declaration(of: index.unwrapped(result))?.id == decl.id
      guard returnsOne, group == nil || function.modifiers.has(.static, .class), !function.isHidden,
        function.signature.effectSpecifiers == nil, function.genericParameterClause == nil,
        !function.mentions(["deprecated", "unavailable"])
      else { return nil }
      var call = callable(
        (group.map { $0.qualifiedName + "." } ?? "") + function.name.text,
        with: function.signature.parameterClause.parameters)
      call.isFailable = result.wrapped != nil
      return call
    }
  }

  func genericArguments(of decl: some DeclGroupSyntax) -> String {
    guard let clause = decl.asProtocol(WithGenericParametersSyntax.self)?.genericParameterClause else {
      return ""
    }
    return "<" + clause.parameters.map(genericArgument).joined(separator: ", ") + ">"
  }

  /// The parameter's bound, or else a number.
  func genericArgument(for parameter: GenericParameterSyntax) -> String {
    guard let bound = parameter.inheritedType else { return "Int" }
    if bound.baseName == "View", index.seesSwiftUI(subject.file) { return "AnyView" }
    if index.kind(of: bound) != nil { return bound.trimmedDescription }
    return index.protocolDeclaration(of: bound).flatMap { adopters(of: $0).first?.qualifiedName } ?? "Int"
  }
}

extension Member {
  fileprivate var initializer: InitializerDeclSyntax? { decl.as(InitializerDeclSyntax.self) }
}

extension SourceClass {
  /// Of UIKit's initializers, the one that apps use, by the nearest class that has its own.
  private static let usualInitializers: [String: String] = [
    "UIGestureRecognizer": "init(target: Any?, action: Selector?)", "UIView": "init(frame: CGRect)",
    "UITableViewCell": "init(style: UITableViewCell.CellStyle, reuseIdentifier: String?)",
    "UITableViewHeaderFooterView": "init(reuseIdentifier: String?)",
    "UICollectionView": "init(frame: CGRect, collectionViewLayout: UICollectionViewLayout)",
    "UINavigationController": "init(rootViewController: UIViewController)",
    "UIPresentationController":
      "init(presentedViewController: UIViewController, presenting: UIViewController?)",
    "UICollectionViewController": "init(collectionViewLayout: UICollectionViewLayout)",
    "UIImageView": "init()", "UIVisualEffectView": "init()", "UITextView": "init()",
  ]

  fileprivate var usualInitializer: String {
    classNames.lazy.compactMap { Self.usualInitializers[$0] }.first ?? "init()"
  }

  fileprivate var declaresDesignatedInitializer: Bool {
    members.contains { $0.initializer != nil && !$0.modifiers.has(.convenience) }
  }
}
