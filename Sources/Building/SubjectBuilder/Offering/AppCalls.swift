import SourceAdapter
internal import SwiftSyntax

// The methods that an app might call while the subject is in use, with plausible arguments.
extension Planner {
  private static let mostValuesOfAnArgument: Int = 4

  /// For each method, its calls.
  func appCalls(beside setUp: SetUp) -> [[Step]] {
    let (notices, inSetUp, inTouchCode) = (
      subject.namesOfNotices, subject.namesUsedInSetUp, subject.touchCode.names
    )
    let offered = methods.filter { method in
      let name = method.name.name
      guard name.first?.isLetter == true, !notices.contains(name), !Hint.notifying.matches(name),
        !Hint.settingUp.matches(name),
        !isAttaching(method) || Hint.showing.matches(name), !method.attributes.mentions(["IBAction"]),
        method.body?.statements.isEmpty == false,
        method.signature.returnClause?.type.isVoid != false
          || method.attributes.mentions(["discardableResult"])
      else { return false }
      // What runs as it is set up would be done twice.
      if inSetUp.contains(name), method.neededParameters.isEmpty, !Hint.refreshing.matches(name) {
        return false
      }
      // An app's class leaves its own steps unmarked.
      return subject.isPublic || !inTouchCode.contains(name) && !method.attributes.mentions(["objc"])
    }
    let calls = offered.map(invocations).map { $0.map(Step.call) }
    // A data source's content changes, or comes late, and the subject is told.
    let reloads =
      setUp.finishing.isEmpty
      ? [] : counts().filter { if case .setCount("itemCount", _) = $0 { true } else { false } }
    let reload = Step.call(Invocation(receiver: .scene(.itself), callee: "reloadData"))
    let ofRows =
      hasRows ? [reload] + Self.otherRowCounts.map { .all([.setCount("rowCount", $0), reload]) } : []
    return [reloads.map { .all([$0] + setUp.finishing) }, ofRows] + calls
  }

  /// Empty if some argument would be a wild guess.
  private func invocations(of method: FunctionDeclSyntax) -> [Invocation] {
    guard var call = callable(method, on: .subject) else { return [] }
    for (slot, parameter) in call.parameters.enumerated() {
      let declared = call.declared[parameter.place]
      let names = [method.name.name, declared.firstName.text, declared.secondName?.text ?? ""].joined(
        separator: " ")
      let values = arguments(of: declared, named: names, usually: parameter.values)
      guard !values.isEmpty else { return [] }
      call.parameters[slot] = Callable.Parameter(
        label: parameter.label, values: Array(values.prefix(Self.mostValuesOfAnArgument)),
        type: parameter.type,
        place: parameter.place)
    }
    return (0..<call.variantCount).map(call.invocation)
  }

  private func arguments(of parameter: FunctionParameterSyntax, named names: String, usually usual: [Value])
    -> [Value]
  {
    let type = index.unwrapped(parameter.type)
    if parameter.type.mentions(["inout"]) || parameter.ellipsis != nil { return [] }
    if type.is(FunctionTypeSyntax.self) { return usual }
    let isBound =
      Hint.lowerBound.matches(names) || Hint.upperBound.matches(names)
    switch type.baseName {
    case "Int", "UInt": return isBound ? [] : (0..<Self.itemCount).map { .number(Double($0)) }
    case let name? where Self.numberTypes.contains(name):
      return Hint.amount.matches(names) && !isBound ? [.number(0.5)] : []
    case "String": return usual
    default: return otherValues(ofType: parameter.type, named: names, than: nil)
    }
  }
}
