/// What a cell in the column of phases says of its row.
struct PhaseWord: Equatable {
  enum Meaning: Equatable {
    case began, moved, stationary, ended, cancelled
    /// The state of the finger rather than a change of it, as in a column of true and false.
    case pressed, released
    /// A hover, a click or another event that is no touch.
    case noTouch
  }

  /// A browser reports one touch in up to three families of events. The first is the closest to UIKit's.
  enum WebFamily: String, CaseIterable { case touch, pointer, mouse }

  var meaning: Meaning
  var webFamily: WebFamily?
  var isAndroid: Bool = false
  /// Android's `ACTION_POINTER_UP`, which a logger may write beside every finger, though only one lifts.
  var isPointerUp: Bool = false
  /// The place of that one among the event's fingers, if it is given.
  var pointerIndex: Int?

  /// A mouse or a pen sends moves when it is not down, too.
  var mayHover: Bool { meaning == .moved && (webFamily == .pointer || webFamily == .mouse) }
}

extension PhaseWord {
  private static let stems: [(meaning: Meaning, words: [String])] = [
    (.began, ["began", "begin", "begun", "start", "started", "down", "press", "pressed"]),
    (
      .moved,
      ["moved", "move", "moving", "motion", "drag", "dragged", "changed", "update", "updated", "rawupdate"]
    ),
    (.stationary, ["stationary", "still", "held", "hold"]),
    (.ended, ["ended", "end", "up", "release", "released", "lift", "lifted", "stop"]),
    (.cancelled, ["cancelled", "canceled", "cancel"]),
    (
      .noTouch,
      [
        "hover", "hovering", "hoverenter", "hovermove", "hoverexit", "regionentered", "regionmoved",
        "regionexited",
        "over", "enter", "out", "leave", "exit", "outside", "gotpointercapture", "lostpointercapture",
        "click",
        "dblclick", "contextmenu", "scroll", "wheel", "buttonpress", "buttonrelease", "forcechange",
      ]
    ),
  ]
  /// What may come before a stem, any number of times. Of two that start alike, the longer is first.
  private static let prefixes: [String] = [
    "ui", "touches", "touch", "phase", "motionevent", "action", "pointer", "mouse", "pen", "finger", "on",
    "event",
    "type", "state",
  ]
  private static let webStems: Set<Substring> = ["start", "down", "move", "rawupdate", "end", "up", "cancel"]

  /// From `began`, `touchesBegan`, `UITouchPhaseBegan`, `ACTION_POINTER_UP(1)`, `touchstart` and the like.
  init?(_ text: String) {
    let letters = text.lowercased().filter(\.isLetter)
    let stem = Self.stem(of: letters)
    guard let meaning = Self.stems.first(where: { $0.words.contains(String(stem)) })?.meaning else {
      return nil
    }
    self.init(meaning: meaning, isAndroid: letters.contains("action"))
    if Self.webStems.contains(stem) {
      webFamily = WebFamily.allCases.first { text.lowercased() == $0.rawValue + stem }
    }
    if webFamily == nil, letters.hasSuffix("pointerup") {
      isPointerUp = true
      // `ACTION_POINTER_2_UP` is an older name that counts from 1, so only a number in brackets is trusted.
      pointerIndex = text.firstMatch(of: /\((\d+)\)/).flatMap { Int($0.1) }
    }
  }

  /// Whether the text could be the start of a word for a phase.
  static func isUnfinished(_ text: String) -> Bool {
    let stem = stem(of: text.lowercased().filter(\.isLetter))
    return PhaseWord(text) == nil && (stems.flatMap(\.words) + prefixes).contains { $0.hasPrefix(stem) }
  }

  private static func stem(of letters: String) -> Substring {
    var stem = letters[...]
    while let prefix = prefixes.first(where: stem.hasPrefix) { stem = stem.dropFirst(prefix.count) }
    return stem
  }
}
