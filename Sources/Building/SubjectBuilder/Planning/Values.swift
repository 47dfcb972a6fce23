import SourceAdapter
internal import SwiftSyntax

// Plausible values of the user's own types, and of those made of others.
extension Planner {
  /// Values nested deeper than this are not looked for.
  private static let deepestValue: Int = 5
  private static let deepestValueInApp: Int = 3
  /// How many items a list has, and a data source says that it has.
  static let itemCount: Int = 3

  /// Empty if there is no telling. There are several if they would behave differently, as the cases of an enum do.
  func values(of written: TypeSyntax, named name: String) -> [Value] {
    let values = unkeptValues(of: written, named: name)
    return index.unownedTypes.contains(written.baseName ?? " ") ? values.map(kept) : values
  }

  func value(of type: TypeSyntax, named name: String) -> Value? { values(of: type, named: name).first }

  /// The scene has to own what the subject may not: a delegate, or what it holds as `unowned`.
  func kept(_ value: Value) -> Value { isInSpy || value.isOwnedByScene ? value : .kept(value) }

  /// The user's concrete types that adopt a protocol, nearest first.
  func adopters(of wanted: ProtocolDeclSyntax) -> [any DeclGroupSyntax] {
    var all: [(decl: any DeclGroupSyntax, file: SourceFile)] = []
    var seen: Set<SyntaxIdentifier> = []
    var names = [wanted.name.name]
    for _ in 0...Self.deepestValue {
      let heirs = names.flatMap { index.heirs[$0] ?? [] }.filter { seen.insert($0.decl.id).inserted }
      all += heirs
      names = heirs.compactMap(\.decl.baseName)
    }
    let found = all.filter { !$0.decl.is(ProtocolDeclSyntax.self) && !$0.decl.isHidden }
    return found.sorted {
      ($1.file.nearness(to: subject.file), $0.decl.qualifiedName) < (
        $0.file.nearness(to: subject.file), $1.decl.qualifiedName
      )
    }.map(\.decl)
  }

  private func unkeptValues(of written: TypeSyntax, named name: String) -> [Value] {
    let type = index.unaliased(written)
    if let wrapped = type.wrapped {
      let isMissing = isOfApp && index.declaration(of: wrapped) == nil && !standIn(for: wrapped).isEmpty
      let values = Hint.betterLeftOut.matches(name) || isMissing ? [] : values(of: wrapped, named: name)
      return values.isEmpty ? [.nothing] : values
    }
    if subject.kind == .swiftui, let values = viewValues(of: type, named: name) { return values }
    if let element = type.as(ArrayTypeSyntax.self)?.element { return [list(of: element, named: name)] }
    if type.is(DictionaryTypeSyntax.self) { return [.constant("[:]")] }
    if let tuple = type.as(TupleTypeSyntax.self) {
      let parts = tuple.elements.compactMap { value(of: $0.type, named: $0.firstName?.text ?? name) }
      return parts.count == tuple.elements.count ? [.tuple(parts)] : []
    }
    if let function = type.as(FunctionTypeSyntax.self) {
      return closure(of: function, named: name).map { [$0] } ?? []
    }
    if let composition = type.as(CompositionTypeSyntax.self) {
      return spy(for: composition.elements.map(\.type)).map { [kept($0)] } ?? []
    }
    let generics =
      subject.decl.asProtocol(WithGenericParametersSyntax.self)?.genericParameterClause?.parameters ?? []
    if let generic = generics.first(where: { $0.name.name == type.dottedName }) {
      return plainValues(of: genericArgument(for: generic), named: name)
    }
    guard let decl = index.declaration(of: type) else {
      let plain = plainValues(of: type.dottedName, named: name)
      return plain.isEmpty && isOfApp && !isInSpy ? standIn(for: type) : plain
    }
    guard pending.count < (isOfApp ? Self.deepestValueInApp : Self.deepestValue), !pending.contains(decl.id),
      decl.id != subject.decl.id
    else {
      return []
    }
    pending.append(decl.id)
    defer { pending.removeLast() }
    if let wanted = decl.as(ProtocolDeclSyntax.self) {
      // A real adopter knows what to answer, but only a spy tells what it was told.
      // In an app the real one is a service, which would bring all the others with it.
      if isOfApp, let spy = spy(for: [type]) { return [kept(spy)] }
      let real = isListener(type) ? nil : adopters(of: wanted).lazy.compactMap(instance).first
      return (real ?? spy(for: [type]).map(kept)).map { [$0] } ?? []
    }
    let named = namedValues(of: decl)
    return named.isEmpty ? instance(of: decl).map { [$0] } ?? [] : named
  }

  /// A type of a missing module gets an empty class in its place, and whatever uses an instance of that is a gap.
  private func standIn(for type: TypeSyntax) -> [Value] {
    guard let name = type.as(IdentifierTypeSyntax.self), name.genericArgumentClause == nil,
      index.model.mayBeUsers(name.name.name), !index.model.declares(type: name.name.name)
    else { return [] }
    return [.constant(name.name.text + "()")]
  }

  func instance(of decl: any DeclGroupSyntax) -> Value? {
    guard decl.id != subject.decl.id, !pending.dropLast().contains(decl.id),
      pending.count < 2 * Self.deepestValue
    else { return nil }
    guard !decl.is(EnumDeclSyntax.self) else {
      return namedValues(of: decl, prefix: decl.qualifiedName).first
    }
    let own = decl.as(ClassDeclSyntax.self).flatMap(index.sourceClass)
    let concrete = own?.isAbstract == true ? own?.subclasses.first { !$0.isAbstract }?.decl ?? decl : decl
    pending.append(concrete.id)
    defer { pending.removeLast() }
    let usual = index.members(of: decl).first {
      $0.isStatic && $0.isUsable && $0.variable != nil && Hint.usualInstance.matches($0.name ?? "")
    }
    if let usual = usual?.properties.first, own == nil {
      return .constant("\(decl.qualifiedName).\(usual.name.text)")
    }
    return makers(of: concrete).first(where: \.isSatisfied).map { .call($0.invocation()) }
  }

  /// An enumeration's cases, or an option set's members. `prefix` names their type, where nothing else does.
  private func namedValues(of decl: any DeclGroupSyntax, prefix: String = "") -> [Value] {
    func member(_ name: TokenSyntax) -> Value {
      prefix.isEmpty ? .member(name.text) : .constant(prefix + "." + name.text)
    }
    guard decl.inheritanceClause?.mentions(["OptionSet"]) != true else {
      return decl.ownMembers.filter { $0.isStatic && !$0.isPrivate }.flatMap(\.properties)
        .filter { $0.binding.mentions([decl.baseName ?? "", "Self"]) }.map { member($0.name) }
    }
    let cases = decl.ownMembers.flatMap { $0.decl.as(EnumCaseDeclSyntax.self)?.elements ?? [] }
    let plain = cases.filter { $0.parameterClause == nil }.map { member($0.name) }
    guard plain.isEmpty else { return plain }
    return cases.compactMap { element in
      let parameters = element.parameterClause?.parameters ?? []
      let arguments = parameters.compactMap { parameter in
        value(of: parameter.type, named: parameter.firstName?.text ?? element.name.text).map {
          Invocation.Argument(
            label: parameter.firstName?.tokenKind == .wildcard ? nil : parameter.firstName?.text, value: $0)
        }
      }
      guard arguments.count == parameters.count else { return nil }
      return .call(Invocation(receiver: .constant(prefix), callee: element.name.text, arguments: arguments))
    }
  }

  /// Numbers rise, since a list of them is mostly one of stops. Cases differ, for the same reason.
  func list(of element: TypeSyntax, named name: String) -> Value {
    let isView = index.kind(of: element) != nil || element.baseName == "CGRect"
    let values = isView ? inSpy { self.values(of: element, named: name) } : values(of: element, named: name)
    let places = 1...Self.itemCount
    if ["CGFloat", "Double", "Float"].contains(index.unaliased(element).baseName) {
      let top: Double = if case .number(let usual) = values.first, usual > 1 { 2 * usual } else { 1 }
      return .list(places.map { .number(top * Double($0) / Double(Self.itemCount + 1)) })
    }
    if index.unaliased(element).baseName == "Int" { return .list(places.map { .number(Double($0)) }) }
    if index.declaration(of: index.unaliased(element))?.is(EnumDeclSyntax.self) == true {
      return .list(Array(values.prefix(Self.itemCount)))
    }
    if case .member = values.first, values.count > 1 { return .list(Array(values.prefix(Self.itemCount))) }
    let items = places.compactMap { _ in values.first }
    return .list(subject.kind == .swiftui ? distinct(items) : items)
  }
}
