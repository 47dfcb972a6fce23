import SourceAdapter
internal import SwiftSyntax

// The values that an app might give in place of the usual one.
extension Planner {
  private static let mostCases: Int = 5
  private static let mostAdopters: Int = 4
  private static let mostOtherInvocations: Int = 20
  /// Wide, tall and tiny, in points.
  private static let images: [Value] = [
    .image(width: 2000, height: 400), .image(width: 400, height: 2000), .image(width: 2, height: 2),
  ]
  private static let insets: Value = .constant("UIEdgeInsets(top: 12, left: 12, bottom: 12, right: 12)")
  /// What a controller that is handed over may hold.
  private static let navigationStack: Value = .constant(
    "UINavigationController(rootViewController: UIViewController())")

  func otherValues(of option: Settable) -> [Value] {
    let typeName = index.unwrapped(option.type).baseName ?? ""
    if Self.numberTypes.contains(typeName) { return otherNumbers(for: option) }
    let isLook =
      typeName == "UIImage" && !touchNames.contains(option.name) && option.property.initialValue != nil
    guard !isLook, !option.property.member.modifiers.has(.weak, .unowned) else { return [] }
    return otherValues(ofType: option.type, named: option.name, than: option.property.initialValue)
  }

  /// Empty for a type whose values are all alike to us. An optional is never made nil, since much code counts on it.
  func otherValues(ofType written: TypeSyntax, named name: String, than usual: ExprSyntax?) -> [Value] {
    let type = index.unwrapped(written)
    if let element = type.as(ArrayTypeSyntax.self)?.element { return lists(of: element, named: name) }
    switch type.baseName {
    case "Bool": return ["true", "false"].filter { $0 != usual?.trimmedDescription }.map(Value.constant)
    case "UIImage": return Self.images
    case "UIEdgeInsets": return [Self.insets]
    case "ClosedRange": return otherRanges(than: usual)
    case let typeName? where Self.numberTypes.contains(typeName):
      return usual?.numberText.flatMap(Double.init).map {
        numbers(near: $0, named: name, isWhole: typeName.contains("Int"))
      }?.map(Value.number) ?? []
    default: break
    }
    if let wanted = index.protocolDeclaration(of: type) {
      guard !isListener(type) else { return [] }
      // One that needs arguments would be built of guesses.
      let plain = adopters(of: wanted).filter { $0.modifiers.has(.public, .open) || !subject.isPublic }
        .compactMap(instance)
        .filter { if case .call(let call) = $0 { call.arguments.isEmpty } else { true } }
      return Array(plain.prefix(Self.mostAdopters))
    }
    let isEnumeration = index.declaration(of: type)?.is(EnumDeclSyntax.self) == true
    let cases = values(of: type, named: name).filter { if case .member = $0 { true } else { isEnumeration } }
    let isOwn = index.declaration(of: type) != nil
    return Array(
      (isOwn || cases.count > 1 ? cases : []).filter { $0 != .member(usual?.lastName ?? "") }.prefix(
        Self.mostCases))
  }

  /// Each with one argument changed, or one option inside an argument.
  func otherInvocations(of call: Callable, than usual: Invocation) -> [(
    invocation: Invocation, argument: String
  )] {
    let others = call.declared.enumerated().flatMap { place, parameter in
      let given = call.parameters.first { $0.place == place }?.values.first
      return otherArguments(for: parameter, given: given).map { name, values in
        values.map { (invocation: call.passing($0, at: place).invocation(), argument: name) }
      }
    }
    return Array(others.interleaved.filter { $0.invocation != usual }.prefix(Self.mostOtherInvocations))
  }

  /// By the name of what they change. `given` is nil if the plan leaves the parameter to its default.
  private func otherArguments(for parameter: FunctionParameterSyntax, given: Value?) -> [(
    name: String, values: [Value]
  )] {
    let name = (parameter.secondName ?? parameter.firstName).name
    guard !Hint.look.matches(name) else { return [] }
    if given == Self.plainController {
      return Hint.container.matches(name) ? [] : [(name, [Self.navigationStack])]
    }
    // A binding has its own other values.
    if case .binding = given { return [] }
    let whole = (
      name: name,
      values: otherValues(ofType: parameter.type, named: name, than: parameter.defaultValue?.value)
    )
    guard let decl = index.declaration(of: index.unwrapped(parameter.type)),
      decl.is(StructDeclSyntax.self) || decl.is(ClassDeclSyntax.self) && Hint.options.matches(name),
      let base = given ?? instance(of: decl), base != .nothing
    else { return [whole] }
    // SwiftUI code mostly takes its options as the arguments of a structure's initializer.
    if subject.kind == .swiftui, isAtTop, options(inside: decl).isEmpty {
      pending.append(decl.id)
      defer { pending.removeLast() }
      guard let maker = makers(of: decl).first(where: \.isSatisfied) else { return [whole] }
      let others = otherInvocations(of: maker, than: maker.invocation())
      return [whole] + others.map { (name + "." + $0.argument, [.call($0.invocation)]) }
    }
    return [whole]
      + ranked(options(inside: decl)).map { option in
        let values = otherValues(of: option).map {
          Value.changed(base, type: decl.qualifiedName, property: option.path, to: $0)
        }
        return (name + "." + option.path, values)
      }
  }

  /// A list of numbers is mostly one of stops, which have to differ and to rise.
  private func lists(of element: TypeSyntax, named name: String) -> [Value] {
    guard case .list(let items) = list(of: element, named: name), let first = items.first,
      index.kind(of: element) != .recognizer, !isListener(element), element.baseName != "NSLayoutConstraint"
    else { return [] }
    guard !["UIColor", "CGColor", "CGPoint"].contains(element.baseName) else { return [] }
    let counts: [Value] =
      Set(items).count == 1
      ? Self.otherCounts.map { $0 < 2 ? .list(Array(items.prefix($0))) : .repeated(first, count: $0) }
      : (1...items.count).reversed().map { .list(Array(items.prefix($0))) }
    return [counts, otherItems(of: element).map { .list([$0] + items.dropFirst()) }].interleaved
  }

  /// Items with the switches of their initializer thrown. One switch often depends on another, so the first item has all
  /// that are off by default, and each of the rest has one more thrown, or one thrown back.
  private func otherItems(of element: TypeSyntax) -> [Value] {
    guard let decl = index.declaration(of: index.unaliased(element)), pending.isEmpty,
      decl.is(StructDeclSyntax.self) || decl.is(ClassDeclSyntax.self), index.kind(of: element) == nil
    else { return [] }
    pending.append(decl.id)
    defer { pending.removeLast() }
    guard let maker = makers(of: decl).first(where: \.isSatisfied), !maker.isFailable else { return [] }
    let switches = maker.declared.enumerated().compactMap {
      place, parameter -> (place: Int, value: Value, isOff: Bool)? in
      guard let usual = parameter.defaultValue?.value else { return nil }
      let other = otherValues(ofType: parameter.type, named: parameter.firstName.name, than: usual).first {
        if case .member = $0 { true } else { index.unwrapped(parameter.type).baseName == "Bool" }
      }
      return other.map { (place, $0, ["false", "nil"].contains(usual.trimmedDescription)) }
    }
    let items = ([nil] + switches.map(\.place)).map { exception in
      switches.filter { $0.isOff != ($0.place == exception) }.reduce(maker) {
        $0.passing($1.value, at: $1.place)
      }.invocation()
    }
    return items.filter { $0 != maker.invocation() }.map(Value.call)
  }

  /// One that starts later, and one that is longer.
  private func otherRanges(than usual: ExprSyntax?) -> [Value] {
    let ends = (usual?.trimmedDescription ?? "").split(separator: "...").compactMap {
      Double($0.filter { $0 != " " })
    }
    guard ends.count == 2, ends[0] < ends[1] else { return [] }
    let length = ends[1] - ends[0]
    let ranges = [(ends[0] + length, ends[1] + length), (ends[0], ends[1] + length)].filter {
      ($0.0 < 0) == (ends[0] < 0)
    }
    return ranges.map { .constant("\(Value.text(of: $0)) ... \(Value.text(of: $1))") }
  }
}
