import SourceAdapter
internal import SwiftSyntax

// The ways in which an app might put a subject where it can be touched.
extension Planner {
  private static let mostAttachments: Int = 3
  /// What the scene has of each class that a library may extend, or ask for.
  private static let hosts: [String: Value] = [
    "UIViewController": .scene(.controller), "UIView": .scene(.view),
  ]
  private static let addingMethods: Set<String> = [
    "addSubview", "insertSubview", "addChild", "addChildViewController", "present",
  ]

  /// Likeliest first.
  func placements() -> [Placement] {
    let own = methods.filter(isAttaching).compactMap { method in
      callable(method, on: .subject) {
        isPlace($0, in: method) ? Self.hosts[index.unwrapped($0.type).dottedName] : nil
      }?.invocation()
    }
    let attachments = (own + attachmentsByHost).prefix(Self.mostAttachments).map(Placement.attached)
    switch subject.kind {
    case .recognizer:
      let names = subject.ancestry.flatMap(\.ownNames)
      let looksForScrollView = names.contains { index.model.lineage(of: $0).contains("UIScrollView") }
      return [.added] + (looksForScrollView ? [.addedOverScrollView, .addedToScrollView] : [])
    case .swiftui: return [.unplaced]
    case .cell: return [.unplaced] + looseWirings
    case .view, .control: return attachments + [.hosted] + looseWirings
    case .controller:
      return (isMadeToBePresented ? [.presented, .hosted] + attachments : attachments + [.hosted])
        + looseWirings
    case .helper:
      if subject.classNames.contains("UIPresentationController") { return [.presentationController] }
      let presents = subject.adoptedNames.contains("UIViewControllerTransitioningDelegate")
      return (presents ? [.transitioningDelegate] : []) + [.unplaced] + attachments + looseWirings
    }
  }

  func isAttaching(_ method: FunctionDeclSyntax) -> Bool {
    if method.neededParameters.contains(where: { addsSubject(to: $0, in: method) }) { return true }
    let name = method.name.name
    guard Hint.attaching.matches(name) else { return false }
    let takesPlace = method.neededParameters.contains { parameter in
      guard let kind = index.kind(of: parameter.type) else { return false }
      let names = [name, parameter.firstName.text, parameter.secondName?.text ?? ""].joined(separator: " ")
      return subject.kind == .helper || kind != .recognizer && Hint.container.matches(names)
    }
    return takesPlace
      || Hint.showing.matches(name)
        && method.signature.parameterClause.parameters.allSatisfy { index.kind(of: $0.type) == nil }
  }

  /// Whether the method puts the subject into that argument, or its own name says so, as `attachTo(view:)` does.
  private func isPlace(_ parameter: FunctionParameterSyntax, in method: FunctionDeclSyntax) -> Bool {
    addsSubject(to: parameter, in: method)
      || parameter.tokenText == method.neededParameters.first?.tokenText
        && Hint.container.matches(method.name.name)
  }

  private func addsSubject(to parameter: FunctionParameterSyntax, in method: FunctionDeclSyntax) -> Bool {
    let name = (parameter.secondName ?? parameter.firstName).name
    return Self.hosts[index.unwrapped(parameter.type).dottedName] != nil
      && method.descendants(FunctionCallExprSyntax.self).contains { call in
        let path = call.calledExpression.path
        return path.first == name && path.count > 1 && Self.addingMethods.contains(path.last ?? "")
          && call.arguments.first?.expression.trimmedDescription == "self"
      }
  }

  /// Calls of what a library adds to every view or controller, such as `addSheet(_:)`, that take the subject.
  private var attachmentsByHost: [Invocation] {
    Self.hosts.sorted { $0.key < $1.key }.flatMap { type, host in
      (index.extensions[type] ?? []).flatMap(\.decl.ownMembers).filter { !$0.isStatic }.compactMap(\.function)
        .map { (method: $0, host: host) }
    }.sorted { $0.method.name.name < $1.method.name.name }.flatMap { method, host -> [Invocation] in
      guard Hint.attaching.matches(method.name.name), !method.isHidden,
        method.signature.effectSpecifiers == nil,
        method.signature.parameterClause.parameters.contains(where: { takesSubject($0.type) }),
        let call = callable(method, on: host, fixed: { takesSubject($0.type) ? .subject : nil })
      else { return [] }
      return (0..<call.variantCount).map(call.invocation)
    }
  }

  /// Whether `type` is the subject's class, or a superclass that is the user's own.
  private func takesSubject(_ type: TypeSyntax) -> Bool {
    guard let declared = index.declaration(of: index.unwrapped(type)) else { return false }
    return subject.lineage.contains { $0.id == declared.id }
  }

  private var isMadeToBePresented: Bool {
    subject.ancestry.contains {
      !$0.ownNames.isDisjoint(with: ["dismiss", "modalPresentationStyle", "transitioningDelegate"])
    }
  }

  /// For handlers that the app is meant to connect to a recognizer of its own.
  private var looseWirings: [Placement] {
    let handlers = subject.ancestry.flatMap(\.handlers)
    guard !handlers.contains(where: { $0.role == .action || $0.role == .callback }) else { return [] }
    let methods = handlers.filter { $0.role == .looseAction && !$0.member.decl.isHidden }.compactMap(
      \.member.function)
    let loose = methods.compactMap { method -> Placement.LooseHandler? in
      guard let parameter = method.signature.parameterClause.parameters.first else { return nil }
      let declared = index.unwrapped(parameter.type).dottedName
      return Placement.LooseHandler(
        recognizerType: declared == "UIGestureRecognizer" ? "UIPanGestureRecognizer" : declared,
        method: method.name.text,
        label: parameter.firstName.text)
    }
    return loose.isEmpty ? [] : [.wired(loose)]
  }
}
