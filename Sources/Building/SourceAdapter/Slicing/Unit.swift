internal import SwiftSyntax

/// A declaration that can be kept or left out by itself: one at the top of a file, or a member of one.
final class Unit {
  /// How much of a unit a slice keeps.
  enum Extent: Comparable {
    case nothing
    /// A type that can have no instances. Of a member, its signature.
    case shell
    /// A type that may have instances, with the members that a run could reach. Of a member, all of it.
    case whole
  }

  let decl: DeclSyntax
  private let group: (any DeclGroupSyntax)?
  let isExtension: Bool
  let file: SourceFile
  /// With the semicolon after it.
  let span: Range<Int>
  /// The names that it is reached by. An initializer goes by its first label.
  let names: [String]
  private(set) weak var parent: Unit?
  private(set) lazy var members: [Unit] =
    (isGroup ? group?.memberBlock.members : nil)?.map {
      Unit($0.decl, span: $0.span, in: file, parent: self)
    } ?? []
  /// For an extension, the user's type that it extends.
  var extended: Unit?
  var extent: Extent = .nothing

  init(_ decl: DeclSyntax, span: Range<Int>, in file: SourceFile, parent: Unit? = nil) {
    self.decl = decl
    self.span = span
    self.file = file
    self.parent = parent
    names = decl.declaredNames
    group = decl.asProtocol(DeclGroupSyntax.self)
    isExtension = decl.is(ExtensionDeclSyntax.self)
  }

  /// Whether its members are units. A protocol's requirements stand or fall together.
  var isGroup: Bool { group != nil && !decl.is(ProtocolDeclSyntax.self) }
  var isType: Bool { group != nil && !isExtension }
  private(set) lazy var qualifiedName: String = decl.qualifiedName
  /// Of the type that it is nested in, or else its own.
  private(set) lazy var outermostName: String = String(qualifiedName.prefix { $0 != "." })
  /// The type that it is a member of, unless that is not the user's.
  var owner: Unit? { parent?.isExtension == true ? parent?.extended : parent }
  private(set) lazy var isStatic: Bool = modifiers?.has(.static, .class) == true
  var modifiers: DeclModifierListSyntax? { decl.asProtocol(WithModifiersSyntax.self)?.modifiers }

  private(set) lazy var isFilePrivate: Bool =
    modifiers?.has(.private, .fileprivate) == true
    || parent?.isExtension == true && parent?.isFilePrivate == true
  private(set) lazy var isOverride: Bool = modifiers?.has(.override) == true

  /// Whether a type with instances is not itself without it: what it stores, its cases, and what has no name.
  private(set) lazy var isPartOfEveryInstance: Bool = {
    if let variable = decl.as(VariableDeclSyntax.self) {
      return !isStatic && !isOverride && !variable.modifiers.has(.lazy)
        && variable.bindings.contains { $0.getter == nil }
    }
    if decl.is(InitializerDeclSyntax.self) { return parent?.isExtension == false }
    return !decl.is(FunctionDeclSyntax.self) && !isType
  }()

  /// Its superclass and protocols.
  private(set) lazy var inheritedNames: [String] =
    group?.inheritanceClause?.inheritedTypes.compactMap(\.type.baseName) ?? []

  /// Two units with one key would be a redeclaration, as when two targets each have their own copy.
  private(set) lazy var key: String = {
    let function = decl.as(FunctionDeclSyntax.self)
    let signature = function?.signature ?? decl.as(InitializerDeclSyntax.self)?.signature
    let parameters =
      signature?.parameterClause.parameters.map { $0.firstName.text + $0.type.trimmedDescription } ?? []
    let overloading: [(any SyntaxProtocol)?] = [
      signature?.effectSpecifiers, signature?.returnClause, function?.genericParameterClause,
      function?.genericWhereClause, decl.as(SubscriptDeclSyntax.self)?.parameterClause,
      parent?.decl.as(ExtensionDeclSyntax.self)?.genericWhereClause,
    ]
    let scope = [parent?.qualifiedName, isStatic ? "static" : nil, isFilePrivate ? file.path : nil]
    return (scope + names + parameters + overloading.map { $0?.trimmedDescription }).compactMap { $0 }
      .joined(separator: " ")
  }()

  /// The types of the arguments of what is used with no name of its own: an operator, a subscript, or an
  /// initializer with no label. Nil for anything else. A caller need not name the types within a closure's.
  private(set) lazy var anonymousSignature: Set<String>? = {
    let function = decl.as(FunctionDeclSyntax.self)
    let isOperator = function?.name.name.first.map { !$0.isLetter && $0 != "_" } == true
    let signature: Syntax? =
      isOperator
      ? function.map { Syntax($0.signature.parameterClause) }
      : decl.as(SubscriptDeclSyntax.self).map { Syntax($0.parameterClause) }
        ?? decl.as(InitializerDeclSyntax.self).flatMap { names.isEmpty ? Syntax($0.signature) : nil }
    let generics =
      decl.asProtocol(WithGenericParametersSyntax.self)?.genericParameterClause?.parameters.map(\.name.name)
      ?? []
    return signature.map {
      let types = $0.descendants(IdentifierTypeSyntax.self).filter {
        $0.enclosing(FunctionTypeSyntax.self) == nil
      }
      return Set(types.map(\.name.name)).subtracting(generics)
    }
  }()

  /// What the part of it that is kept mentions. Its members speak for themselves.
  var references: References {
    guard isGroup || extent == .shell else { return References([Syntax(decl)]) }
    if let variable = decl.as(VariableDeclSyntax.self) {
      return References(variable.bindings.compactMap(\.typeAnnotation).map(Syntax.init))
    }
    return References(
      decl.children(viewMode: .sourceAccurate).filter {
        !$0.is(MemberBlockSyntax.self) && !$0.is(CodeBlockSyntax.self)
      })
  }

  /// Of a type: its name, those of the types round it, and those of its enumerations.
  private(set) lazy var ownTypeNames: Set<String> = Set(qualifiedName.split(separator: ".").map(String.init))
    .union(members.filter { $0.decl.is(EnumDeclSyntax.self) }.flatMap(\.names))

  /// Every name in it.
  private(set) lazy var allNames: Set<String> = decl.names

  /// Whether its signature says all that its users need to compile.
  var canBeShell: Bool {
    if let variable = decl.as(VariableDeclSyntax.self) {
      return variable.bindings.allSatisfy { $0.typeAnnotation != nil && !(isOverride && $0.getter == nil) }
    }
    return decl.is(FunctionDeclSyntax.self)
  }
}

extension DeclSyntax {
  /// An initializer goes by its first label.
  var declaredNames: [String] {
    if let variable = self.as(VariableDeclSyntax.self) {
      return variable.bindings.flatMap { binding in
        binding.pattern.as(IdentifierPatternSyntax.self).map { [$0] }
          ?? binding.pattern.descendants(IdentifierPatternSyntax.self)
      }.map(\.identifier.name)
    }
    if let initializer = self.as(InitializerDeclSyntax.self) {
      return initializer.signature.parameterClause.parameters.prefix(1).filter { $0.defaultValue == nil }
        .map(\.firstName.name).filter { $0 != "_" }
    }
    return asProtocol(NamedDeclSyntax.self).map { [$0.name.name] } ?? []
  }
}
