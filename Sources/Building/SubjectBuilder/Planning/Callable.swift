import SourceAdapter
internal import SwiftSyntax

/// An initializer, a factory or a method, with the values that its parameters could be given.
struct Callable {
  struct Parameter {
    let label: String?
    /// Empty if there is no telling.
    let values: [Value]
    let type: String
    /// Its index among those that are declared.
    var place: Int = 0

    func argument(_ variant: Int) -> Invocation.Argument {
      Invocation.Argument(
        label: label, value: values.isEmpty ? .blank(type: type) : values[variant % values.count])
    }
  }

  var receiver: Value?
  let name: String
  var parameters: [Parameter]
  var isFailable = false
  var discardsResult = false
  /// With those that are left to their defaults.
  var declared: [FunctionParameterSyntax] = []

  var isSatisfied: Bool { missingCount == 0 }
  var missingCount: Int { parameters.count { $0.values.isEmpty } }
  var guessCount: Int { parameters.count { $0.values.first?.isGuess != false } }
  var variantCount: Int { max(1, parameters.map(\.values.count).max() ?? 1) }

  func invocation(_ variant: Int = 0) -> Invocation {
    Invocation(
      receiver: receiver, callee: name, arguments: parameters.map { $0.argument(variant) },
      isFailable: isFailable, discardsResult: discardsResult)
  }

  /// With only the values of one variant.
  func fixed(at variant: Int) -> Callable {
    var fixed = self
    fixed.parameters = parameters.map {
      Parameter(label: $0.label, values: [$0.argument(variant).value], type: $0.type, place: $0.place)
    }
    return fixed
  }

  /// With `value` for one of the declared parameters.
  func passing(_ value: Value, at place: Int) -> Callable {
    var changed = self
    let label = declared[place].firstName.tokenKind == .wildcard ? nil : declared[place].firstName.text
    changed.parameters =
      (parameters.filter { $0.place != place } + [
        Parameter(label: label, values: [value], type: "", place: place)
      ])
      .sorted { $0.place < $1.place }
    return changed
  }
}

extension Planner {
  /// A parameter with a default is left out, unless it is the frame, or a callback that would go unheard. `fixed`
  /// gives the value of a parameter that is not to be guessed.
  func callable(
    _ name: String, with parameters: FunctionParameterListSyntax, purpose: String = "",
    fixed: (FunctionParameterSyntax) -> Value? = { _ in nil }
  ) -> Callable {
    let wanted = Array(parameters).filter { parameter in
      guard let fallback = parameter.defaultValue?.value else { return true }
      guard subject.kind != .recognizer, isAtTop else { return false }
      guard subject.kind != .swiftui else { return isWorthPassing(parameter, despite: fallback) }
      let closure = index.unwrapped(parameter.type).as(FunctionTypeSyntax.self)
      return parameter.firstName.text == "frame"
        || fallback.is(NilLiteralExprSyntax.self) && purpose.isEmpty
          && (closure?.returnClause.type.isVoid == true || isListener(parameter.type))
    }
    return Callable(
      name: name,
      parameters: wanted.map { parameter in
        let label = parameter.firstName.tokenKind == .wildcard ? nil : parameter.firstName.text
        let names = [label ?? purpose, parameter.secondName?.text ?? ""].filter { !$0.isEmpty }.joined(
          separator: " ")
        let shown =
          subject.kind == .swiftui && isAtTop ? shownValues(of: parameter, in: name, named: names) : []
        return Callable.Parameter(
          label: label,
          values: fixed(parameter).map { [$0] } ?? shown
            + values(of: parameter.type, named: names).filter { !shown.contains($0) },
          type: parameter.type.onOneLine, place: Array(parameters).firstIndex(of: parameter) ?? 0)
      }, declared: Array(parameters))
  }

  /// Nil if some argument cannot be guessed.
  func callable(
    _ method: FunctionDeclSyntax, on receiver: Value,
    fixed: (FunctionParameterSyntax) -> Value? = { _ in nil }
  )
    -> Callable?
  {
    var call = callable(
      method.name.text, with: method.signature.parameterClause.parameters, purpose: method.name.name,
      fixed: fixed)
    call.receiver = receiver
    call.discardsResult = method.signature.returnClause != nil
    return call.isSatisfied ? call : nil
  }
}
