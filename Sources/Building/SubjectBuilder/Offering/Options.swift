import SourceAdapter
internal import SwiftParser
internal import SwiftSyntax

/// A property that an app could set, on the subject or inside one of its options.
struct Settable {
  /// Such as `options.isModal`.
  let path: String
  let property: Property
  let type: TypeSyntax
  /// Whether setting it runs code, its own or that of a struct which holds it.
  let isObserved: Bool
  /// The other properties of its type.
  let siblings: [Property]

  var name: String { property.name.name }
}

extension Planner {
  /// Levels of options inside options.
  private static let deepestOptions: Int = 3
  private static let mostJointOptions: Int = 6

  /// For each option its other values, with those that touch code reads first.
  func options() -> [[Offers.Option]] {
    let (byTouches, later, inSetUp) = (
      subject.namesWrittenByTouches, subject.namesWrittenLater, subject.namesUsedInSetUp
    )
    let own = properties.filter(isOffered).filter { property in
      let name = property.name.name
      let type = type(of: property).map(index.unwrapped)
      let isCount = type?.is(ArrayTypeSyntax.self) == true || type?.baseName == "Int"
      // What has been built from a count stays as it was, so an app that changed it would be wrong.
      if isCount, !property.isObserved, inSetUp.contains(name), subject.kind != .recognizer { return false }
      guard subject.isPublic else {
        return !byTouches.contains(name) && (!later.contains(name) || property.isObserved)
      }
      return !byTouches.contains(name) || property.isObserved && Hint.shownValue.matches(name)
    }
    let all = flattened(own, among: properties, under: "", isObserved: false, depth: 0)
    let pictures = all.filter { index.unwrapped($0.type).baseName == "UIImage" && $0.type.wrapped != nil }
    // A rating shows nothing until it has both its empty star and its full one.
    let allPictures = Step.all(
      pictures.map { .assign(property: $0.path, .image(width: 40, height: 40), .always) })
    return (pictures.count > 1 ? [[Offers.Option(step: allPictures)]] : [])
      + ranked(all).map { option in
        otherValues(of: option).map { value in
          // With no observer, the subject would go on with what it had worked out from the old value.
          let isLive =
            subject.kind != .recognizer
            && (option.isObserved || index.unwrapped(option.type).baseName == "Bool")
          return Offers.Option(step: .assign(property: option.path, value, .always), isLive: isLive)
        }
      } + jointOptions(among: ranked(all))
  }

  /// A switch that is off by default, with the options that one condition tests beside it, as in `snaps && step > 0`.
  /// Neither does anything alone, and a mix at random seldom has both.
  private func jointOptions(among options: [Settable]) -> [[Offers.Option]] {
    func usual(_ option: Settable) -> String? { option.property.initialValue?.trimmedDescription }
    var seen: Set<[String]> = []
    let groups = subject.touchCode.namesInConditions
      .map { names in options.filter { names.contains($0.name) && usual($0) != "true" } }
      .filter { group in group.contains { usual($0) == "false" } && seen.insert(group.map(\.path)).inserted }
    let assignments = groups.map { group in
      group.map { option in otherValues(of: option).map { Step.assign(property: option.path, $0, .always) } }
        .filter { !$0.isEmpty }
    }
    return assignments.filter { $0.count > 1 }.prefix(Self.mostJointOptions).map { members in
      (0..<(members.map(\.count).max() ?? 0)).map { variant in
        Offers.Option(step: .all(members.map { $0[variant % $0.count] }))
      }
    }
  }

  /// Those that touch code reads, and then the others that may be more than a look.
  func ranked(_ options: [Settable]) -> [Settable] {
    options.filter { touchNames.contains($0.name) }
      + options.filter { !touchNames.contains($0.name) && !Hint.look.matches($0.name) }
  }

  /// Whether an app could set it, or what it holds.
  func isOffered(_ property: Property) -> Bool {
    let member = property.member
    return member.isUsable && !member.isStatic && (member.isPublic || !subject.isPublic)
      && !member.modifiers.has(.override)
      && !member.attributes.mentions(["IBOutlet"]) && (isAssignable(property) || holdsOptions(property))
  }

  /// The options inside a type of the user's.
  func options(
    inside decl: any DeclGroupSyntax, under path: String = "", isObserved: Bool = false, depth: Int = 1
  ) -> [Settable] {
    guard depth < Self.deepestOptions else { return [] }
    let inner = index.members(of: decl).filter { !$0.isStatic }.flatMap(\.properties)
    let offered = inner.filter { isOffered($0) && ($0.isStored || $0.member.modifiers.has(.public)) }
    return flattened(offered, among: inner, under: path, isObserved: isObserved, depth: depth)
  }

  private func flattened(
    _ offered: [Property], among all: [Property], under path: String, isObserved: Bool, depth: Int
  )
    -> [Settable]
  {
    offered.flatMap { property -> [Settable] in
      guard let type = type(of: property) else { return [] }
      let option = Settable(
        path: path + property.name.text, property: property, type: type,
        isObserved: isObserved || property.isObserved,
        siblings: all.filter { $0.binding.id != property.binding.id })
      guard type.wrapped == nil, let decl = index.declaration(of: index.unaliased(type)),
        holdsOptions(property)
          || decl.is(StructDeclSyntax.self) && decl.inheritanceClause?.mentions(["OptionSet"]) != true
      else { return isAssignable(property) ? [option] : [] }
      return options(
        inside: decl, under: option.path + ".",
        isObserved: option.isObserved && decl.is(StructDeclSyntax.self),
        depth: depth + 1)
    }
  }

  private func isAssignable(_ property: Property) -> Bool {
    property.isSettable && !property.member.modifiers.contains { $0.detail != nil }
  }

  /// An object's properties can be set though the property that holds it cannot.
  private func holdsOptions(_ property: Property) -> Bool {
    guard Hint.options.matches(property.name.name), let type = type(of: property), type.wrapped == nil else {
      return false
    }
    return index.declaration(of: index.unaliased(type))?.is(ClassDeclSyntax.self) == true
  }

  /// As written, or else as its initial value shows it.
  func type(of property: Property) -> TypeSyntax? {
    if let written = property.type { return written }
    guard let initial = property.initialValue else { return nil }
    let name: String
    if initial.is(BooleanLiteralExprSyntax.self) {
      name = "Bool"
    } else if let text = initial.numberText, initial.is(FunctionCallExprSyntax.self) == false {
      name = Int(text) == nil ? "Double" : "Int"
    } else if let made = initial.madeType {
      // A nested type goes by its short name where it is used.
      let scope = (property.member.decl.enclosingGroup?.qualifiedName ?? "") + "."
      let nested = index.types[made.lastName ?? ""]?.first {
        $0.decl.qualifiedName == scope + made.trimmedDescription
      }
      name = nested?.decl.qualifiedName ?? made.trimmedDescription
    } else {
      return nil
    }
    var parser = Parser(name)
    let type = TypeSyntax.parse(from: &parser)
    return type.hasError ? nil : type
  }
}

extension ExprSyntax {
  /// `Mode` for `Mode()`, `Mode.ruler` and `Mode.grid(size: 2)`.
  fileprivate var madeType: ExprSyntax? {
    let callee = self.as(FunctionCallExprSyntax.self)?.calledExpression ?? self
    guard callee.lastName?.first?.isUppercase == true else {
      return callee.as(MemberAccessExprSyntax.self)?.base
    }
    return self.is(FunctionCallExprSyntax.self) ? callee : nil
  }

  /// Of a number such as `-1.5` or `CGFloat(3)`.
  var numberText: String? {
    if let call = self.as(FunctionCallExprSyntax.self), call.arguments.count == 1,
      call.arguments.first?.label == nil
    {
      return call.arguments.first?.expression.numberText
    }
    let text = trimmedDescription.filter { $0 != "_" }
    return Double(text)?.isFinite == true ? text : nil
  }
}
