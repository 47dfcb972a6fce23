import SourceAdapter
internal import SwiftSyntax

/// Proposes the plans for one class, going by what it declares. The files beside this one each add a topic.
final class Planner {
  /// More ways than this to build one recognizer would only repeat each other.
  private static let mostVariants: Int = 8
  /// Of a class that is not a recognizer. Each costs a trial build.
  private static let mostMakers: Int = 4

  let subject: SourceClass
  /// The classes that were made up for protocols, by name.
  var spies: [String: Spy] = [:]
  /// Whether the value that is looked for is a spy's answer, where the scene is not in scope.
  private(set) var isInSpy = false
  /// The types whose values are being looked for, outermost first.
  var pending: [SyntaxIdentifier] = []

  /// Whether one of its values is a table or a collection of the scene's.
  var takesList = false
  /// Whether the subject is one of an app's screens.
  let isOfApp: Bool
  let usedNumbers: UsedNumbers
  private(set) lazy var numbersInUse: [String: [Double]] = usedNumbers.numbers(for: subject.shortName)
  private(set) lazy var touchNames: Set<String> = index.touchCode.names

  init(for subject: SourceClass, usedNumbers: UsedNumbers = UsedNumbers(around: []), isInApp: Bool = false) {
    isOfApp = isInApp && !subject.isPublic
    self.subject = subject
    self.usedNumbers = usedNumbers
  }

  var index: SourceIndex { subject.index }

  /// Whether the value that is looked for is for the subject itself, and not for one of its arguments.
  var isAtTop: Bool { pending.isEmpty }

  /// For a recognizer, each is a subject. For any other class they are rivals, likeliest first.
  func plans() throws(Obstacle) -> [BuildPlan] {
    if let error = subject.syntaxError { throw .syntax(error) }
    guard subject.kind != .swiftui else { return try viewPlans() }
    if let name = subject.unknownSuperclass { throw .unknownSuperclass(name) }
    guard !subject.isAbstract else { throw .abstract }
    let usable = subjectMakers().filter(\.isSatisfied)
    let entries = entryPlans()
    guard let simplest = usable.first else {
      if !entries.isEmpty { return entries }
      var renderer = PlanRenderer(draft())
      throw .unknownArguments(template: renderer.origin())
    }
    let setUp = setUp()
    func plan(_ maker: Callable, variant: Int) -> BuildPlan {
      var plan = BuildPlan(sourceClass: subject, origin: .call(maker.invocation(variant)), setUp: setUp)
      // Each way to make a recognizer is a subject already.
      guard subject.kind != .recognizer else { return plan }
      plan.otherOrigins = otherInvocations(of: maker, than: maker.invocation(variant)).map {
        (.call($0.invocation), $0.argument)
      }
      plan.setUp.spies = spies
      plan.setUp.offers.counts = counts()
      return plan
    }

    guard subject.kind == .recognizer else {
      // The initializer that takes the most content may be the only one that gives a touch something to move.
      let chosen = usable.prefix(Self.mostMakers - 1) + usable.dropFirst(Self.mostMakers - 1).suffix(1)
      return chosen.map { plan($0, variant: 0) }
        + (1..<min(simplest.variantCount, Self.mostMakers)).map { plan(simplest, variant: $0) } + entries
    }
    // Each value of each argument is used once, which is far fewer than every combination.
    return (0..<min(simplest.variantCount, Self.mostVariants)).map { variant in
      var plan = plan(simplest, variant: variant)
      plan.distinguishingArguments = simplest.parameters.filter { $0.values.count > 1 }.map {
        $0.argument(variant)
      }
      return plan
    }
  }

  /// The likeliest plan, with a blank for whatever cannot be guessed.
  func draft() -> BuildPlan {
    guard subject.kind != .swiftui else { return viewDraft() }
    let unknown = Invocation(
      callee: subject.name, arguments: [.init(label: nil, value: .blank(type: "arguments"))])
    let origin = subjectMakers().first?.invocation() ?? unknown
    return BuildPlan(sourceClass: subject, origin: .call(origin), setUp: setUp())
  }

  func plan(given expression: String) -> BuildPlan {
    subject.kind == .swiftui
      ? plan(showing: ViewOrigin(view: .constant(expression)))
      : BuildPlan(sourceClass: subject, origin: .given(expression), setUp: setUp())
  }

  /// What `find` gives where there is no scene.
  func inSpy<Result>(_ find: () -> Result) -> Result {
    let wasInSpy = isInSpy
    isInSpy = true
    defer { isInSpy = wasInSpy }
    return find()
  }
}
