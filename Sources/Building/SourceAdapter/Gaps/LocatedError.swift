import Instrumentation
internal import SwiftSyntax

/// A diagnostic, with the place in the adapted source that it is about.
struct LocatedError {
  let diagnostic: Diagnostic
  var draft: Draft
  var token: TokenSyntax
  /// What is missing, or else what the compiler objects to.
  var symbol: String
  var reason: String

  /// Characters of a compiler's message that a report shows.
  private static let longestReason: Int = 160

  /// `lost` gives, for each stand-in and each declaration that was left out, the gap that it stands for.
  init(_ diagnostic: Diagnostic, at token: TokenSyntax, in draft: Draft, lost: [String: Gap]) {
    self.diagnostic = diagnostic
    self.draft = draft
    self.token = token

    let absence = diagnostic.absence
    let nearby = absence == nil || absence?.owner == Gap.missingType ? token.nearbyNames : []
    if let origin = (diagnostic.quotedWords + nearby).lazy.compactMap({ lost[$0] }).first,
      absence?.owner.map({ lost[$0] != nil || $0 == Gap.missingType }) != false
    {
      symbol = origin.symbol
      reason = origin.reason
    } else if let absence {
      symbol = absence.symbol
      reason = symbol + (KnownNames.isApples(symbol) ? " is not modelled" : " is missing")
    } else {
      symbol = token.enclosing(FunctionCallExprSyntax.self)?.calledExpression.path.last ?? token.name
      reason = String(diagnostic.message.prefix(Self.longestReason).map { $0 == "\t" ? " " : $0 })
    }
  }

  var gap: Gap {
    let (file, line) = draft.place(at: token.span.lowerBound)
    return Gap(file: file, line: line, symbol: symbol, reason: reason)
  }

  /// The statement or declaration that it lies in. One that is a stop already cannot be at fault.
  var item: Syntax? {
    token.scopes.first {
      $0.is(MemberBlockItemSyntax.self) || $0.as(CodeBlockItemSyntax.self)?.isStop == false
    }
  }

  /// Nil if it lies in a declaration, outside any body.
  var statement: CodeBlockItemSyntax? {
    item?.parent?.parent?.is(SourceFileSyntax.self) == true ? nil : item?.as(CodeBlockItemSyntax.self)
  }

  var declaration: DeclSyntax? {
    item?.as(MemberBlockItemSyntax.self)?.decl ?? item?.as(CodeBlockItemSyntax.self)?.item.as(DeclSyntax.self)
  }

  /// The nodes from the token out to `item`.
  var scopes: [Syntax] {
    let item = item
    return Array(token.scopes.prefix { $0.id != item?.id })
  }

  /// Such an error is never repaired, since a subject would vanish with it.
  var isInListOfSubjects: Bool {
    token.enclosing(ClosureExprSyntax.self) == nil
      && token.enclosing(FunctionDeclSyntax.self)?.name.text.hasPrefix(Glue.listFunction) == true
  }

  /// Whether it is in an earlier repair, which must not be tried again.
  var liesInSkip: Bool {
    scopes.contains {
      $0.as(FunctionCallExprSyntax.self)?.calledExpression.trimmedDescription == Gap.skipFunction
    }
  }

  /// The same error, as it shows in other code that needs what it took away.
  func moved(to token: TokenSyntax, in draft: Draft) -> LocatedError {
    var moved = self
    moved.draft = draft
    moved.token = token
    return moved
  }
}

extension TokenSyntax {
  /// Those of the expression or the type that it lies in.
  fileprivate var nearbyNames: [String] {
    let inside = scopes.prefix { !$0.is(CodeBlockItemSyntax.self) && !$0.is(MemberBlockItemSyntax.self) }
    let outermost = inside.last {
      ($0.is(ExprSyntax.self) || $0.is(TypeSyntax.self)) && $0.kind != .ifExpr && $0.kind != .switchExpr
    }
    return outermost?.tokens(viewMode: .sourceAccurate).map(\.name) ?? []
  }
}
