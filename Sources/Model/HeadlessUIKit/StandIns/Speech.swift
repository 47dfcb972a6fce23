/// What VoiceOver would say of an object, and where.
struct Speech {
  var label: String?
  var value: String?
  var hint: String?
  var traits: UIAccessibilityTraits = []
  var frame: CGRect = .zero

  fileprivate var text: String {
    let place = [frame.minX, frame.minY, frame.width, frame.height].map {
      Int(exactly: $0.native.rounded()).map(String.init) ?? "\($0)"
    }
    return [
      label, value, hint, traits.isEmpty ? nil : "traits \(traits.rawValue)",
      frame == .zero ? nil : "at " + place.joined(separator: " "),
    ].compactMap { $0 }.joined(separator: ", ")
  }
}

/// An element counts for as long as the app keeps it, since only the app's code knows which ones it would hand out.
struct SpokenElement {
  weak var element: UIAccessibilityElement?
}

extension _AccessibleObject {
  final func adoptSpokenElement(_ element: UIAccessibilityElement) {
    spokenElements = spokenElements.filter { $0.element != nil } + [SpokenElement(element: element)]
  }

  final func noteSpeech() {
    guard World.current?.sideEffects != nil else { return }
    let view = self as? UIView ?? (self as? UIAccessibilityElement)?.accessibilityContainer as? UIView
    view?.backingLayer.noteSideEffect("accessibility") { .choice($0.view?.spokenText) }
  }

  private var spokenText: String {
    let texts = [speech.text] + spokenElements.compactMap { $0.element?.speech.text }.sorted()
    return texts.filter { !$0.isEmpty }.joined(separator: "; ")
  }
}
