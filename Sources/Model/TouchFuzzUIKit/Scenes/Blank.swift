/// Stands for a value that a setup file has yet to fill in. A run that needs the value is spoilt.
public func blank<Value>() -> Value { _touchFuzzStop("a blank() is not filled in") }
