import SourceAdapter
internal import SwiftParser
internal import SwiftSyntax

// The ways to make one of SwiftUI's views or modifiers: a preview, a method of `View`, or an initializer.
extension Planner {
  /// Each is compiled, and costs a trial build.
  private static let mostViewMakers: Int = 2
  private static let mostViewPlans: Int = 5
  private static let mostViewOptions: Int = 24
  /// Views from the subject to one that needs an object in its environment.
  private static let deepestReader: Int = 3

  /// A preview, if it has one, comes first.
  func viewPlans() throws(Obstacle) -> [BuildPlan] {
    let makers = viewMakers().filter(\.isSatisfied).prefix(Self.mostViewMakers)
    // An app's preview brings its mocks, and with them much of the app.
    let previews = isOfApp && !makers.isEmpty ? [] : subject.previews
    let preview = previews.first { !$0.decl.isHidden || $0.file === subject.file }.map { preview in
      let isProvider = preview.adoptedNames.contains("PreviewProvider")
      return ViewOrigin(
        view: isProvider ? .constant(preview.name + ".previews") : .call(Invocation(callee: preview.name)),
        isPreview: true)
    }
    let calls = makers.map { maker in (0..<maker.variantCount).map { (maker: maker, variant: $0) } }
      .interleaved
    var plans = calls.prefix(Self.mostViewPlans).map { maker, variant in
      var plan = plan(showing: origin(calling: maker.invocation(variant)))
      plan.otherOrigins = Array(otherOrigins(of: maker, variant: variant).prefix(Self.mostViewOptions))
      // What only the preview sets is still tested.
      plan.otherOrigins += preview.map { [(.view($0), "preview")] } ?? []
      return plan
    }
    plans +=
      calls.first.flatMap { onSizedContent(origin(calling: $0.maker.invocation($0.variant))) }.map {
        [plan(showing: $0)]
      } ?? []
    plans = (preview.map { [plan(showing: $0)] } ?? []) + plans
    guard !plans.isEmpty else {
      var renderer = PlanRenderer(viewDraft())
      throw .unknownArguments(template: renderer.viewText())
    }
    for index in plans.indices { plans[index].setUp.spies = spies }
    return plans
  }

  func viewDraft() -> BuildPlan {
    let unknown = Invocation(
      callee: subject.name, arguments: [.init(label: nil, value: .blank(type: "arguments"))])
    return plan(showing: origin(calling: viewMakers().first?.invocation() ?? unknown))
  }

  func plan(showing origin: ViewOrigin) -> BuildPlan {
    var setUp = SetUp(placements: [.unplaced], typeName: "AnyObject", spies: spies)
    (setUp.offers.surroundings, setUp.offers.rareSurroundings) = sortedByUse(surroundings)
    return BuildPlan(sourceClass: subject, origin: .view(origin), setUp: setUp)
  }

  /// Those that an app would use come first, and among them those that take the most callbacks and content.
  private func viewMakers() -> [Callable] {
    let methods = subject.viewMethods.filter { $0.isUsable || index.file(of: $0.decl) === subject.file }
    let isModifier =
      subject.decl.extendsView || index.adopts(["ViewModifier", "AnimatableModifier"], subject.decl)
    func calls(_ members: [Member]) -> [Callable] {
      members.compactMap(\.function).map { method in
        var call = callable(method.name.text, with: method.signature.parameterClause.parameters)
        call.receiver = Self.content
        return call
      }.sorted { $0.missingCount < $1.missingCount }
    }
    let applied = calls(methods.filter(\.isPublic)) + calls(methods.filter { !$0.isPublic })
    guard !subject.decl.extendsView else { return applied }
    let made = viewInitializers()
    return isModifier || !subject.decl.modifiers.has(.public) ? applied + made : made + applied
  }

  private func viewInitializers() -> [Callable] {
    let own = subject.members.filter { $0.decl.is(InitializerDeclSyntax.self) }
    let usable = own.filter { $0.isUsable || $0.isInConstrainedExtension && !$0.isPrivate }
    let offered = usable.contains(where: \.isPublic) ? usable.filter(\.isPublic) : usable
    var lists = offered.compactMap {
      $0.decl.as(InitializerDeclSyntax.self)?.signature.parameterClause.parameters
    }
    if own.allSatisfy(\.isInExtension), !offered.contains(where: \.isPublic) {
      lists += memberwiseParameters()
    }
    return lists.map { callable(subject.name, with: $0) }.sorted { $0.missingCount < $1.missingCount }
  }

  /// Those of the initializer that Swift writes for a structure, with what its property wrappers make of them.
  private func memberwiseParameters() -> [FunctionParameterListSyntax] {
    let stored = subject.decl.ownMembers.filter { !$0.isStatic }.flatMap(\.properties).filter(\.isStored)
    let parameters = stored.compactMap { property -> String? in
      let wrappers = property.member.attributes
      guard
        !wrappers.mentions([
          "Environment", "EnvironmentObject", "GestureState", "FocusState", "Namespace", "AppStorage",
        ]),
        property.isVariable || property.initialValue == nil,
        var type = property.type?.onOneLine ?? property.initialValue?.evidentType
      else { return nil }
      let fallback =
        property.initialValue?.onOneLine
        ?? (property.isVariable && property.type?.wrapped != nil ? "nil" : nil)
      if wrappers.mentions(["Binding"]) { return "\(property.name.text): Binding<\(type)>" }
      if fallback != nil, property.member.isPrivate || wrappers.mentions(["State", "StateObject"]) {
        return nil
      }
      if wrappers.mentions(["ViewBuilder"]), property.type?.is(FunctionTypeSyntax.self) == false {
        type = "() -> " + type
      }
      return "\(property.name.text): \(type)" + (fallback.map { " = " + $0 } ?? "")
    }
    let declared = Parser.parse(source: "init(\(parameters.joined(separator: ", ")))")
    return declared.descendants(InitializerDeclSyntax.self).prefix(1).map(
      \.signature.parameterClause.parameters)
  }

  private func origin(calling invocation: Invocation) -> ViewOrigin {
    let isBareModifier =
      invocation.receiver == nil && index.adopts(["ViewModifier", "AnimatableModifier"], subject.decl)
    return ViewOrigin(
      view: .call(invocation), content: isBareModifier ? Self.content : nil,
      modifiers: listeners + environmentObjects)
  }

  /// A modifier may take its size from its content, and plain content has none. Nil for a view.
  private func onSizedContent(_ usual: ViewOrigin) -> ViewOrigin? {
    guard case .call(var call) = usual.view else { return nil }
    if usual.content != nil {
      return ViewOrigin(view: usual.view, content: Self.sizedContent, modifiers: usual.modifiers)
    }
    guard call.receiver == Self.content else { return nil }
    call.receiver = Self.sizedContent
    return ViewOrigin(view: .call(call), modifiers: usual.modifiers)
  }

  /// Each has one argument changed, or one modifier more.
  private func otherOrigins(of maker: Callable, variant: Int) -> [(
    origin: BuildPlan.Origin, argument: String
  )] {
    let usual = origin(calling: maker.invocation(variant))
    let changed = otherInvocations(of: maker.fixed(at: variant), than: maker.invocation(variant)).map {
      (origin: BuildPlan.Origin.view(origin(calling: $0.invocation)), argument: $0.argument)
    }
    let configured = configurations.map { invocation in
      var origin = usual
      origin.modifiers.insert(
        invocation, at: invocation.isOwnMethod(of: subject) ? 0 : origin.modifiers.count)
      return (origin: BuildPlan.Origin.view(origin), argument: invocation.callee)
    }
    return [changed, configured].interleaved
  }

  /// The subject's own methods that give a copy of it, and the methods of `View` that set what it reads in its environment.
  private var configuringMethods: [FunctionDeclSyntax] {
    let own = subject.members.filter { $0.isUsable && !$0.isStatic && ($0.isPublic || !subject.isPublic) }
      .compactMap(\.function).filter {
        ["Self", subject.shortName].contains($0.signature.returnClause?.type.baseName)
      }
    let keys = subject.members.filter { $0.attributes.mentions(["Environment"]) }.flatMap {
      $0.attributes.descendants(KeyPathPropertyComponentSyntax.self).prefix(1).map(\.declName.baseName.name)
    }
    let setters = index.viewMethods.filter {
      $0.isUsable && $0.decl.mentions(["environment"]) && $0.decl.mentions(Set(keys))
    }
    return own + setters.compactMap(\.function)
  }

  /// The calls of those that only take a callback. Every plan makes them, so that the calls are heard.
  private var listeners: [Invocation] {
    configuringMethods.filter(isListening).compactMap { modifierCall($0)?.invocation() }.filter {
      $0.isOwnMethod(of: subject)
    }
  }

  private var configurations: [Invocation] {
    configuringMethods.filter { !isListening($0) && !Hint.look.matches($0.name.name) }.compactMap(
      modifierCall
    ).map { call in
      ([call.invocation()] + otherInvocations(of: call, than: call.invocation()).map(\.invocation)).prefix(2)
    }.interleaved
  }

  private func isListening(_ method: FunctionDeclSyntax) -> Bool {
    let parameters = method.signature.parameterClause.parameters
    return parameters.count == 1
      && parameters.allSatisfy {
        index.unwrapped($0.type).as(FunctionTypeSyntax.self)?.returnClause.type.isVoid == true
      }
  }

  private func modifierCall(_ method: FunctionDeclSyntax) -> Callable? {
    let call = callable(
      method.name.text, with: method.signature.parameterClause.parameters, purpose: method.name.name)
    return call.isSatisfied ? call : nil
  }

  /// The calls that give the subject, and the views in it, the objects that they expect.
  private var environmentObjects: [Invocation] {
    var views = [subject]
    for _ in 0..<Self.deepestReader {
      views += index.views.filter { view in !views.contains(view) && views.contains { $0.makes(view) } }
    }
    var seen: Set<String> = []
    return views.flatMap(\.members).compactMap { member -> Invocation? in
      let isOld = member.attributes.mentions(["EnvironmentObject"])
      let named = member.attributes.descendants(MemberAccessExprSyntax.self).first {
        $0.declName.baseName.text == "self"
      }?.base?.lastName
      guard isOld || member.attributes.mentions(["Environment"]),
        let name = isOld ? member.properties.first?.type?.baseName : named, seen.insert(name).inserted,
        let object = index.types[name]?.first.flatMap({ instance(of: $0.decl) })
      else { return nil }
      return Invocation(
        callee: isOld ? "environmentObject" : "environment", arguments: [.init(label: nil, value: object)])
    }
  }
}

extension Invocation {
  /// Such a method has to come before any modifier that hides the subject's type.
  fileprivate func isOwnMethod(of subject: SourceClass) -> Bool {
    subject.members.contains { $0.name == callee }
  }
}
