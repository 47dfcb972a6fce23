// The adapter writes calls to these into its copy of the source. They are never inlined, so that the
// optimizer cannot drop a store that only the watchdog will read.

/// Comes before each statement. `statement` is its index in the source map.
@inline(never)
public func _touchFuzzMark(_ statement: Int, _ mark: StaticString) {
  let probe = Probe.current
  if probe.pointee.isStepping { Probe.step() }
  probe.pointee.mark = SourceMark(mark)
  probe.pointee.tracker?.pointee.add(statement: statement)
}

/// Comes first in the body of each loop.
@inline(never)
public func _touchFuzzLoop(_ mark: StaticString) {
  let probe = Probe.current
  if probe.pointee.isStepping { Probe.step() }
  probe.pointee.mark = SourceMark(mark)
  if probe.pointee.isWatchingLoops { probe.pointee.noteLoop() }
}

/// Comes first in each function. Returns the caller's mark, for `_touchFuzzLeave`.
@inline(never)
public func _touchFuzzEnter(_ mark: StaticString, _ sourceMap: StaticString) -> _SourceMark? {
  let probe = Probe.current
  if probe.pointee.isStepping { Probe.step() }
  let caller = probe.pointee.mark
  probe.pointee.mark = SourceMark(mark)
  probe.pointee.tracker?.pointee.sourceMap = sourceMap.utf8Start
  probe.pointee.noteCaller(caller)
  probe.pointee.depth &+= 1
  if probe.pointee.depth == Probe.runawayDepth { probe.pointee.runaway = probe.pointee.mark }
  return caller
}

/// Comes last in each function. A callback has no caller, so its last statement stays marked for the driver.
@inline(never)
public func _touchFuzzLeave(_ caller: _SourceMark?) {
  let probe = Probe.current
  if probe.pointee.isStepping { Probe.step() }
  probe.pointee.depth &-= 1
  if caller != nil { probe.pointee.mark = caller }
}

// The adapter hands these each stored property of a recognizer, and overloading picks out those that count
// something. A code that is checked against a table shows its progress there, and on no line of its own.

public func _touchFuzzCount(_ counter: Int, _ value: Int?) {
  if let value { Tracker.current?.pointee.add(counter: counter, value: value) }
}

public func _touchFuzzCount<Element>(_ counter: Int, _ value: [Element]?) {
  _touchFuzzCount(counter, value?.count)
}

@_disfavoredOverload @inlinable
public func _touchFuzzCount<Other: ~Copyable>(_ counter: Int, _ value: borrowing Other) {}
