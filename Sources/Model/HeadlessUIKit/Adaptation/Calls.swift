// What generated delegates and closures, and the model itself, use to talk to the run that is being played.

/// Records a call that the app could see. `arguments` puts each argument into the sink, under its label.
@MainActor
public func _touchFuzzCall(_ name: StaticString, arguments: (_OutputSink) -> Void = { _ in }) {
  World.current?.dispatcher.observer.didCall(name, arguments: arguments)
}

/// What the app says when it is asked whether something should happen.
@MainActor
public func _touchFuzzAnswer() -> Bool { World.current?.dispatcher.observer.answer() ?? true }

/// Which of the sizes that an app might give the subject this run has. 0 is the usual one.
@MainActor
public func _touchFuzzLayout() -> Int { World.current?.dispatcher.conditions.layout ?? 0 }

/// How many items a generated data source has.
@MainActor
public func _touchFuzzItemCount() -> Int {
  World.current?.wasCountAsked = true
  return World.current?.itemCount ?? 0
}

/// How many sections it has.
@MainActor
public func _touchFuzzSectionCount() -> Int { World.current?.sectionCount ?? 0 }

/// Plays the app that the subject lives in.
@MainActor
package protocol CallObserver {
  func didCall(_ name: StaticString, arguments: (_OutputSink) -> Void)
  func answer() -> Bool
}
