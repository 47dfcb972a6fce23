import HostSystem
import Instrumentation
import SourceAdapter

/// Turns a plan into Swift: for the compiled library, for a report, or for a person to read and edit.
struct PlanRenderer {
  /// Points between the stops that a spy gives. If they all lay at one height, there would be nowhere to drag to.
  private static let stopSpacing: Int = 200

  let plan: BuildPlan
  /// Whether it is for a setup file or a test, where only `scene` is in scope.
  private(set) var isForScript: Bool
  /// Whether it is only to be read, so that bindings and spies need no more than a name.
  var isBrief = false
  /// The spies that have been named so far.
  private var spyNames: Set<String> = []

  init(_ plan: BuildPlan, isForScript: Bool = false) {
    self.plan = plan
    self.isForScript = isForScript
  }

  // MARK: Whole plans

  /// With every placement and extra, for the end of the class's file.
  mutating func glue() -> Glue.Entry {
    func lines(in file: String, _ statements: [String]) -> String {
      "#sourceLocation(file: \(file.asLiteral), line: 1)\n" + statements.map { $0 + "\n" }.joined()
    }
    let setUp = plan.setUp
    let offers = offerFunctions()
    let making =
      lines(in: Glue.optionalFile, offers.calls[.beforeMaking] ?? [])
      + lines(in: Glue.requiredFile, ["let subject = " + chosenOrigin(hasOthers: !plan.otherOrigins.isEmpty)])
    let wiring = lines(in: Glue.optionalFile, setUp.wiring.map { text(of: $0) })
    let extras = setUp.extras.enumerated().map { "if extras.contains(\($0)) { \(text(of: $1)) }" }
    let placements = setUp.placements.enumerated().map { "if placement == \($0) { \(text(of: $1)) }" }
    let options = lines(in: Glue.optionalFile, offers.calls[.beforePlacing] ?? [])
    let finishing = lines(
      in: Glue.optionalFile, setUp.finishing.map { text(of: $0) } + (offers.calls[.inPlace] ?? []))
    let closure =
      "_CompiledPlan { scene, placement, extras in\nlet view = scene.view, target = scene.target, action = scene.action\n"
      + making + wiring + lines(in: Glue.requiredFile, extras) + options
      + lines(in: Glue.requiredFile, placements) + finishing + "return subject\n}"
    // Only the one name, so that nothing else of ours is taken for something that the user's file lacks.
    let declarations =
      ["import struct TouchFuzzUIKit._CompiledPlan"]
      + (plan.sourceClass.kind == .swiftui ? ["import enum TouchFuzzSwiftUI._SwiftUIScene"] : []) + spies()
      + offers.declarations
    // Only an extension of the type that a private class is nested in can name the class.
    guard let scope = plan.sourceClass.privateScope else {
      return Glue.Entry(for: plan.sourceClass, expression: closure, declarations: declarations)
    }
    let accessor = "_touchFuzz" + ContentDigest(closure).hex
    return Glue.Entry(
      for: plan.sourceClass, expression: scope + "." + accessor,
      declarations: declarations + [
        "extension \(scope) { @MainActor fileprivate static var \(accessor): _CompiledPlan {\n\(closure)\n} }"
      ])
  }

  /// The body of a `Subject`'s closure. With `showsOthers`, the ways not taken are there as comments. It has the offers
  /// that `isWanted` picks.
  mutating func statements(
    for choice: PlanChoice, showsOthers: Bool = false, offering isWanted: (OfferLine) -> Bool = { _ in false }
  ) -> [String] {
    let setUp = plan.setUp
    // Only the spies of the lines that are kept are to be declared.
    var scratch = self
    let offers = scratch.offerLines().filter(isWanted)
    spyNames.formUnion(
      scratch.spyNames.filter { name in offers.contains { $0.statement.contains(name + "(") } })
    func lines(_ stage: OfferLine.Stage) -> [String] { offers.filter { $0.stage == stage }.map(\.statement) }
    let placement = setUp.placements[choice.placement]
    var steps = (setUp.wiring + (showsOthers ? setUp.blanks : [])).map { text(of: $0) }
    for (index, extra) in setUp.extras.enumerated() where showsOthers || choice.extras.contains(index) {
      steps.append((choice.extras.contains(index) ? "" : "// ") + text(of: extra))
    }
    if case .added = placement, steps.isEmpty, offers.isEmpty, choice.leftOut.isEmpty, !showsOthers {
      return ["scene.add(\(origin()))"]
    }
    steps += lines(.beforePlacing)
    for (index, placement) in setUp.placements.enumerated() where showsOthers || index == choice.placement {
      if case .unplaced = placement { continue }
      steps.append((index == choice.placement ? "" : "// or: ") + text(of: placement))
    }
    let leftOut = choice.leftOut.map { "scene.leaveOut(\($0.key.asLiteral))" }
    return (choice.shape == .screen ? [] : ["scene.shape = .\(choice.shape)"]) + leftOut
      + lines(.beforeMaking)
      + ["let subject = " + chosenOrigin(hasOthers: offers.contains(where: \.isInitializer))] + steps
      + setUp.finishing.map { text(of: $0) } + lines(.inPlace) + ["return subject"]
  }

  /// What was guessed beside the origin.
  mutating func guesses(in choice: PlanChoice) -> [String] {
    let placement = plan.setUp.placements[choice.placement]
    let steps = choice.extras.sorted().map { text(of: plan.setUp.extras[$0]) }
    return steps + (plan.setUp.lacksNib ? ["with plain views in its outlets, since no nib was found"] : [])
      + (placement.isUsual ? [] : [text(of: placement)])
      + (choice.shape == .screen ? [] : ["as a \(choice.shape)"])
      + (choice.leftOut.isEmpty
        ? [] : ["leaving out what cannot run here (\(choice.leftOut.count))"])
  }

  /// The classes that what has been rendered uses, directly or not, in order of name.
  mutating func spies() -> [String] {
    var declarations: [String: String] = [:]
    while let name = spyNames.first(where: { declarations[$0] == nil }) {
      declarations[name] = plan.setUp.spies[name].map { text(of: $0) } ?? ""
    }
    return declarations.sorted { $0.key < $1.key }.map(\.value)
  }

  // MARK: Parts

  mutating func origin() -> String { text(of: plan.origin) }

  private mutating func chosenOrigin(hasOthers: Bool) -> String {
    let made = hasOthers && plan.sourceClass.kind != .swiftui ? "scene.chosen(or: \(origin()))" : origin()
    return plan.sourceClass.kind == .cell && !plan.isEntryPoint ? "scene.row { \(made) }" : made
  }

  /// What `render` gives where only `scene` is in scope.
  mutating func asInScript<Result>(_ render: (inout PlanRenderer) -> Result) -> Result {
    let wasForScript = isForScript
    isForScript = true
    defer { isForScript = wasForScript }
    return render(&self)
  }

  mutating func text(of origin: BuildPlan.Origin) -> String {
    switch origin {
    case .entryPoint(let invocation): "scene.show { \(text(of: invocation)) }"
    case .view(let view): "scene.host(\(text(of: view)))"
    case .call(let invocation): text(of: invocation)
    case .given(let expression) where isForScript:
      expression.replacing(/(^|[( \[])(view|target|action)(?=[,.)\]]| \})/) { "\($0.1)scene.\($0.2)" }
    case .given(let expression): expression
    }
  }

  mutating func text(of arguments: [Invocation.Argument]) -> String {
    "(" + arguments.map { ($0.label.map { $0 + ": " } ?? "") + text(of: $0.value) }.joined(separator: ", ")
      + ")"
  }

  mutating func text(of step: Step) -> String {
    switch step {
    case .watch: return "scene.watch(subject)"
    case .call(let invocation): return text(of: invocation)
    case .setCount(let name, let count): return "scene.\(name) = \(count)"
    case .all(let steps): return steps.map { text(of: $0) }.joined(separator: "; ")
    case .assign(let property, let value, let condition):
      let assignment = "subject.\(property) = \(text(of: value))"
      guard condition != .always else { return assignment }
      return "if subject.\(property)\(condition == .ifNil ? " == nil" : ".isEmpty") { \(assignment) }"
    }
  }

  mutating func text(of placement: Placement) -> String {
    switch placement {
    case .unplaced: return ""
    case .added: return "scene.add(subject)"
    case .addedOverScrollView: return "scene.addScrollView(); scene.add(subject)"
    case .addedToScrollView: return "scene.addScrollView().addGestureRecognizer(subject)"
    case .hosted: return "scene.host(subject)"
    case .presented: return "scene.present(subject)"
    case .presentationController: return "scene.present(through: subject)"
    case .transitioningDelegate: return "scene.present(UIViewController(), transitioningDelegate: subject)"
    case .attached(let invocation): return text(of: invocation)
    case .wired(let handlers):
      let holders: [SourceClass.Kind: String] = [
        .controller: "scene.host(subject).view", .helper: "scene.host(UIView())", .cell: "subject",
      ]
      let recognizers = handlers.map {
        let action = "Selector(\($0.method.asLiteral), \(plan.sourceClass.name).\($0.method)(\($0.label):))"
        return "; holder.addGestureRecognizer(\($0.recognizerType)(target: subject, action: \(action)))"
      }
      return "let holder: UIView = " + (holders[plan.sourceClass.kind] ?? "scene.host(subject)")
        + recognizers.joined()
    }
  }

  private mutating func text(of invocation: Invocation) -> String {
    let callee = (invocation.receiver.map { text(of: $0) + "." } ?? "") + invocation.callee
    return (invocation.discardsResult ? "_ = " : "") + callee + text(of: invocation.arguments)
      + (invocation.isFailable ? "!" : "")
  }

  mutating func text(of value: Value) -> String {
    switch value {
    case .constant(let text): return text
    case .number(let number): return Value.text(of: number)
    case .member(let name): return "." + name
    case .nothing: return "nil"
    case .subject: return "subject"
    case .scene(let part): return text(of: part)
    case .call(let invocation): return text(of: invocation)
    case .list(let items): return "[" + items.map { text(of: $0) }.joined(separator: ", ") + "]"
    case .repeated(let item, let count): return "(0..<\(count)).map { _ in \(text(of: item)) }"
    case .items(let item): return "(0..<_touchFuzzItemCount()).map { _ in \(text(of: item)) }"
    case .itemCount: return "_touchFuzzItemCount()"
    case .sectionCount: return "_touchFuzzSectionCount()"
    case .changed(let usual, let type, let property, let new):
      return
        "{ () -> \(type) in var value: \(type) = \(text(of: usual)); value.\(property) = \(text(of: new)); return value }()"
    case .tuple(let parts): return text(of: parts.map { Invocation.Argument(label: nil, value: $0) })
    case .kept(let object): return "scene.keep(\(text(of: object)))"
    case .hosted(let view): return "scene.host(\(text(of: view)))"
    case .added(let recognizer): return "scene.add(\(text(of: recognizer)))"
    case .creator(let invocation): return "{ coder in \(text(of: invocation)) }"
    case .spy(let name):
      spyNames.insert(name)
      return name + "()"
    case .closure(_, .note) where isBrief: return "{ ... }"
    case .binding(let name, let first, _) where isBrief: return "$\(name) = \(text(of: first))"
    case .closure(let count, let reply):
      let head = count == 0 ? "" : (0..<count).map { "a\($0)" }.joined(separator: ", ") + " in "
      return "{ \(head)\(text(of: reply)) }"
    case .item(let type, let id):
      spyNames.insert(type)
      return "\(type)(id: \(id))"
    case .binding(let name, let first, let others):
      let pairs = others.map { text(of: $0) }.map { "\($0.asLiteral): \($0)" }.joined(separator: ", ")
      return "scene.binding(\(name.asLiteral), \(text(of: first))\(others.isEmpty ? "" : ", or: [\(pairs)]"))"
    case .blank(let type): return isForScript ? "blank() /* \(type) */" : "<#\(type)#>"
    }
  }

  private func text(of part: Value.ScenePart) -> String {
    let prefix = isForScript ? "scene." : ""
    return switch part {
    case .view, .target, .action: prefix + "\(part)"
    case .slot, .controller: "scene.\(part)"
    case .itself: "scene"
    case .slotSize: "scene.slot.size"
    case .window: prefix + "view.window!"
    case .newScrollView: "scene.addScrollView()"
    case .middle: "CGPoint(x: \(prefix)view.bounds.midX, y: \(prefix)view.bounds.midY)"
    case .bounds: prefix + "view.bounds"
    case .size: prefix + "view.bounds.size"
    }
  }

  // MARK: Spies

  private mutating func text(of spy: Spy) -> String {
    guard !spy.isItem else {
      return
        "private struct \(spy.name): \((spy.protocols + ["Identifiable", "Hashable"]).joined(separator: ", ")) { let id: Int }"
    }
    var lines = spy.members.map { text(of: $0) }
    if !spy.unanswered.isEmpty {
      let names = spy.unanswered.sorted().map(\.asLiteral).joined(separator: ", ")
      lines.append(
        "nonisolated override func responds(to selector: Selector!) -> Bool { "
          + "![\(names)].contains(selector.description) && super.responds(to: selector) }")
    }
    let inherited = ([spy.superclass] + spy.protocols.map { "@preconcurrency " + $0 }).joined(separator: ", ")
    return "@MainActor private final class \(spy.name): \(inherited) {\n" + lines.map { "  \($0)\n" }.joined()
      + "}"
  }

  private mutating func text(of member: Spy.Member) -> String {
    let (prefix, body) = (member.isStatic ? "static " : "", text(of: member.reply))
    guard let parameters = member.parameters else {
      let head = "\(prefix)var \(member.name): \(member.resultType ?? "")"
      guard case .unknown = member.reply else { return "\(head) = \(body)" }
      return "\(head) { get { \(body) } set {} }"
    }
    let list = parameters.enumerated().map { "\($1.label) a\($0): \($1.type)" }.joined(separator: ", ")
    return
      "\(prefix)func \(member.name)\(member.generics)(\(list))\(member.resultType.map { " -> " + $0 } ?? "") { \(body) }"
  }

  private mutating func text(of reply: Spy.Reply) -> String {
    switch reply {
    case .answer(let value): return text(of: value)
    case .permission: return "_touchFuzzAnswer()"
    case .stop(let index): return "CGFloat(a\(index) + 1) * \(Self.stopSpacing)"
    case .unknown(let type):
      return "_touchFuzzStop(\("the app would give a \(type), which is missing".asLiteral))"
    case .note(let name, let arguments, let completions):
      let puts = arguments.map { "$0.put(\($0.label.asLiteral), a\($0.place))" }.joined(separator: "; ")
      let calls = completions.map {
        "; _ = a\($0.place)\($0.isOptional ? "?" : "")" + text(of: .tuple($0.values))
      }
      return "_touchFuzzCall(\(name.asLiteral))" + (puts.isEmpty ? "" : " { \(puts) }") + calls.joined()
    }
  }
}
