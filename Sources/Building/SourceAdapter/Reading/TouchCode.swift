internal import SwiftSyntax

/// Some handlers, and the functions and accessors that they reach.
///
/// It goes by names. A name means a member of the caller's own class, of a superclass or a subclass, or of a type
/// that the caller's type mentions, or else a free function.
package struct TouchCode {
  /// In the order that they were reached.
  private(set) var declarations: [Syntax] = []
  private let index: SourceIndex

  init(from handlers: [TouchHandler], in index: SourceIndex) {
    self.index = index
    var seen: Set<SyntaxIdentifier> = []
    declarations = handlers.map(\.code).filter { seen.insert($0.id).inserted }
    var next = 0
    while next < declarations.count {
      declarations += index.callees(of: declarations[next]).map(Syntax.init).filter {
        seen.insert($0.id).inserted
      }
      next += 1
    }
  }

  /// The lines that it spans, by path.
  package var lines: [String: [ClosedRange<Int>]] { index.lines(of: declarations) }

  /// Without layout and comments.
  package var text: String {
    declarations.map(\.tokenText).joined(separator: "\n")
  }

  /// Every name in it.
  package var names: Set<String> { declarations.reduce(into: []) { $0.formUnion($1.names) } }

  /// The names in the conditions of each `if`, `guard` and `while`.
  package var namesInConditions: [Set<String>] {
    declarations.flatMap { $0.descendants(ConditionElementListSyntax.self) }.map(\.names)
  }
}

extension SourceIndex {
  /// All that any touch could run.
  package var touchCode: TouchCode {
    TouchCode(
      from: groups.flatMap { handlers[$0.decl.id] ?? [] } + recognizers.flatMap(\.resetMethods), in: self)
  }

  func isTouchCode(_ statement: MarkedStatement) -> Bool {
    touchLines[statement.path]?.contains { $0.contains(statement.line) } == true
  }

  func lines(of nodes: [some SyntaxProtocol]) -> [String: [ClosedRange<Int>]] {
    var lines: [String: [ClosedRange<Int>]] = [:]
    for node in nodes {
      if let file = file(of: node) { lines[file.path, default: []].append(file.lines(of: node.span)) }
    }
    return lines
  }

  fileprivate func callees(of caller: Syntax) -> [DeclSyntax] {
    let found = known.callees[caller.id] ?? findCallees(of: caller)
    known.callees[caller.id] = found
    return found
  }

  private func findCallees(of caller: Syntax) -> [DeclSyntax] {
    let (family, acquaintances) = circle(around: caller)
    let assigned = caller.assignedNames
    return caller.descendants(DeclReferenceExprSyntax.self).flatMap { reference -> [DeclSyntax] in
      let access = reference.memberAccess
      let isMember = access != nil
      let isOwn = !isMember || access?.base?.mentions(["self", "super", "strongSelf", "Self"]) == true
      return (runnable[reference.baseName.name] ?? []).filter { callee in
        let isObserved = callee.as(VariableDeclSyntax.self)?.bindings.allSatisfy { $0.getter == nil } == true
        guard !isObserved || assigned.contains(reference.baseName.name) else { return false }
        guard let type = callee.enclosingGroup?.baseName else { return !isMember }
        if isOwn, family.contains(type) { return true }
        let couldBeReceiver = acquaintances.contains(type) || types[type] == nil
        return isMember && couldBeReceiver
      }
    }
  }

  private func circle(around node: Syntax) -> (family: Set<String>, acquaintances: Set<String>) {
    let key = sourceClass(around: node)?.decl.id ?? node.id
    let found = known.circles[key] ?? (family(around: node), acquaintances(around: node))
    known.circles[key] = found
    return found
  }

  /// The names of the types that `self` may be in `node`.
  private func family(around node: Syntax) -> Set<String> {
    guard let name = node.enclosingGroup?.baseName else { return [] }
    guard let own = sourceClass(around: node) else { return [name] }
    return own.adoptedNames.union((own.ancestry + own.subclasses).map(\.shortName))
  }

  /// The names that the type around `node` mentions, with the superclasses of the classes among them.
  private func acquaintances(around node: Syntax) -> Set<String> {
    let names = sourceClass(around: node)?.ancestry.reduce([]) { $1.ownNames.union($0) } ?? node.names
    let delegates = delegateNames.intersection(names)
    let named = names.flatMap { types[$0] ?? [] }.compactMap {
      $0.decl.as(ClassDeclSyntax.self).flatMap(sourceClass)
    }
    let adopters = delegates.isEmpty ? [] : classes.filter { !$0.adoptedNames.isDisjoint(with: delegates) }
    return names.union((named + adopters).flatMap { $0.lineage.compactMap(\.baseName) })
  }

  private func sourceClass(around node: Syntax) -> SourceClass? {
    guard let group = node.enclosingGroup else { return nil }
    let extended = group.as(ExtensionDeclSyntax.self).flatMap { declaration(of: $0.extendedType) }
    return sourceClass(extended ?? group)
  }
}

extension SourceClass {
  /// Those that it declares itself.
  package var handlers: [TouchHandler] { index.handlers[decl.id] ?? [] }

  /// Whether it declares touch code itself. A recognizer is a subject even with none.
  package var isHolder: Bool { kind == .recognizer || handlers.contains { $0.role != .question } }

  /// The lines of its own members, by path.
  package var lines: [String: [ClosedRange<Int>]] { index.lines(of: index.members(of: decl).map(\.decl)) }

  /// The lines of its own handlers, by path. What a gesture is given may only name a method.
  package var handlerLines: [String: [ClosedRange<Int>]] {
    let code = handlers.filter { $0.role != .question }.map(\.code)
    let named = code.filter { $0.is(ExprSyntax.self) && !$0.is(ClosureExprSyntax.self) }.flatMap(
      index.callees)
    return index.lines(of: code + named.map(Syntax.init))
  }

  /// What its handlers reach, inherited ones too.
  package var touchCode: TouchCode {
    TouchCode(from: ancestry.flatMap { $0.handlers + $0.resetMethods }, in: index)
  }

  /// The line of each statement of its own and its superclasses' that a touch could run, by path.
  package var touchStatements: [String: [Int]] {
    let ofHelpers = handlers.map(\.code).filter { $0.enclosingGroup?.baseName != shortName }
    return (ancestry.flatMap(\.statements) + index.statements(in: ofHelpers)).filter { index.isTouchCode($0) }
      .linesByPath
  }

  /// A recognizer's overrides that UIKit calls between touches.
  fileprivate var resetMethods: [TouchHandler] {
    guard kind == .recognizer else { return [] }
    return index.members(of: decl).filter { $0.modifiers.has(.override) && $0.function != nil }.map {
      TouchHandler($0, role: .question)
    }
  }
}
