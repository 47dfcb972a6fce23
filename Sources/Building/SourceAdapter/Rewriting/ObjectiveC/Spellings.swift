import HostSystem
internal import SwiftSyntax

extension ObjectiveCRewriter {
  /// The types that the model has in place of Foundation's and Dispatch's.
  private static let replacedTypes: Set<String> = [
    "Timer", "RunLoop", "DispatchQueue", "DispatchWorkItem", "DispatchGroup", "OperationQueue",
    "NotificationCenter",
    "NSObject", "UserDefaults",
  ]
  /// On Linux an object of Foundation's becomes one of these only in a checked cast.
  private static let bridgedTypes: Set<String> = [
    "String", "Data", "Date", "URL", "IndexPath", "Notification",
  ]

  func requalify(_ base: some SyntaxProtocol, member: TokenSyntax) {
    let module = base.trimmedDescription
    let isReplaced =
      (module == "Foundation" || module == "Dispatch") && Self.replacedTypes.contains(member.text)
    if isReplaced || Modules.modelled.contains(module) { edits.replace(base.span, with: "HeadlessUIKit") }
    if seesSwiftUI, Modules.swiftUI.contains(module) || module == "Combine" {
      edits.replace(base.span, with: "HeadlessSwiftUI")
    }
    if member.module != nil { dropOwnModule(base, before: member) }
  }

  /// The project's own modules are compiled as one. An alias at the top of the file keeps a nested type of the same name
  /// from being meant.
  private func dropOwnModule(_ base: some SyntaxProtocol, before member: TokenSyntax) {
    let module = base.trimmedDescription
    let declared = (index.types[member.text] ?? []).filter { $0.decl.parent?.enclosingGroup == nil }
    guard index.types[module] == nil, let type = declared.first, declared.count == 1,
      type.file.path.split(separator: "/").contains(module[...])
    else { return }
    let alias =
      "_\(module)_\(member.text)_\(ContentDigest(index.file(of: member)?.path.lastComponent ?? "").hex.prefix(8))"
    let declaration =
      (type.decl.modifiers.has(.public, .open) ? "public " : "") + "typealias \(alias) = \(member.text)"
    if !additions.contains(declaration) { additions.append(declaration) }
    edits.replace(base.span.lowerBound..<member.span.upperBound, with: alias)
  }

  /// `text as String` becomes `text as! String`. A call or a literal may take its type from the cast, so it stays.
  func bridge(_ cast: UnresolvedAsExprSyntax) {
    guard cast.questionOrExclamationMark == nil,
      let elements = cast.parent?.as(ExprListSyntax.self).map(Array.init),
      let position = elements.firstIndex(where: { $0.id == cast.id }), position > 0,
      position + 1 < elements.count,
      Self.bridgedTypes.contains(elements[position + 1].trimmedDescription)
    else { return }
    let operand = elements[position - 1]
    let callee = operand.as(FunctionCallExprSyntax.self)?.calledExpression.lastName
    let isNamed =
      operand.is(DeclReferenceExprSyntax.self) || operand.as(MemberAccessExprSyntax.self)?.base != nil
    if isNamed || callee?.hasPrefix("NS") == true { edits.insert("!", at: cast.span.upperBound) }
  }

  /// Swift 4 let a static or final member be `open`, which meant no more than `public`.
  func closeFinalMember(_ modifier: DeclModifierSyntax) {
    guard modifier.name.tokenKind == .keyword(.open),
      let modifiers = modifier.parent?.as(DeclModifierListSyntax.self), let member = modifiers.parent
    else { return }
    let isInFinalClass =
      !member.is(ClassDeclSyntax.self) && enclosingClass(of: member)?.decl.modifiers.has(.final) == true
    if modifiers.has(.static, .final) || isInFinalClass { edits.replace(modifier.name.span, with: "public") }
  }

  /// No bundle has resources here. On Linux, finding one by its class or its identifier reads folders at every call.
  func useMainBundle(for call: FunctionCallExprSyntax) -> Bool {
    guard ["Bundle", "Bundle.init"].contains(call.calledExpression.trimmedDescription),
      call.arguments.count == 1, let label = call.arguments.first?.label?.text,
      let bundle = ["for": "Bundle.main", "identifier": "Optional(Bundle.main)"][label]
    else { return false }
    edits.replace(call.span, with: bundle)
    return true
  }

  /// There is no `Info.plist` here, and an app takes its own for granted, as in `object(forInfoDictionaryKey:) as! String`.
  func supplyInfoText(for cast: UnresolvedAsExprSyntax) {
    guard cast.questionOrExclamationMark?.text == "!",
      let elements = cast.parent?.as(ExprListSyntax.self).map(Array.init),
      let position = elements.firstIndex(where: { $0.id == cast.id }), position > 0,
      position + 1 < elements.count,
      elements[position + 1].trimmedDescription == "String",
      elements[position - 1].mentions(["forInfoDictionaryKey", "infoDictionary"])
    else { return }
    edits.replace(
      elements[position - 1].span.lowerBound..<elements[position + 1].span.upperBound,
      with: Vocabulary.textPlaceholder)
  }

  /// The first Swifts' `touchesBegan(touches: Set<NSObject>, withEvent:)`.
  func modernizeTouchMethod(_ function: FunctionDeclSyntax) {
    let parameters = function.signature.parameterClause.parameters
    guard let first = parameters.first else { return }
    if function.name.text.hasPrefix("touches"), first.type.trimmedDescription == "Set<NSObject>" {
      edits.replace(first.type.span, with: "Set<UITouch>")
    }
    guard Self.tookEventInSwift2(function.name.text),
      let label = parameters.map(\.firstName).first(where: { $0.text == "withEvent" })
    else { return }
    edits.replace(label.span, with: "with")
    if first.secondName == nil { edits.insert("_ ", at: first.span.lowerBound) }
  }

  func modernizeLabel(of argument: LabeledExprSyntax) {
    guard let label = argument.label, label.text == "withEvent",
      let callee = argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calledExpression.lastName,
      Self.tookEventInSwift2(callee)
    else { return }
    edits.replace(label.span, with: "with")
  }

  private static func tookEventInSwift2(_ method: String) -> Bool {
    method.hasPrefix("touches") || method == "hitTest"
  }
}
