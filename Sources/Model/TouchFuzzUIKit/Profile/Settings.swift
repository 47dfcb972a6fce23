// Where UIKit could go either way. Each key is part of the format of failure files.
extension Setting {
  package static let resetsInMidTouch: Setting = Setting(
    "resetsInMidTouch", isHazard: true,
    whenOn: "the system resets it in mid-touch, with no end and no cancel",
    whenOff: "the system cancels its touches before it resets it")

  package static let switchesRecognizersOff: Setting = Setting(
    "switchesRecognizersOff", isHazard: true,
    whenOn: "the recognizer is switched off in mid-gesture, while the finger goes on",
    whenOff: "the recognizer stays switched on")

  package static let readsPossibleInReset: Setting = Setting(
    "readsPossibleInReset", whenOn: "state reads .possible inside reset(), as in iOS 26",
    whenOff: "state reads the terminal state inside reset(), as up to iOS 18")

  /// In the order in which a run draws them, which a stored corpus relies on.
  static let all: [Setting] = [.resetsInMidTouch, .readsPossibleInReset, .switchesRecognizersOff]
}

extension ModelConditions {
  init(_ conditions: Conditions) {
    self.init()
    layout = conditions.layout
    isRightToLeft = conditions.situation.has(.rightToLeft)
    touchOrder = conditions.touchOrder
    recognizerOrder = conditions.recognizerOrder
    resetsInMidTouch = conditions[.resetsInMidTouch]
    reusesCells = conditions.reusesCells
    readsPossibleInReset = conditions[.readsPossibleInReset]
  }
}
