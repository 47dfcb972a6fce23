import SourceAdapter

/// One way to make and show a subject. It is only data: `PlanRenderer` alone turns it into Swift.
///
/// Trial builds decide which of its placements and extras are used, so they are all compiled.
package struct BuildPlan {
  /// Where the instance comes from.
  enum Origin {
    /// An initializer or a factory.
    case call(Invocation)
    /// A static method that makes the subject and shows it, and keeps it to itself.
    case entryPoint(Invocation)
    /// One of SwiftUI's, which the scene hosts.
    case view(ViewOrigin)
    /// The user's own expression, in which `scene`, `view`, `target` and `action` are in scope.
    case given(String)
  }

  package let sourceClass: SourceClass
  let origin: Origin
  var setUp: SetUp
  /// The same origin with one argument changed, which a search may take.
  var otherOrigins: [(origin: Origin, argument: String)] = []
  /// If each of several plans is a subject, the arguments that set this one apart.
  var distinguishingArguments: [Invocation.Argument] = []
  /// The class's file, if another class has its name.
  package var distinguishingFile: String?

  var isEntryPoint: Bool { if case .entryPoint = origin { true } else { false } }

  var isPreview: Bool { if case .view(let view) = origin { view.isPreview } else { false } }

  /// Whether it has arguments that were guessed or given, which a reader of the result should see.
  var isNoteworthy: Bool {
    guard case .call(let invocation) = origin else { return true }
    return invocation.arguments.contains(where: \.value.isGuess)
  }
}

/// What is done to a subject once it has been made: the same whichever initializer made it.
struct SetUp {
  /// Gives it its spies.
  var wiring: [Step] = []
  /// Gives it content or turns something on. None may be needed.
  var extras: [Step] = []
  /// Likeliest first. One is used.
  var placements: [Placement] = []
  /// Runs once it is in place.
  var finishing: [Step] = []
  /// What it needs and could not be guessed.
  var blanks: [Step] = []
  var offers: Offers = Offers()
  /// The subject's type, with any generic arguments.
  var typeName: String = ""
  /// Whether it has outlets, and no xib or storyboard was found for it.
  var lacksNib = false
  /// The classes that its values name.
  var spies: [String: Spy] = [:]
}

/// What a search may vary. None of it is done in the default situation.
struct Offers {
  struct Option {
    let step: Step
    /// Whether the app may also change it once the subject is in use.
    var isLive = false
  }

  /// Set before the subject is made.
  var counts: [Step] = []
  /// Set before it is placed.
  var options: [Option] = []
  /// Content that goes in once it is in place.
  var fillings: [Step] = []
  var calls: [Step] = []
  /// As a scene names them. The rare ones are those that nothing in the source shows a use of.
  var surroundings: [String] = []
  var rareSurroundings: [String] = []
}

enum Step {
  /// What the subject has set itself is a default that works, so most assignments ask first.
  enum Condition { case always, ifNil, ifEmpty }

  case assign(property: String, Value, Condition)
  case call(Invocation)
  /// Sets a property of the scene.
  case setCount(String, Int)
  /// Several that only make sense together.
  indirect case all([Step])
  /// Has the scene read the subject's properties.
  case watch
}

/// How a subject gets to where it can be touched.
enum Placement {
  /// A handler that the app is meant to connect to a recognizer of its own.
  struct LooseHandler {
    let recognizerType: String
    let method: String
    let label: String
  }

  /// It works on what it was handed.
  case unplaced
  case added, addedOverScrollView, addedToScrollView
  case hosted, presented
  case presentationController, transitioningDelegate
  /// By one of the library's own methods.
  case attached(Invocation)
  /// Hosted, with a recognizer for each of its handlers.
  case wired([LooseHandler])

  /// Whether a reader could have known it.
  var isUsual: Bool {
    switch self {
    case .unplaced, .added, .hosted: true
    default: false
    }
  }
}

/// Which of a plan's ways are taken.
package struct PlanChoice: Hashable, Codable {
  /// As a scene has them.
  package enum Shape: String, CaseIterable, Codable { case screen, square, strip }

  /// Indices into the plan's.
  package var placement = 0
  package var extras: [Int] = []
  package var shape = Shape.screen
  package var leftOut: [LeftOut] = []
}

/// Why a class has no plan.
enum Obstacle: Error, Equatable {
  /// With an expression for `--init` that has a placeholder for each value that is needed.
  case unknownArguments(template: String)
  case unknownSuperclass(String)
  case abstract
  /// As `file:line: cause`.
  case syntax(String)

  func reason(for sourceClass: SourceClass) -> String {
    switch self {
    case .unknownArguments(let template):
      "its initializer needs arguments; fill in --init \(template.shellQuoted)"
    case .unknownSuperclass(let name):
      "its superclass \(name) is neither in the source nor modelled; declare a stub and give that with --setup"
    case .abstract: "it is only there to be subclassed, and no subclass could be tested"
    case .syntax(let error): "it is written in syntax that the compiler does not take: \(error)"
    }
  }
}
