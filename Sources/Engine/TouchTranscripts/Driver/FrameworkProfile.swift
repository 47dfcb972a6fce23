import TouchTraces

/// The words and the open questions of the framework that a driver models.
package protocol FrameworkProfile: Sendable {
  var settings: [Setting] { get }
  /// Counts the corrections to the model that can change what a subject does.
  var revision: Int { get }

  /// The function that a finding names when no statement of the user's is to blame.
  func name(of callback: Callback) -> String

  /// What the framework makes of an assignment that is off the chart.
  func outcome(ofAssigning new: RecognizerState, over old: RecognizerState) -> String
  /// Why the fault matters, and the usual fix.
  func advice(on fault: Fault) -> String

  /// Whether a call of this name, made in this function, only passes one of the framework's own on.
  func passesOn(_ call: String, in function: String) -> Bool
  /// Whether a statement only carries out what earlier ones have decided, as one that asks for layout does.
  func decidesNothing(_ site: Site) -> Bool
  /// Of the statements that ran in one turn, in order, the one that decided what `site` seemed to do. Nil if that is `site` itself.
  func decision(behind site: Site, in turn: [Site]) -> Site?

  /// The one whose words fit a run, where one driver plays two frameworks.
  func fitting(_ transcript: Transcript) -> any FrameworkProfile
}

extension FrameworkProfile {
  package func passesOn(_ call: String, in function: String) -> Bool { false }
  package func decidesNothing(_ site: Site) -> Bool { false }
  package func decision(behind site: Site, in turn: [Site]) -> Site? { nil }
  package func fitting(_ transcript: Transcript) -> any FrameworkProfile { self }
}

/// A way in which a framework enters the subject's code.
package enum Callback: Sendable {
  case touches(Touch.Phase)
  case action
  case stateChange
  case timer
  case reset
}
