import SourceAdapter
internal import SwiftSyntax

// What an app might do to a subject once it has made one.
extension Planner {
  /// Each costs a trial build.
  private static let mostExtras: Int = 10

  func setUp() -> SetUp {
    var setUp = SetUp()
    for property in properties { fill(property, in: &setUp) }
    if subject.kind == .recognizer {
      setUp.extras = []
    } else {
      setUp.wiring.append(.watch)
      if isList {
        let rows = Invocation(
          receiver: .scene(.itself), callee: "addRows", arguments: [.init(label: "to", value: .subject)])
        setUp.wiring.append(.call(rows))
      }
      let calls = methods.filter(isFilling).compactMap { callable($0, on: .subject) }.map {
        Step.call($0.invocation())
      }
      let all = calls.prefix(Self.mostExtras / 2) + setUp.extras + calls.dropFirst(Self.mostExtras / 2)
      setUp.extras = Array(all.prefix(Self.mostExtras))
      let reload = methods.first { Hint.reloading.matches($0.name.name) && $0.neededParameters.isEmpty }
      setUp.finishing = reload.map { [.call(Invocation(receiver: .subject, callee: $0.name.text))] } ?? []
    }
    setUp.placements = placements()
    setUp.lacksNib = lacksNib
    setUp.typeName = subject.decl.qualifiedName + genericArguments(of: subject.decl)
    setUp.offers = offers(beside: setUp)
    setUp.spies = spies
    return setUp
  }

  /// The methods that an app could call on it, each once.
  var methods: [FunctionDeclSyntax] {
    var seen: Set<String> = []
    let offered = subject.members.filter {
      $0.isUsable && !$0.isStatic && !$0.modifiers.has(.override) && ($0.isPublic || !subject.isPublic)
    }
    return offered.compactMap(\.function).filter {
      $0.signature.effectSpecifiers == nil && $0.genericParameterClause == nil
        && seen.insert($0.name.text + $0.signature.tokenText).inserted
    }
  }

  var properties: [Property] {
    var seen: Set<String> = []
    return subject.members.filter { !$0.isStatic }.flatMap(\.properties).filter {
      seen.insert($0.name.name).inserted
    }
  }

  private func fill(_ property: Property, in setUp: inout SetUp) {
    let name = property.name.name
    let isPrivate = property.member.isPrivate
    let isReachable = property.isSettable && (!isPrivate || index.file(of: property.binding) === subject.file)
    let isOffered = isReachable && !isPrivate && (property.member.isPublic || !subject.isPublic)
    if isOffered, property.initialValue?.trimmedDescription == "false", Hint.switchingOn.matches(name) {
      setUp.extras.append(.assign(property: property.name.text, .constant("true"), .always))
    }
    guard let type = property.type.map(index.unaliased) else { return }
    func assignment(_ condition: Step.Condition) -> [Step] {
      guard let value = value(of: type.wrapped ?? type, named: name), value != .list([]),
        value != .constant("[]")
      else { return [] }
      return [
        .assign(
          property: property.name.text, property.member.modifiers.has(.weak) ? kept(value) : value, condition)
      ]
    }

    if let closure = index.unwrapped(type).as(FunctionTypeSyntax.self) {
      guard isReachable, !isPrivate else { return }
      if type.wrapped == nil {
        let doesNothing = property.initialValue?.as(ClosureExprSyntax.self)?.statements.isEmpty == true
        if doesNothing { setUp.wiring += assignment(.always) }
      } else if replacesDefault(closure, named: name) {
        setUp.extras += assignment(.ifNil)
      } else {
        setUp.wiring += assignment(.ifNil)
      }
    } else if type.wrapped != nil, isListener(type), isReachable {
      setUp.wiring += assignment(.ifNil)
    } else if isNeverSet(property) {
      let filling =
        isReachable && !property.member.attributes.mentions(["IBOutlet"]) ? assignment(.ifNil) : []
      // One of an app's objects may be more than can be built, so a trial build decides.
      if isOfApp, index.declaration(of: index.unwrapped(type))?.is(ClassDeclSyntax.self) == true {
        setUp.extras += filling
      } else {
        setUp.wiring += filling
      }
      if filling.isEmpty, isReachable, !isPrivate {
        setUp.blanks.append(
          .assign(property: property.name.text, .blank(type: index.unwrapped(type).onOneLine), .always))
      }
    } else if isOffered, type.wrapped != nil, isContent(type) {
      setUp.extras += assignment(.ifNil)
    } else if isOffered, type.is(ArrayTypeSyntax.self) {
      setUp.extras += assignment(.ifEmpty)
    }
  }

  /// Whether it is implicitly unwrapped, and the subject leaves it to someone else.
  private func isNeverSet(_ property: Property) -> Bool {
    property.type.map(index.unaliased)?.is(ImplicitlyUnwrappedOptionalTypeSyntax.self) == true
      && property.isStored
      && property.initialValue == nil && !subject.assignedNames.contains(property.name.name)
  }

  /// Whether the subject does something by itself while the closure is nil, which a spy would not do.
  private func replacesDefault(_ closure: FunctionTypeSyntax, named name: String) -> Bool {
    let result = closure.returnClause.type
    if closure.parameters.contains(where: { index.unwrapped($0.type).is(FunctionTypeSyntax.self) }) {
      return true
    }
    guard result.isVoid else {
      return result.baseName != "Bool" && index.kind(of: result) == nil || hasFallback(name)
    }
    return subject.members.flatMap { $0.decl.descendants(IfExprSyntax.self) }.contains {
      $0.elseBody != nil && $0.conditions.mentions([name])
    }
  }

  /// As in `shouldBegin?() ?? isNearEdge`.
  private func hasFallback(_ name: String) -> Bool {
    subject.members.flatMap { $0.decl.descendants(SequenceExprSyntax.self) }.contains {
      $0.elements.dropLast().contains { $0.mentions([name]) } && $0.mentions(["??"])
        && $0.elements.last?.is(BooleanLiteralExprSyntax.self) == false
    }
  }

  func isContent(_ type: TypeSyntax) -> Bool {
    let declared = index.declaration(of: index.unwrapped(type))
    let kind = index.kind(of: type)
    return kind != .recognizer
      && (kind != nil || declared?.is(EnumDeclSyntax.self) == false
        || index.unwrapped(type).baseName == "UIImage")
  }

  private func isFilling(_ method: FunctionDeclSyntax) -> Bool {
    let parameters = method.neededParameters
    let takesContent = parameters.contains { isContent($0.type) || $0.type.is(ArrayTypeSyntax.self) }
    let mayFetchContent = parameters.isEmpty && subject.isPublic
    return Hint.filling.matches(method.name.name) && !isAttaching(method) && (takesContent || mayFetchContent)
  }
}

extension FunctionDeclSyntax {
  /// Those with no default.
  var neededParameters: [FunctionParameterSyntax] {
    Array(signature.parameterClause.parameters).filter { $0.defaultValue == nil }
  }
}
