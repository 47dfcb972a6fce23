internal import SwiftSyntax

/// How the user's code uses something that is missing, which is all that a stub of it can be written from.
package struct MissingUse: Hashable {
  package struct Argument: Hashable {
    package let label: String?
    /// For one such as `.opened`, which needs a type that has that member.
    package let implicitMember: String?
    /// Nil unless it is a closure.
    package let closureParameters: Int?
  }

  /// One name of a chain such as `Router.shared.open(page)`.
  package struct Link: Hashable {
    package let name: String
    /// Nil unless it is called.
    package var arguments: [Argument]?
  }

  package let file: String
  package let line: Int
  /// The type that lacks the first link, if that is a member.
  package let owner: String?
  package let isStatic: Bool
  /// From the missing name on.
  package let links: [Link]
  /// Whether the code goes on with what the last link gives.
  package let isValueUsed: Bool

  init?(_ error: LocatedError) {
    guard let absence = error.diagnostic.absence, absence.owner != "_Missing",
      error.token.name == absence.name,
      let reference = error.token.parent?.as(DeclReferenceExprSyntax.self)
    else { return nil }
    var expression = reference.memberAccess.map(ExprSyntax.init) ?? ExprSyntax(reference)
    var links = [Link(name: absence.name)]
    while let outer = expression.parent?.as(ExprSyntax.self), outer.receiver == expression {
      if let call = outer.as(FunctionCallExprSyntax.self) {
        let trailing = call.trailingClosure.map { [Argument(label: nil, value: ExprSyntax($0))] } ?? []
        links[links.count - 1].arguments =
          call.arguments.map { Argument(label: $0.label?.text, value: $0.expression) } + trailing
      } else if let name = outer.linkName {
        links.append(Link(name: name))
      }
      expression = outer
    }
    (file, line) = error.draft.place(at: error.token.span.lowerBound)
    owner = absence.owner
    isStatic = error.diagnostic.name.contains("type_member")
    self.links = links
    isValueUsed = expression.parent?.is(CodeBlockItemSyntax.self) != true
  }
}

extension MissingUse.Argument {
  fileprivate init(label: String?, value: ExprSyntax) {
    let closure = value.as(ClosureExprSyntax.self)
    let parameters = closure?.signature?.parameterClause
    self.init(
      label: label,
      implicitMember: value.as(MemberAccessExprSyntax.self).flatMap {
        $0.base == nil ? $0.declName.baseName.text : nil
      },
      closureParameters: closure.map { _ in
        parameters?.as(ClosureShorthandParameterListSyntax.self)?.count ?? parameters?.as(
          ClosureParameterClauseSyntax.self)?.parameters.count ?? 0
      })
  }
}
