internal import SwiftSyntax

/// The values that a parameter of an initializer could be given, going by its type and its name.
struct Argument {
  private let label: String?
  /// Empty if there is no telling.
  let values: [String]
  let placeholder: String

  var isGuess: Bool { values != ["target"] && values != ["action"] }

  init(_ parameter: FunctionParameterSyntax, of recognizer: RecognizerClass) {
    label = parameter.firstName.tokenKind == .wildcard ? nil : parameter.firstName.text
    placeholder = "<#\(parameter.type.trimmedDescription)#>"
    let name = [label, parameter.secondName?.text].compactMap { $0 }.joined(separator: " ")
    values = Self.values(of: parameter.type, named: name, for: recognizer)
  }

  func text(_ value: String) -> String { label.map { "\($0): \(value)" } ?? value }

  /// Plausible numbers, by a word in the name. Lengths are in points and times in seconds.
  private static let numbers: [(words: [String], value: String)] = [
    (["inner", "minradius", "minimumradius"], "40"), (["radius"], "150"),
    (["duration", "interval", "delay", "time", "second"], "0.4"), (["velocity", "speed"], "300"),
    (["angle", "tolerance"], "0.4"), (["force", "scale", "ratio", "factor", "alpha", "smoothing"], "0.5"),
    (["distance", "threshold", "slop", "movement", "length", "width", "margin", "inset"], "20"),
  ]

  private static func values(
    of type: TypeSyntax, named name: String, for recognizer: RecognizerClass, depth: Int = 0
  ) -> [String] {
    func values(_ type: TypeSyntax) -> [String] {
      depth < 8 ? Self.values(of: type, named: name, for: recognizer, depth: depth + 1) : []
    }
    if let wrapped = type.as(OptionalTypeSyntax.self)?.wrappedType
      ?? type.as(ImplicitlyUnwrappedOptionalTypeSyntax.self)?.wrappedType
    {
      return values(wrapped).isEmpty ? ["nil"] : values(wrapped)
    }
    if let base = type.as(AttributedTypeSyntax.self)?.baseType
      ?? type.as(SomeOrAnyTypeSyntax.self)?.constraint
    {
      return values(base)
    }
    if let tuple = type.as(TupleTypeSyntax.self), tuple.elements.count == 1, let only = tuple.elements.first {
      return values(only.type)
    }
    if let function = type.as(FunctionTypeSyntax.self) {
      return closure(of: function, named: name).map { [$0] } ?? []
    }
    guard let typeName = type.baseName else { return [] }
    switch typeName {
    case "Any", "AnyObject", "NSObject": return ["target"]
    case "Selector": return ["action"]
    case "UIView": return ["view"]
    case "UIScrollView": return ["UIScrollView(frame: view.bounds)"]
    case "CGPoint": return ["CGPoint(x: view.bounds.midX, y: view.bounds.midY)"]
    case "CGRect": return ["view.bounds"]
    case "CGSize": return ["view.bounds.size"]
    case "Bool": return ["false", "true"]
    case "String": return ["\"\""]
    case "Int", "UInt": return ["2"]
    case "TimeInterval", "CFTimeInterval": return ["0.4"]
    case "CGFloat", "Double", "Float":
      return numbers.first { $0.words.contains(where: name.lowercased().contains) }.map { [$0.value] } ?? []
    case "UIRectEdge": return [".left", ".right", ".top", ".bottom"]
    default:
      if let alias = recognizer.index.typeAliases[typeName] { return values(alias) }
      guard let decl = recognizer.index.type(named: typeName, from: recognizer.file)?.decl else { return [] }
      let members = cases(of: decl, named: typeName)
      return members.isEmpty ? plainInstance(of: typeName, for: recognizer).map { [$0] } ?? [] : members
    }
  }

  /// The type, or for a protocol the nearest that adopts it, if that can be built with no arguments.
  private static func plainInstance(of typeName: String, for recognizer: RecognizerClass) -> String? {
    let candidates = recognizer.index.types.flatMap { name, declarations in
      declarations.filter { name == typeName || $0.decl.inheritanceClause?.mentions([typeName]) == true }.map
      { (name: name, decl: $0.decl, file: $0.file) }
    }
    let plain = candidates.filter { _, decl, _ in
      guard decl.is(ClassDeclSyntax.self) || decl.is(StructDeclSyntax.self),
        decl.parent?.is(CodeBlockItemSyntax.self) == true,
        !decl.modifiers.has(.private, .fileprivate)
      else { return false }
      let members = decl.memberBlock.members.map(\.decl)
      let initializers = members.compactMap { $0.as(InitializerDeclSyntax.self) }
      guard initializers.isEmpty else {
        return initializers.contains {
          !$0.modifiers.has(.private)
            && $0.signature.parameterClause.parameters.allSatisfy { $0.defaultValue != nil }
        }
      }
      return members.compactMap { $0.as(VariableDeclSyntax.self) }.flatMap(\.bindings).allSatisfy {
        $0.initializer != nil || $0.getter != nil
          || $0.typeAnnotation?.type.is(OptionalTypeSyntax.self) == true
      }
    }
    return plain.max {
      ($0.file.nearness(to: recognizer.file), $1.name) < ($1.file.nearness(to: recognizer.file), $0.name)
    }.map { $0.name + "()" }
  }

  /// One that agrees if it is asked, and whose arguments become outputs.
  private static func closure(of function: FunctionTypeSyntax, named name: String) -> String? {
    let result = function.returnClause.type
    let answer: String? =
      result.is(OptionalTypeSyntax.self)
      ? "return nil " : ["Void": "", "()": "", "Bool": "return true "][result.trimmedDescription]
    let parameters = function.parameters.enumerated().map { index, parameter in
      (
        variable: "a\(index)",
        output: parameter.secondName?.text ?? name + (function.parameters.count > 1 ? ".\(index)" : "")
      )
    }
    let head = parameters.isEmpty ? "" : parameters.map(\.variable).joined(separator: ", ") + " in "
    return answer.map {
      "{ " + head + parameters.map { "outputs.put(\($0.output.asLiteral), \($0.variable)); " }.joined() + $0
        + "}"
    }
  }

  /// An enumeration's cases, or an option set's members.
  private static func cases(of decl: any DeclGroupSyntax, named name: String) -> [String] {
    decl.memberBlock.members.flatMap { member -> [String] in
      if let cases = member.decl.as(EnumCaseDeclSyntax.self) {
        return cases.elements.filter { $0.parameterClause == nil }.map { "." + $0.name.text }
      }
      guard decl.inheritanceClause?.mentions(["OptionSet"]) == true,
        let variable = member.decl.as(VariableDeclSyntax.self),
        variable.modifiers.has(.static), !variable.modifiers.has(.private, .fileprivate)
      else { return [] }
      return variable.bindings.filter { $0.mentions([name, "Self"]) }.map {
        "." + $0.pattern.trimmedDescription
      }
    }
  }
}
