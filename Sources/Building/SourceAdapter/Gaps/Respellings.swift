internal import SwiftSyntax

/// What compiles for iOS and only needs to be said another way here. Nothing is lost, so none of this is a gap.
extension Repairer {
  func respell(_ error: LocatedError) -> Bool {
    constructByName(error) || constructDynamically(error) || lookUpOnAnyObject(error)
      || compareAsObject(error)
  }

  /// Swift 4 compared an optional `View & Protocol` with a view, as the objects that they are.
  private func compareAsObject(_ error: LocatedError) -> Bool {
    guard error.diagnostic.kind == .optionalNotUnwrapped,
      error.diagnostic.quoted.first?.contains(" & ") == true,
      let operand = error.scopes.first(where: { $0.parent?.parent?.is(SequenceExprSyntax.self) == true }),
      let comparison = operand.parent?.as(ExprListSyntax.self).map(Array.init), comparison.count == 3,
      ["==", "!="].contains(comparison[1].trimmedDescription), !operand.is(TupleExprSyntax.self)
    else { return false }
    error.draft.replace(operand.span, with: "(\(operand.onOneLine) as NSObject?)")
    return true
  }

  /// Every initializer from Objective-C can be called on `Self`, and only a required one of ours.
  private func constructByName(_ error: LocatedError) -> Bool {
    guard error.diagnostic.kind == .constructedDynamically,
      let call = error.scopes.lazy.compactMap({ $0.as(FunctionCallExprSyntax.self) }).first,
      ["Self", "Self.init", "self.init"].contains(call.calledExpression.trimmedDescription),
      let type = error.token.enclosingGroup?.baseName, KnownNames.isApples(type)
    else { return false }
    error.draft.replace(call.calledExpression.span, with: "(" + type)
    error.draft.insert(" as! Self)", at: call.span.upperBound)
    return true
  }

  /// The same holds for `T()` and `type.init()`, where the class is only known as the code runs.
  private func constructDynamically(_ error: LocatedError) -> Bool {
    guard error.diagnostic.kind == .constructedDynamically,
      let call = error.scopes.lazy.compactMap({ $0.as(FunctionCallExprSyntax.self) }).first,
      call.arguments.allSatisfy({ $0.label?.text == "frame" })
    else { return false }
    let callee = call.calledExpression
    let type = callee.as(MemberAccessExprSyntax.self)?.base?.onOneLine ?? callee.onOneLine
    let arguments = [type + ".self"] + call.arguments.map(\.onOneLine)
    error.draft.replace(call.span, with: "_touchFuzzNew(\(arguments.joined(separator: ", ")))")
    return true
  }

  /// On iOS an `AnyObject` has every `@objc` member, as an optional. Here each class that has it is tried in turn.
  private func lookUpOnAnyObject(_ error: LocatedError) -> Bool {
    guard let absence = error.diagnostic.absence, absence.owner == "AnyObject",
      let access = error.token.parent?.parent?.as(MemberAccessExprSyntax.self), let base = access.base
    else { return false }
    let marked = access.parent.flatMap {
      $0.is(OptionalChainingExprSyntax.self) || $0.is(ForceUnwrapExprSyntax.self) ? $0 : nil
    }
    let callee = marked ?? Syntax(access)
    let call = callee.parent?.as(FunctionCallExprSyntax.self).flatMap {
      $0.calledExpression.id == callee.id ? $0 : nil
    }
    let labels = call?.arguments.map { $0.label?.name ?? "_" }
    let own = index.classes.filter { owner in
      index.members(of: owner.decl).contains {
        $0.name == absence.name && !$0.isStatic && !$0.modifiers.has(.override)
          && $0.function?.labels == labels
      }
    }
    let classes = own.isEmpty ? index.model.classes(introducing: absence.name) : own.map(\.name)
    guard !classes.isEmpty, call?.trailingClosure == nil else { return false }

    let member =
      access.declName.baseName.text
      + (labels?.isEmpty == false ? "(\((labels ?? []).map { $0 + ":" }.joined()))" : "")
    let choices = classes.map { "(object as? \($0))?.\(member)" }.joined(separator: " ?? ")
    let object = base.as(OptionalChainingExprSyntax.self)?.expression ?? base
    let needsUnwrapping = marked == nil && call != nil
    let unwrapping = object == base ? "!" : "?"
    let sign = needsUnwrapping ? unwrapping : ""
    error.draft.replace(access.span, with: "({ (object: Any?) in \(choices) }(\(object.onOneLine)))\(sign)")
    for argument in call?.arguments ?? [] where argument.label != nil {
      error.draft.replace(argument.span.lowerBound..<argument.expression.span.lowerBound, with: "")
    }
    return true
  }
}
