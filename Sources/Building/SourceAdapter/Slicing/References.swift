internal import SwiftSyntax

/// The names that some code mentions.
struct References {
  /// Those that may mean a declaration at the top of a file.
  private(set) var free: Set<String> = []
  /// Those that may mean a member.
  private(set) var all: Set<String> = []
  /// Those that follow a dot, or stand in a string.
  private(set) var members: Set<String> = []
  /// Those that stand after the name of a module.
  private(set) var ofModules: Set<String> = []
  /// The text of its string literals, any of which may name a nib.
  private(set) var strings: Set<String> = []
  /// Those that may mean a type of which an instance is made.
  var constructed: Set<String> = []
  /// Those of a protocol's requirements. Its adopters need them, though nothing may call them.
  private(set) var required: Set<String> = []
  /// Whether it makes an instance without naming the type, as `.init()` and `Self()` do.
  private(set) var constructsUnnamed: Bool = false

  init() {}

  init(_ nodes: some Sequence<Syntax>) {
    for node in nodes {
      for token in node.tokens(viewMode: .sourceAccurate) { add(token, of: node) }
    }
  }

  private mutating func add(_ token: TokenSyntax, of node: Syntax) {
    let reference = token.parent?.as(DeclReferenceExprSyntax.self)
    let access = reference?.parent?.as(MemberAccessExprSyntax.self)
    let isMember = access != nil && access?.declName.id == reference?.id
    switch token.tokenKind {
    case .binaryOperator, .prefixOperator, .postfixOperator: free.insert(token.text)
    case .stringSegment(let text):
      strings.insert(text)
      // A selector or a key may name a member.
      guard !text.utf8.contains(UInt8(ascii: " ")) else { return }
      let names = text.split { $0 == ":" || $0 == "." }.map(String.init)
      all.formUnion(names)
      members.formUnion(names)
      return
    case .keyword(.`init`), .keyword(.Self):
      let isUnnamed =
        isMember ? access?.base?.is(SuperExprSyntax.self) != true : token.isFollowedByConstruction
      if reference != nil, isUnnamed { constructsUnnamed = true }
      return
    case .identifier:
      if token.module != nil { ofModules.insert(token.name) }
      // `_state` is the wrapper of `state`, and makes that property's type.
      if token.name.hasPrefix("_") { all.insert(String(token.name.dropFirst())) }
      if isMember || reference?.parent?.is(KeyPathPropertyComponentSyntax.self) == true {
        members.insert(token.name)
      }
      if token.parent?.is(IdentifierTypeSyntax.self) == true || reference != nil && !isMember
        || ofModules.contains(token.name)
      {
        free.insert(token.name)
      }
      if reference != nil && token.isFollowedByConstruction || node.is(TypeAliasDeclSyntax.self)
        || token.parent?.parent?.is(AttributeSyntax.self) == true || token.isArgumentOfOwnGenericType
      {
        constructed.insert(token.name)
      }
    default: return
    }
    if !token.isDeclaredName {
      all.insert(token.name)
    } else if node.is(ProtocolDeclSyntax.self) {
      required.insert(token.name)
    }
  }

  /// Those of a nib, which makes instances of `classes` and sets `members`.
  init(classes: [String], members: [String]) {
    free = Set(classes)
    constructed = free
    self.members = Set(members)
    all = free.union(members)
  }

  mutating func formUnion(_ other: References) {
    free.formUnion(other.free)
    all.formUnion(other.all)
    strings.formUnion(other.strings)
    ofModules.formUnion(other.ofModules)
    members.formUnion(other.members)
    constructed.formUnion(other.constructed)
    required.formUnion(other.required)
  }

  var count: Int { all.count + members.count + free.count + constructed.count + required.count }
}

extension TokenSyntax {
  private static let containers: Set<String> = ["Array", "Set", "Dictionary", "Optional", "NSHashTable"]

  /// For `Theme` in `Core.Theme`, if the file imports `Core`: that module's name.
  var module: TokenSyntax? {
    guard text.first?.isUppercase == true else { return nil }
    let base =
      parent?.as(MemberTypeSyntax.self)?.baseType.as(IdentifierTypeSyntax.self)?.name
      ?? parent?.as(DeclReferenceExprSyntax.self)?.memberAccess?.base?.as(DeclReferenceExprSyntax.self)?
      .baseName
    guard let base, let file = root.as(SourceFileSyntax.self) else { return nil }
    return file.statements.contains { $0.item.as(ImportDeclSyntax.self)?.path.first?.name.text == base.text }
      ? base : nil
  }

  /// A declaration's own name is no mention of it.
  fileprivate var isDeclaredName: Bool {
    guard let parent else { return false }
    return parent.is(FunctionDeclSyntax.self) || parent.is(FunctionParameterSyntax.self)
      || parent.is(EnumCaseElementSyntax.self) || parent.is(AssociatedTypeDeclSyntax.self)
      || parent.is(IdentifierPatternSyntax.self) && parent.parent?.is(PatternBindingSyntax.self) == true
  }

  /// As `Dot` is in `Pool<Dot>`, which may make one with `T()`.
  fileprivate var isArgumentOfOwnGenericType: Bool {
    guard let clause = parent?.parent?.as(GenericArgumentSyntax.self)?.parent?.parent else { return false }
    return !Self.containers.contains(clause.previousToken(viewMode: .sourceAccurate)?.text ?? "")
  }

  /// As `Pan` is in `Pan()`, `Pan { }`, `Pan<Int>()`, `Pan.init` and `Pan.self`.
  fileprivate var isFollowedByConstruction: Bool {
    let next = nextToken(viewMode: .sourceAccurate)
    if next?.tokenKind == .period {
      return ["init", "self"].contains(next?.nextToken(viewMode: .sourceAccurate)?.text)
    }
    return [.leftParen, .leftBrace, .leftAngle].contains(next?.tokenKind)
  }
}
