internal import SwiftSyntax

// What can be read from an instance without changing it. Which of these are outputs is left to the compiler.
extension SourceClass {
  private static let nonFiniteNames: Set<String> = ["infinity", "nan", "signalingNaN"]

  private var ownMembers: [Member] { index.members(of: decl).filter { !$0.isStatic } }

  /// The class's own variables that are readable from outside.
  var outputProperties: (stored: [Property], computed: [Property]) {
    let all = ownMembers.flatMap(\.properties)
    let limits = all.filter { $0.initialValue?.mentions(Self.nonFiniteNames) == true }
    let nonFinite = Self.nonFiniteNames.union(limits.map(\.name.text))
    let readable = all.filter {
      $0.isVariable && $0.member.isUsable && !$0.member.modifiers.has(.lazy, .weak, .unowned, .override)
    }
    // A getter that names infinity means to return it.
    let computed = readable.filter { property in
      property.binding.getter.map { index.isSafeToRead($0) && !$0.mentions(nonFinite) } == true
    }
    return (readable.filter(\.isStored), computed)
  }

  /// Its own methods that are asked for a value in some view's coordinates, as `translation(in:)` is.
  var outputMethods: [FunctionDeclSyntax] {
    ownMembers.filter { $0.isUsable && !$0.modifiers.has(.override) }.compactMap(\.function).filter {
      function in
      let parameters = function.signature.parameterClause.parameters
      guard parameters.count == 1, let only = parameters.first, let body = function.body else { return false }
      return only.type.wrapped?.baseName == "UIView"
        && function.signature.returnClause.map { index.kind(of: $0.type) == nil } == true
        && function.signature.effectSpecifiers == nil
        && function.genericParameterClause == nil && index.isSafeToRead(body)
    }
  }

  /// Of the members that have to be run to be read.
  var outputNames: Set<String> {
    Set(outputProperties.computed.map(\.name.name) + outputMethods.map(\.name.name))
  }

  /// The class's own stored properties, private ones too. None is wrapped or lazy, so reading runs no code.
  var storedProperties: [Property] {
    ownMembers.filter { member in
      !member.isInExtension && !member.modifiers.has(.lazy, .unowned, .override)
        && member.attributes.allSatisfy {
          ["@IBOutlet", "@IBInspectable", "@objc"].contains($0.trimmedDescription)
        }
    }
    .flatMap(\.properties).filter(\.isStored)
  }
}

extension Property {
  /// Whether it is written as an array, a dictionary or a set.
  var isCollection: Bool {
    let callee = initialValue?.as(FunctionCallExprSyntax.self)?.calledExpression
    let text = type?.trimmedDescription ?? (callee ?? initialValue)?.trimmedDescription ?? ""
    return text.wholeMatch(of: /(?s)(\[.*\]|(Set|Array|Dictionary)<.*>)[?!]?/) != nil
  }
}
