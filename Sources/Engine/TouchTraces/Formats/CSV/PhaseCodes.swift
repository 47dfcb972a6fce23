/// The ways to number phases. They clash: 1 is a move on iOS, a lift on Android and a landing elsewhere.
enum PhaseCodes: CaseIterable {
  /// `UITouch.Phase`.
  case iOS
  /// The actions of `MotionEvent`.
  case android
  /// Down, move and up as 0, 1 and 2.
  case fromZero
  /// Down, move, up and cancel as 1 to 4, as in `UIGestureRecognizer.State`.
  case fromOne
  /// 1 for as long as the finger is down, and otherwise 0.
  case pressed

  /// A row of the sample.
  struct Step {
    var code: Int
    /// Differs between fingers, and between traces.
    var finger: [String]
    var position: [String]
  }

  /// How well a numbering explains some rows, from worst to best.
  enum Fit: Comparable {
    case impossible
    /// The recording would have to begin or end mid-gesture.
    case partial
    case whole
  }

  static func code(in text: String) -> Int? {
    Double(text).flatMap { Int(exactly: $0) }
      ?? ["true": 1, "false": 0, "yes": 1, "no": 0][text.lowercased()]
  }

  func word(for code: Int) -> PhaseWord? {
    let meanings: [PhaseWord.Meaning?]
    switch self {
    case .iOS: meanings = [.began, .moved, .stationary, .ended, .cancelled, .noTouch, .noTouch, .noTouch]
    case .android: return Self.androidWord(for: code)
    case .fromZero: meanings = [.began, .moved, .ended]
    case .fromOne: meanings = [nil, .began, .moved, .ended, .cancelled]
    case .pressed: meanings = [.released, .pressed]
    }
    guard meanings.indices.contains(code), let meaning = meanings[code] else { return nil }
    return PhaseWord(meaning: meaning)
  }

  /// Whether every finger would land, move and lift in that order.
  func fit(to steps: [Step], isWholeFile: Bool) -> Fit {
    var fit = Fit.whole
    var down: [[String]: Step] = [:]
    var seen: Set<[String]> = []
    // After Android's codes for a further finger, which a logger may write beside all, a finger may be up or down.
    var undecided: Set<[String]> = []
    for step in steps {
      guard let word = word(for: step.code) else { return .impossible }
      if word.meaning == .noTouch { continue }
      let isNew = seen.insert(step.finger).inserted
      let isUndecided = undecided.remove(step.finger) != nil
      let previous = down[step.finger]
      switch word.meaning {
      case .began:
        if previous != nil, !(self == .android && step.code != 0) { return .impossible }
      case .moved, .stationary, .ended, .cancelled:
        if previous == nil, !isUndecided { fit = isNew ? .partial : .impossible }
        if word.meaning == .stationary, let previous, previous.position != step.position {
          return .impossible
        }
      case .pressed, .released, .noTouch: break
      }
      if fit == .impossible { return fit }
      down[step.finger] = [.ended, .cancelled, .released].contains(word.meaning) ? nil : step
      if word.isPointerUp { undecided.insert(step.finger) }
    }
    if seen.isEmpty { return .impossible }
    return isWholeFile && !down.isEmpty ? .partial : fit
  }

  /// The low byte is the action, and the next is the index of the finger that it concerns.
  private static func androidWord(for code: Int) -> PhaseWord? {
    let (index, action) = code.quotientAndRemainder(dividingBy: 256)
    switch action {
    case 5: return PhaseWord(meaning: .began, isAndroid: true)
    case 6:
      // `getActionMasked` gives 6 for every finger, so an index of 0 says nothing.
      return PhaseWord(
        meaning: .ended, isAndroid: true, isPointerUp: true, pointerIndex: index > 0 ? index : nil)
    case 0...3 where index == 0:
      return PhaseWord(meaning: [.began, .ended, .moved, .cancelled][action], isAndroid: true)
    case 4...12 where index == 0: return PhaseWord(meaning: .noTouch, isAndroid: true)
    default: return nil
    }
  }
}
