import SourceAdapter
internal import SwiftSyntax

// Making up the spies that stand for delegates, data sources and closures.
extension Planner {
  /// Whether `type` is a protocol through which the subject calls out.
  func isListener(_ type: TypeSyntax) -> Bool {
    index.protocolDeclaration(of: type).map { Hint.listener.matches($0.name.name) } == true
  }

  /// Nil if it has to return something that cannot be guessed.
  func closure(of function: FunctionTypeSyntax, named name: String) -> Value? {
    let parameters = function.parameters.enumerated().map { place, parameter in
      (
        label: parameter.secondName?.text ?? (function.parameters.count > 1 ? "\(place)" : "value"),
        type: parameter.type
      )
    }
    let callName = name.split(separator: " ").last.map(String.init) ?? "closure"
    return reply(to: callName, parameters, returning: function.returnClause.type).map {
      .closure(parameters: parameters.count, $0)
    }
  }

  /// An instance of a new class that is all of `types`: protocols of the user's, and at most one class. It also
  /// adopts those that the code casts such a value to.
  func spy(for types: [TypeSyntax], superclass: String = "NSObject") -> Value? {
    let protocols = types.compactMap(index.protocolDeclaration)
    guard !protocols.isEmpty else { return nil }
    let name = protocols.map(\.name.name).joined() + (superclass == "NSObject" ? "Spy" : "Controller")
    if spies[name] == nil {
      // An answer may be another spy of this very class.
      spies[name] = Spy(name: name, superclass: superclass, protocols: [])
      var adopted = protocols
      var best = spy(named: name, adopting: adopted, bounds: types, superclass: superclass)
      for other in best == nil ? [] : castProtocols(of: protocols) where !adopted.contains(other) {
        guard
          let wider = spy(named: name, adopting: adopted + [other], bounds: types, superclass: superclass),
          wider.superclass == best?.superclass
        else { continue }
        adopted.append(other)
        best = wider
      }
      spies[name] = best
    }
    return spies[name] == nil ? nil : .spy(name)
  }

  /// A controller for the subject to show, which adopts the protocols that the subject tests its controllers for.
  func contentController() -> Value? {
    var seen: Set<String> = []
    let wanted = casts(in: [subject]).filter { operand, type in
      guard operand.lastName == "$0" || Hint.controller.matches(operand.trimmedDescription),
        let found = index.protocolDeclaration(of: type)
      else { return false }
      return adopters(of: found).isEmpty && seen.insert(found.name.name).inserted
    }
    return spy(for: wanted.map(\.type), superclass: "UIViewController")
  }

  /// The protocols that the code casts to a property of one of these types, and those that refine one of them.
  private func castProtocols(of protocols: [ProtocolDeclSyntax]) -> [ProtocolDeclSyntax] {
    let holders = Set(
      subject.members.flatMap(\.properties).filter {
        $0.type.flatMap(index.protocolDeclaration).map(protocols.contains) == true
      }.map(\.name.name))
    return casts(in: [subject] + index.holders.filter(subject.makes)).compactMap { operand, type in
      guard let found = index.protocolDeclaration(of: type) else { return nil }
      let refines = protocols.contains { index.inheritedNames(of: found).contains($0.name.name) }
      return refines || operand.path.last.map(holders.contains) == true ? found : nil
    }
  }

  private func casts(in classes: [SourceClass]) -> [(operand: ExprSyntax, type: TypeSyntax)] {
    classes.flatMap(\.members).flatMap { $0.decl.descendants(SequenceExprSyntax.self) }.flatMap { sequence in
      zip(sequence.elements, sequence.elements.dropFirst(2)).compactMap { operand, target in
        target.as(TypeExprSyntax.self).map { (operand, $0.type) }
      }
    }
  }

  private func spy(
    named name: String, adopting protocols: [ProtocolDeclSyntax], bounds: [TypeSyntax], superclass: String
  ) -> Spy? {
    var all = protocols
    var bounds = bounds
    var next = 0
    while next < all.count {
      let inherited = all[next].inheritanceClause?.inheritedTypes.map(\.type) ?? []
      bounds +=
        inherited
        + (all[next].genericWhereClause?.descendants(ConformanceRequirementSyntax.self) ?? []).map(
          \.rightType)
      all += inherited.compactMap(index.protocolDeclaration).filter { !all.contains($0) }
      next += 1
    }
    var spy = Spy(
      name: name, superclass: bounds.first { index.kind(of: $0) != nil }?.trimmedDescription ?? superclass,
      protocols: protocols.map(\.qualifiedName))
    let requirements = all.flatMap(\.ownMembers).filter { !$0.decl.is(TypeAliasDeclSyntax.self) }
    let defaults = all.flatMap(index.members).filter(\.isInExtension)
    for requirement in requirements {
      let fallback = defaults.first {
        $0.name == requirement.name && $0.function?.labels == requirement.function?.labels
      }
      let isNeeded = fallback == nil && !requirement.modifiers.has(.optional)
      // A default that does something, or answers something, is left to do so.
      let isWorthNoting =
        requirement.function.map { $0.signature.returnClause?.type.isVoid != false } == true
        && fallback?.body?.isEmpty != false
      let isOverloaded = requirements.count { $0.name == requirement.name } > 1
      if isNeeded || isWorthNoting, let member = witness(of: requirement, isOverloaded: isOverloaded) {
        if !spy.members.contains(member) { spy.members.append(member) }
      } else if isNeeded {
        return nil
      } else if fallback == nil, let name = requirement.name {
        spy.unanswered.insert(name)
      }
    }
    return spy
  }

  private func witness(of requirement: Member, isOverloaded: Bool) -> Spy.Member? {
    if let property = requirement.properties.first, let type = property.type {
      let isLink =
        type.wrapped != nil && (isListener(type) || index.unwrapped(type).baseName == "UIScrollView")
      let value = isLink ? .nothing : inSpy { answer(of: type, to: property.name.name) }
      return (value.map(Spy.Reply.answer) ?? unknownReply(of: type)).map {
        Spy.Member(
          name: property.name.text, isStatic: requirement.isStatic, resultType: type.onOneLine, reply: $0)
      }
    }
    guard let function = requirement.function else { return nil }
    let declared = function.signature.parameterClause.parameters
    let result = function.signature.returnClause?.type
    let name =
      function.name.name
      + (isOverloaded || result != nil ? "(\(declared.map { $0.firstName.text + ":" }.joined()))" : "")
    let parameters = declared.map { (label: ($0.secondName ?? $0.firstName).name, type: $0.type) }
    return (reply(to: name, parameters, returning: result) ?? result.flatMap(unknownReply)).map { reply in
      Spy.Member(
        name: function.name.text, isStatic: requirement.isStatic,
        generics: function.genericParameterClause?.onOneLine ?? "",
        parameters: declared.map {
          .init(label: $0.firstName.text, type: $0.type.onOneLine + ($0.ellipsis == nil ? "" : "..."))
        },
        resultType: result?.onOneLine, reply: reply)
    }
  }

  /// Nil unless the type is foreign, or an app's. A requirement that is never used must not keep the others from being heard.
  private func unknownReply(of type: TypeSyntax) -> Spy.Reply? {
    let isForeign = index.declaration(of: index.unwrapped(type)) == nil && index.kind(of: type) == nil
    return (isForeign || isOfApp) && !type.mentions(["Self"]) ? .unknown(type: type.onOneLine) : nil
  }

  /// A question is no call, since the app learns nothing from it.
  private func reply(
    to name: String, _ parameters: [(label: String, type: TypeSyntax)], returning result: TypeSyntax?
  ) -> Spy.Reply? {
    if let result, !result.isVoid {
      if let place = parameters.firstIndex(where: { $0.type.baseName == "Int" }),
        result.baseName == "CGFloat", Hint.stop.matches(name)
      {
        return .stop(index: place)
      }
      if index.unaliased(result).baseName == "Bool", !Hint.veto.matches(name) { return .permission }
      return inSpy { answer(of: result, to: name) }.map { .answer(counted($0, answering: name)) }
    }
    var arguments: [Spy.Reply.Argument] = []
    var completions: [Spy.Reply.Completion] = []
    for (place, parameter) in parameters.enumerated() {
      if let callback = index.unwrapped(parameter.type).as(FunctionTypeSyntax.self) {
        let values = callback.parameters.compactMap { inner in
          inSpy { answer(of: inner.type, to: "finished") }
        }
        guard values.count == callback.parameters.count else { continue }
        completions.append(
          .init(place: place, isOptional: index.unaliased(parameter.type).wrapped != nil, values: values))
      } else if index.kind(of: parameter.type) == nil {
        arguments.append(.init(label: parameter.label, place: place))
      }
    }
    return .note(name: name, arguments, completions)
  }

  /// A data source has as many items as the situation says. With no stops a sheet would have nowhere to be.
  private func counted(_ answer: Value, answering question: String) -> Value {
    let name = String(question.prefix { $0 != "(" })
    guard !Hint.stop.matches(name), subject.kind != .recognizer else { return answer }
    if case .list(let items) = answer, items.count == Self.itemCount, Set(items).count == 1 {
      return .items(items[0])
    }
    guard answer == .number(Double(Self.itemCount)), Hint.tally.matches(name) else { return answer }
    return Hint.sections.matches(name) ? .sectionCount : .itemCount
  }

  private func answer(of type: TypeSyntax, to question: String) -> Value? {
    index.unwrapped(type).baseName == "Bool"
      ? .constant("\(!Hint.veto.matches(question))") : value(of: type, named: question)
  }
}
