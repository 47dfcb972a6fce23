import Glibc

// The adapter writes calls to these where it has left something out.

/// Stands for a spoiling gap. Nothing that would follow can be trusted, so the worker ends, and its parent reads why.
@inline(never)
public func _touchFuzzStop(_ gap: StaticString) -> Never {
  let probe = Probe.current
  guard probe.pointee.isInWorker else {
    let gap = Gap(literal: gap.utf8Start, at: probe.pointee.mark)
    fatalError("\(gap.file):\(gap.line): this was left out: \(gap.reason)")
  }
  probe.pointee.gap = gap.utf8Start
  _exit(0)
}

/// Stands for a harmless gap. `gap` is its index in the source map. What the missing code would have been handed is
/// still worked out, since that may trap.
@inline(never)
public func _touchFuzzSkip(_ gap: Int, handing values: Any?...) {
  Probe.current.pointee.passedGaps.insert(gap)
}

/// Stands for a harmless gap that yields something, such as a colour. Any `value` of the type will do.
@inline(never)
public func _touchFuzzSkip<Value>(_ gap: Int, _ value: Value, handing values: Any?...) -> Value {
  _touchFuzzSkip(gap)
  return value
}

/// The type of a declaration whose own type cannot be worked out. Whatever uses it becomes a gap.
public struct _Missing {}
