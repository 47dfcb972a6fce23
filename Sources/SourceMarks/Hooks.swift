// The adapter writes calls to these into its copy of the source. They are never inlined, so that the
// optimizer cannot drop a store that only the watchdog will read.

@inline(never)
public func _touchFuzzMark(
  _ statement: Int, file: StaticString = #filePath, line: Int = #line, function: StaticString = #function
) {
  Probe.current.pointee.mark = SourceMark(file: file, line: line, function: function)
  Tracker.current?.pointee.add(statement: statement)
}

@inline(never)
public func _touchFuzzLoop(
  file: StaticString = #filePath, line: Int = #line, function: StaticString = #function
) {
  let probe = Probe.current
  probe.pointee.mark = SourceMark(file: file, line: line, function: function)
  guard probe.pointee.isWatchingLoops else { return }
  if let loop = probe.pointee.loop, (probe.pointee.loopDepth, loop.line) <= (probe.pointee.depth, line) {
    return
  }
  probe.pointee.loop = probe.pointee.mark
  probe.pointee.loopDepth = probe.pointee.depth
}

/// Returns the caller's mark, for `_touchFuzzLeave`.
@inline(never)
public func _touchFuzzEnter(
  file: StaticString = #filePath, line: Int = #line, function: StaticString = #function
) -> _SourceMark? {
  let probe = Probe.current
  let caller = probe.pointee.mark
  probe.pointee.mark = SourceMark(file: file, line: line, function: function)
  probe.pointee.depth &+= 1
  if probe.pointee.depth == Probe.runawayDepth { probe.pointee.runaway = probe.pointee.mark }
  return caller
}

/// A callback has no caller, so its last statement stays marked for the harness to read.
@inline(never)
public func _touchFuzzLeave(_ caller: _SourceMark?) {
  let probe = Probe.current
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
