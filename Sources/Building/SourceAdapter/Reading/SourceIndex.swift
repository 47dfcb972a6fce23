import Instrumentation
package import SwiftSyntax

/// What a set of files declares.
package final class SourceIndex {
  package let files: [SourceFile]
  package let model: ModelFacts
  package let nibs: Nibs
  /// In source order.
  package private(set) var classes: [SourceClass] = []
  /// Every class that descends from `UIGestureRecognizer`, in source order.
  package private(set) var recognizers: [SourceClass] = []

  /// By the last part of their names.
  package private(set) var types: [String: [(decl: any DeclGroupSyntax, file: SourceFile)]] = [:]
  package private(set) var extensions: [String: [(decl: ExtensionDeclSyntax, file: SourceFile)]] = [:]
  private(set) var typeAliases: [String: TypeSyntax] = [:]
  private(set) var aliases: [String: [TypeAliasDeclSyntax]] = [:]
  /// The functions with a body and the variables with accessors, by name.
  package private(set) var runnable: [String: [DeclSyntax]] = [:]
  private(set) var propertyNames: Set<String> = []
  /// The properties that have a written type, as every optional closure has.
  private(set) var typedPropertyNames: Set<String> = []
  private(set) var optionalPropertyNames: Set<String> = []
  private(set) var lazyNames: Set<String> = []
  /// The types of the properties that are `unowned`.
  package private(set) var unownedTypes: Set<String> = []
  private(set) var subclasses: [SyntaxIdentifier: [SourceClass]] = [:]
  /// The functions whose call is no value to return.
  private(set) var neverReturning: Set<String> = [
    "fatalError", "preconditionFailure", "abort", "exit", Gap.stopFunction,
  ]
  private(set) var optionalRequirements: Set<String> = []
  /// The methods of the user's protocols that return nothing, and so are only there to tell someone.
  private(set) var notifyingRequirements: Set<String> = []

  /// SwiftUI's views and modifiers, in source order.
  package private(set) lazy var views: [SourceClass] = findViews()
  /// All that could be a subject.
  package private(set) lazy var subjectTypes: [SourceClass] = classes + views.filter { !$0.isPreview }
  private(set) lazy var gestureHelpers: [GestureHelper] = findGestureHelpers()
  private(set) lazy var gestureMethods: Set<String> = findGestureMethods()
  private(set) lazy var exportsSwiftUI: Bool = files.contains { $0.contains("@_exported import SwiftUI") }
  private lazy var viewsByDeclaration: [SyntaxIdentifier: SourceClass] = Dictionary(
    uniqueKeysWithValues: views.map { ($0.decl.id, $0) })
  private(set) lazy var handlers: [SyntaxIdentifier: [TouchHandler]] = findHandlers()
  private(set) lazy var handlerNames: Set<String> = Set(
    handlers.values.joined().filter { $0.role != .gesture }.compactMap(\.member.name))
  private(set) lazy var resultBuilders: ResultBuilders = ResultBuilders(in: files)
  private(set) lazy var touchClasses: [SourceClass] = findTouchClasses()
  /// The lines of all that any touch could run, by path.
  private(set) lazy var touchLines: [String: [ClosedRange<Int>]] = touchCode.lines

  /// Each of the user's types with all its members, and each extension of another type, in source order.
  private(set) lazy var groups: [(decl: any DeclGroupSyntax, members: [Member])] = allGroups.compactMap {
    group in
    guard let extended = group.as(ExtensionDeclSyntax.self) else { return (group, members(of: group)) }
    return types[extended.baseName ?? ""] == nil ? (group, group.ownMembers) : nil
  }

  /// Those that are declared inside a function. They are never subjects.
  private(set) lazy var localClasses: [SourceClass] = files.flatMap { file in
    file.localClasses.map { SourceClass($0, in: file, index: self) }
  }
  /// Those of the user's protocols through which a class reports to its owner.
  private(set) lazy var delegateNames: Set<String> = Set(
    types.filter { $1.contains { $0.decl.is(ProtocolDeclSyntax.self) } && Hint.delegate.matches($0) }.keys)
  /// Whether the source has a public interface, behind which the other classes work.
  private(set) lazy var isLibrary: Bool = subjectTypes.contains(where: \.isPublic)
  /// The functions, by the last part of the name of what they return.
  package private(set) lazy var functionsByResult: [String: [FunctionDeclSyntax]] = Dictionary(
    grouping: runnable.sorted { $0.key < $1.key }.flatMap(\.value).compactMap {
      $0.as(FunctionDeclSyntax.self)
    }
  ) { function in
    let result = function.signature.returnClause?.type.unwrappedName ?? ""
    return result == "Self" ? function.enclosingGroup?.baseName ?? "" : result
  }

  /// For the name of each class or protocol, the types that name it as they inherit or conform.
  package private(set) lazy var heirs: [String: [(decl: any DeclGroupSyntax, file: SourceFile)]] = types
    .values
    .joined().reduce(into: [:]) { heirs, type in
      for name in inheritedNames(of: type.decl) { heirs[name, default: []].append(type) }
    }

  /// What is asked again and again in a large app, by the identity of the node that it is about.
  struct Answers {
    var owners: [SyntaxIdentifier: [SourceClass]] = [:]
    var extensions: [SyntaxIdentifier: [(decl: ExtensionDeclSyntax, file: SourceFile)]] = [:]
    var summaries: [SyntaxIdentifier: BodySummary] = [:]
    var callees: [SyntaxIdentifier: [DeclSyntax]] = [:]
    var circles: [SyntaxIdentifier: (family: Set<String>, acquaintances: Set<String>)] = [:]
  }

  var known = Answers()

  private var allGroups: [any DeclGroupSyntax] = []
  private var filesByTree: [SyntaxIdentifier: SourceFile] = [:]
  private var classesByDeclaration: [SyntaxIdentifier: SourceClass] = [:]

  package init(_ files: [SourceFile], model: ModelFacts, nibs: Nibs = Nibs()) {
    self.files = files
    self.nibs = nibs
    self.model = model
    for file in files {
      filesByTree[file.tree.id] = file
      add(file.tree.statements.compactMap { $0.item.as(DeclSyntax.self) }, of: file)
    }
    classes = allGroups.compactMap { group in
      guard let decl = group.as(ClassDeclSyntax.self), let file = file(of: decl) else { return nil }
      return SourceClass(decl, in: file, index: self)
    }
    for found in classes {
      classesByDeclaration[found.decl.id] = found
      for superclass in found.lineage.dropFirst() { subclasses[superclass.id, default: []].append(found) }
    }
    recognizers = classes.filter { $0.kind == .recognizer }
  }

  private func add(_ decls: [DeclSyntax], of file: SourceFile) {
    for decl in decls {
      if let function = decl.as(FunctionDeclSyntax.self) {
        if function.signature.returnClause?.type.baseName == "Never" {
          neverReturning.insert(function.name.name)
        }
        if function.modifiers.has(.optional) { optionalRequirements.insert(function.name.name) }
        if function.body == nil, function.signature.returnClause == nil {
          notifyingRequirements.insert(function.name.name)
        }
        if function.body != nil { runnable[function.name.name, default: []].append(decl) }
      } else if let variable = decl.as(VariableDeclSyntax.self), let binding = variable.bindings.first {
        let name = binding.pattern.trimmedDescription
        if binding.accessorBlock != nil { runnable[name, default: []].append(decl) }
        propertyNames.insert(name)
        if binding.typeAnnotation != nil { typedPropertyNames.insert(name) }
        if variable.modifiers.has(.optional) { optionalPropertyNames.insert(name) }
        if variable.modifiers.has(.lazy) { lazyNames.insert(name) }
        if variable.modifiers.has(.unowned), let type = binding.typeAnnotation?.type {
          unownedTypes.insert((type.wrapped ?? type).baseName ?? "")
        }
      } else if let alias = decl.as(TypeAliasDeclSyntax.self) {
        typeAliases[alias.name.name] = alias.initializer.value
        aliases[alias.name.name, default: []].append(alias)
      }
      guard let group = decl.asProtocol(DeclGroupSyntax.self) else { continue }
      if let declaration = decl.as(ExtensionDeclSyntax.self), let name = declaration.extendedType.baseName {
        extensions[name, default: []].append((declaration, file))
      } else if let name = decl.asProtocol(NamedDeclSyntax.self)?.name.name {
        types[name, default: []].append((group, file))
      }
      allGroups.append(group)
      add(group.memberBlock.members.map(\.decl), of: file)
    }
  }

  /// The type called `name` that code in `file` would mean: the one in that file, or else the nearest by path.
  func type(named name: String, from file: SourceFile) -> (decl: any DeclGroupSyntax, file: SourceFile)? {
    types[name]?.max { $0.file.nearness(to: file) < $1.file.nearness(to: file) }
  }

  /// The extensions of `decl`, leaving out those of another type with its name.
  package func extensions(of decl: some DeclGroupSyntax) -> [(decl: ExtensionDeclSyntax, file: SourceFile)] {
    if let found = known.extensions[decl.id] { return found }
    let found = (extensions[decl.baseName ?? ""] ?? []).filter {
      declaration(of: $0.decl.extendedType)?.id == decl.id
    }
    // A draft's nodes go with it, and their identities may be used again.
    if file(of: decl) != nil { known.extensions[decl.id] = found }
    return found
  }

  /// Those in its body, and then those in its extensions.
  package func members(of decl: some DeclGroupSyntax) -> [Member] {
    decl.ownMembers + extensions(of: decl).flatMap(\.decl.ownMembers)
  }

  /// The superclass and the protocols that a type and its extensions name.
  package func inheritedNames(of decl: some DeclGroupSyntax) -> [String] {
    ([decl.inheritanceClause] + extensions(of: decl).map(\.decl.inheritanceClause))
      .flatMap { $0?.inheritedTypes ?? [] }.compactMap(\.type.baseName)
  }

  package func file(of node: some SyntaxProtocol) -> SourceFile? { filesByTree[node.root.id] }

  package func sourceClass(_ decl: any DeclGroupSyntax) -> SourceClass? {
    guard decl.is(ClassDeclSyntax.self) else { return viewsByDeclaration[decl.id] }
    return classesByDeclaration[decl.id] ?? localClasses.first { $0.decl.id == decl.id }
  }

  /// Whether a body does nothing but trap.
  package func refuses(_ body: CodeBlockItemListSyntax?) -> Bool {
    let first = body?.first?.item.as(FunctionCallExprSyntax.self)?.calledExpression.lastName ?? ""
    return neverReturning.contains(first) || first == "assertionFailure"
  }
}

extension DeclGroupSyntax {
  package var ownMembers: [Member] { memberBlock.members.map { Member(decl: $0.decl, group: self) } }
}
