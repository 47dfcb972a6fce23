import Instrumentation
internal import SwiftSyntax

// The code that takes the place of what is left out.

extension Gap {
  static let stopFunction: String = "_touchFuzzStop"
  static let skipFunction: String = "_touchFuzzSkip"
  static let plainFunction: String = "_touchFuzzPlain"
  static let missingType: String = "_Missing"
  /// What the name of a call into a missing module ends with, as the checks expect.
  static let missingCallSuffix: String = " (missing)"
  /// The first member of a shell.
  static let shellMember: String = "_touchFuzzShell"

  static func outlineReason(of type: String) -> String { "only the outline of \(type) was compiled" }

  /// Whether it is the shell of a type, and not of one member.
  package var isOfWholeType: Bool { reason == Self.outlineReason(of: symbol) }

  /// A statement that ends the run as spoilt.
  var stop: String { "\(Self.stopFunction)(\(literal.asLiteral))" }

  /// The same as an expression of whatever type is expected.
  var stopAsValue: String { "{ \(stop) }()" }

  /// A member that ends the run as soon as an instance of its type is made.
  func stopOfInstances(named name: String) -> String { " private let \(name): Bool = \(stopAsValue);" }
}

extension PatternBindingSyntax {
  var variable: VariableDeclSyntax? { parent?.parent?.as(VariableDeclSyntax.self) }

  /// The property as a computed one with these bodies, on one line.
  func computed(as type: String? = nil, get getter: String, set setter: String?) -> String {
    let modifiers =
      variable?.modifiers.filter {
        !["lazy", "weak", "unowned"].contains($0.name.text) && (setter != nil || $0.detail == nil)
      } ?? []
    let type = type ?? typeAnnotation?.type.onOneLine ?? Gap.missingType
    return modifiers.map { $0.trimmedDescription + " " }.joined()
      + "var \(pattern.trimmedDescription): \(type) { get { \(getter) } \(setter.map { "set { \($0) } " } ?? "")}"
  }
}

extension CodeBlockItemSyntax {
  /// Whether the adapter wrote it, to note where the subject has got to.
  var isMark: Bool {
    ["_touchFuzzMark", "_touchFuzzLoop", "_touchFuzzCaller", "_touchFuzzLeave", "_touchFuzzCallMissing"]
      .contains(leadingName)
  }

  var isStop: Bool { leadingName == Gap.stopFunction }

  /// A skip that yields a view may start a chain, which is the user's code.
  var isSkip: Bool {
    let value = item.as(VariableDeclSyntax.self).flatMap {
      $0.bindings.first?.pattern.is(WildcardPatternSyntax.self) == true
        ? $0.bindings.first?.initializer?.value : nil
    }
    return (value ?? item.as(ExprSyntax.self))?.as(FunctionCallExprSyntax.self)?.calledExpression
      .trimmedDescription == Gap.skipFunction
  }

  /// Its first word, after those that the adapter may put before a call.
  private var leadingName: String {
    let leads: [TokenKind] = [
      .keyword(.let), .keyword(.defer), .keyword(.return), .wildcard, .equal, .leftBrace,
    ]
    return tokens(viewMode: .sourceAccurate).first { !leads.contains($0.tokenKind) }?.text ?? ""
  }

  /// The statements after it in its block.
  var followers: [CodeBlockItemSyntax] {
    guard let block = parent?.as(CodeBlockItemListSyntax.self) else { return [] }
    return Array(block.drop { $0.id != id }.dropFirst())
  }
}
