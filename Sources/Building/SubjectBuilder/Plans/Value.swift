/// What a plan passes or assigns.
indirect enum Value: Hashable, Sendable {
  /// What the scene has to offer.
  enum ScenePart {
    case view, target, action, slot, slotSize, window, controller, newScrollView, middle, bounds, size, itself
  }

  /// A literal, or another expression that owes nothing to the scene.
  case constant(String)
  case number(Double)
  /// A case of an enumeration or a member of an option set, without its type.
  case member(String)
  case nothing
  case subject
  case scene(ScenePart)
  case call(Invocation)
  case list([Value])
  /// So many of one value.
  case repeated(Value, count: Int)
  /// As many as the situation has items, and their number or that of the sections.
  case items(Value)
  case itemCount, sectionCount
  /// A value of a type, with one property changed.
  case changed(Value, type: String, property: String, to: Value)
  case tuple([Value])
  /// The scene keeps it alive, puts it on the screen, or adds it as a recognizer.
  case kept(Value)
  case hosted(Value)
  case added(Value)
  /// A closure that makes an object from a nib's `coder`.
  case creator(Invocation)
  /// A new instance of the class with this name.
  case spy(String)
  case closure(parameters: Int, Spy.Reply)
  /// State of the app's, which it may set to one of the `others` at any time.
  case binding(name: String, Value, others: [Value])
  /// An instance of a made-up type with this name, which only has an identity.
  case item(type: String, id: Int)
  /// There is no telling.
  case blank(type: String)

  /// A whole number has no point, so that it suits any type.
  static func text(of number: Double) -> String { Int(exactly: number).map(String.init) ?? "\(number)" }

  static func image(width: Int, height: Int) -> Value {
    .constant("UIGraphicsImageRenderer(size: CGSize(width: \(width), height: \(height))).image { _ in }")
  }

  /// Whether a reader could not have known it.
  var isGuess: Bool { ![.scene(.target), .scene(.action), .scene(.slot), .nothing].contains(self) }

  /// Whether it lasts for the run though the subject holds it weakly.
  var isOwnedByScene: Bool {
    switch self {
    case .scene, .kept, .hosted, .added, .nothing: true
    default: false
    }
  }
}

/// A call of an initializer, a factory or a method.
struct Invocation: Hashable, Sendable {
  struct Argument: Hashable {
    let label: String?
    let value: Value
  }

  var receiver: Value?
  let callee: String
  var arguments: [Argument] = []
  var isFailable = false
  /// Whether it is made as a statement, and gives something that is not wanted.
  var discardsResult = false
}

/// A class that stands for the app. It notes each call that it gets, and answers each question plausibly.
struct Spy {
  /// What it does when it is called. Parameters go by their places.
  enum Reply: Hashable, Sendable {
    struct Argument: Hashable {
      let label: String
      let place: Int
    }

    struct Completion: Hashable {
      let place: Int
      let isOptional: Bool
      let values: [Value]
    }

    /// A call: it notes the arguments, and runs the completions.
    case note(name: String, [Argument], [Completion])
    case answer(Value)
    /// Yes in most runs.
    case permission
    /// A place of its own for each index.
    case stop(index: Int)
    /// The answer is of a type that is missing, so the run is spoilt.
    case unknown(type: String)
  }

  struct Member: Hashable {
    struct Parameter: Hashable {
      let label: String
      let type: String
    }

    let name: String
    var isStatic = false
    var generics = ""
    /// Nil for a property.
    var parameters: [Parameter]?
    let resultType: String?
    let reply: Reply
  }

  let name: String
  let superclass: String
  let protocols: [String]
  var members: [Member] = []
  /// The optional methods that it lacks. Code that asks first then calls them with `!`.
  var unanswered: Set<String> = []
  /// Whether it is only an element of a list, with no calls to note.
  var isItem = false
}
