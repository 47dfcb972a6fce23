import Instrumentation

/// The adapter asks this before each statement of an app's screen that a scene could leave out.
///
/// - Parameters:
///   - doubtful: Whether touch code could miss what the statement does.
///   - call: What is noted in its place.
/// - Returns: Whether the statement that was last marked is to run.
@preconcurrency @MainActor
public func _touchFuzzRuns(doubtful: Bool = false, noting call: StaticString? = nil) -> Bool {
  guard let leftOut = World.current?.leftOut, !leftOut.isEmpty, let mark = Probe.current.pointee.mark else {
    return true
  }
  let key = statementKeys[mark] ?? mark.fields.key
  statementKeys[mark] = key
  guard leftOut.contains(key) else { return true }
  if doubtful { Probe.current.pointee.lacksSetUp = true }
  if let call { _touchFuzzCall(call) }
  return false
}

/// Taking a mark apart is slow.
@MainActor private var statementKeys: [SourceMark: String] = [:]
