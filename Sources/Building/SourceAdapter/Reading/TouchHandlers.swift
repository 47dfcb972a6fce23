package import SwiftSyntax

/// A method that UIKit calls because of a touch, or a property that it sets. All touch code starts in one.
package struct TouchHandler {
  package enum Role {
    /// A touch method, a tracking method, or a scroll view's delegate method.
    case callback
    /// What a recognizer or a control is told to call.
    case action
    /// It takes a recognizer, and the source does not say who calls it.
    case looseAction
    /// A control's `isHighlighted`, which follows the finger in and out.
    case highlight
    /// A closure that one of SwiftUI's gestures is given.
    case gesture
    /// It only says who gets a touch, so it does not make its type a subject.
    case question
  }

  package let member: Member
  package let role: Role
  /// The member, or the closure in it.
  let code: Syntax

  static let touchMethods: Set<String> = [
    "touchesBegan", "touchesMoved", "touchesEnded", "touchesCancelled", "beginTracking", "continueTracking",
    "endTracking", "cancelTracking",
  ]
  private static let scrollMethods: Set<String> = [
    "scrollViewDidScroll", "scrollViewWillBeginDragging", "scrollViewWillEndDragging",
    "scrollViewDidEndDragging", "scrollViewWillBeginDecelerating", "scrollViewDidEndDecelerating",
    "scrollViewDidZoom", "scrollViewWillBeginZooming", "scrollViewDidEndZooming",
  ]
  private static let questions: Set<String> = [
    "gestureRecognizer", "gestureRecognizerShouldBegin", "hitTest", "touchesShouldCancel",
    "touchesShouldBegin",
    "viewForZooming", "scrollViewDidEndScrollingAnimation",
  ]
  /// What code asks a recognizer as it follows a gesture.
  private static let gestureReadings: Set<String> = [
    "state", "translation", "velocity", "location", "scale", "rotation",
  ]

  init(_ member: Member, role: Role, code: Syntax? = nil) {
    self.code = code ?? Syntax(member.decl)
    self.member = member
    self.role = role
  }

  fileprivate init?(highlightOfControl member: Member) {
    guard member.name == "isHighlighted", member.modifiers.has(.override),
      let property = member.properties.first,
      property.isStored || property.hasSetter
    else { return nil }
    self.init(member, role: .highlight)
  }

  fileprivate init?(_ member: Member, isAction: Bool, index: SourceIndex) {
    guard let function = member.function, let body = function.body, !member.isStatic,
      !body.statements.allSatisfy({ $0.firstToken(viewMode: .sourceAccurate)?.tokenKind == .keyword(.super) })
    else { return nil }
    self.member = member
    code = Syntax(member.decl)
    let name = function.name.name
    let parameters = function.signature.parameterClause.parameters
    if Self.touchMethods.contains(name) || Self.scrollMethods.contains(name)
      || name == "sendEvent" && member.modifiers.has(.override)
    {
      role = .callback
    } else if Self.questions.contains(name) || name == "point" && member.modifiers.has(.override) {
      role = .question
    } else if isAction {
      role = .action
    } else if parameters.count == 1, let type = parameters.first?.type, index.isRecognizer(type),
      function.signature.returnClause == nil,
      member.attributes.mentions(["objc", "IBAction"]) || body.mentions(Self.gestureReadings)
    {
      role = .looseAction
    } else {
      return nil
    }
  }
}

extension SourceIndex {
  /// By the identity of the type's declaration, or of an extension of a type that is not the user's.
  func findHandlers() -> [SyntaxIdentifier: [TouchHandler]] {
    let actions = files.filter { $0.contains("#selector") }.flatMap {
      $0.tree.descendants(FunctionCallExprSyntax.self).compactMap(touchAction)
    }
    let receivers = Dictionary(grouping: actions, by: \.method).mapValues { Set($0.map(\.receiver)) }
    var handlers: [SyntaxIdentifier: [TouchHandler]] = [:]
    for (group, members) in groups {
      var family: Set<String?> = [nil, group.baseName]
      if let own = group.as(ClassDeclSyntax.self).flatMap(sourceClass),
        members.contains(where: { receivers[$0.function?.name.name ?? ""] != nil })
      {
        family.formUnion((own.ancestry + own.subclasses).map(\.shortName))
      }
      let own = group.as(ClassDeclSyntax.self).flatMap(sourceClass)
      let isControl = own?.kind == .control
      let found = members.compactMap { member in
        if isControl, let highlight = TouchHandler(highlightOfControl: member) { return highlight }
        let isAction = receivers[member.function?.name.name ?? ""]?.isDisjoint(with: family) == false
        return TouchHandler(member, isAction: isAction || own?.isTouchedInNib(member) == true, index: self)
      }
      if !found.isEmpty { handlers[group.id] = found }
    }
    for view in views { handlers[view.decl.id] = gestureHandlers(of: view) }
    return handlers
  }

  func isRecognizer(_ type: TypeSyntax) -> Bool { kind(of: type) == .recognizer }

  /// Nil unless `type` is a class of UIKit's or of the user's, be it optional or not.
  package func kind(of type: TypeSyntax) -> SourceClass.Kind? {
    let type = unwrapped(type)
    guard let declared = declaration(of: type) else { return type.baseName.flatMap(model.kind) }
    return declared.as(ClassDeclSyntax.self).flatMap(sourceClass)?.kind
  }

  /// The method that `call` makes the action of a recognizer or of a control's touch events. The receiver is the
  /// name of its type, where the source tells.
  private func touchAction(of call: FunctionCallExprSyntax) -> (method: String, receiver: String?)? {
    let selector = call.arguments.first { $0.label?.text == "action" }?.expression
      .as(MacroExpansionExprSyntax.self)?.arguments.first?.expression
    guard let selector, let method = selector.lastName else { return nil }
    let enclosing = call.enclosingGroup?.baseName
    if let events = call.arguments.first(where: { $0.label?.text == "for" })?.expression.names {
      // Any screen has a button that is only ever tapped.
      let isInControl = classes.contains { $0.shortName == enclosing && $0.kind == .control }
      let touchEvents = events.filter(Hint.touchEvent.matches)
      guard !touchEvents.subtracting(isInControl ? [] : ["touchUpInside"]).isEmpty else { return nil }
    } else {
      let callee = call.calledExpression.lastName ?? ""
      let isRecognizer =
        ["addTarget", "init"].contains(callee) || Hint.recognizer.matches(callee)
        || recognizers.contains { $0.shortName == callee }
      guard isRecognizer else { return nil }
    }
    let base = selector.as(MemberAccessExprSyntax.self)?.base?.lastName
    guard let base, base != "self", base != "Self" else { return (method, enclosing) }
    return (method, types[base] == nil ? nil : base)
  }
}
