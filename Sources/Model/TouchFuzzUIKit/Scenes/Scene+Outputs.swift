extension Scene {
  /// Makes an object's properties outputs, as those of the views and controllers in the window are, and keeps it
  /// alive. A run of this scene then counts as recognized if touch code changes an output or makes a call.
  @discardableResult
  public func watch<Object: AnyObject>(_ object: Object) -> Object {
    // A cell is watched for each row that it shows.
    if object is any ListItem, !lists.isEmpty { kept.append(object) } else { watched.append(object) }
    return object
  }

  /// Makes a number an output. It is read after every event, action and timer, and `role` tells the checks what
  /// it means.
  public func observe(_ name: String, as role: OutputRole? = nil, _ read: @escaping @MainActor () -> CGFloat)
  {
    observe(name, role: role) { .number(read()) }
  }

  /// Makes a point an output.
  public func observe(_ name: String, as role: OutputRole? = nil, _ read: @escaping @MainActor () -> CGPoint)
  {
    observe(name, role: role) { .point(read()) }
  }

  /// Makes a vector an output.
  public func observe(_ name: String, as role: OutputRole? = nil, _ read: @escaping @MainActor () -> CGVector)
  {
    observe(name, role: role) {
      let vector = read()
      return .point(CGPoint(x: vector.dx, y: vector.dy))
    }
  }

  /// Makes a point of TouchFuzz's own an output.
  public func observe(_ name: String, as role: OutputRole? = nil, _ read: @escaping @MainActor () -> Point) {
    observe(name, role: role) { .point(read().cgPoint) }
  }

  /// Makes an integer an output.
  @_disfavoredOverload
  public func observe(
    _ name: String, as role: OutputRole? = nil, _ read: @escaping @MainActor () -> some BinaryInteger
  ) {
    observe(name, role: role) { .number(Double(read())) }
  }

  /// Makes a Boolean an output.
  public func observe(_ name: String, _ read: @escaping @MainActor () -> Bool) {
    observe(name, role: nil) { .flag(read()) }
  }

  /// Makes an enumeration an output. Two of its values are the same if they print the same.
  @_disfavoredOverload
  public func observe<Value: Equatable>(_ name: String, _ read: @escaping @MainActor () -> Value) {
    observe(name, role: nil) {
      // With no role given, the compiler may pick this overload for a number of another type.
      switch read() {
      case let number as any BinaryFloatingPoint: .number(Double(number))
      case let number as any BinaryInteger: .number(Double(number))
      case let value: .choice(String(describing: value))
      }
    }
  }

  private func observe(_ name: String, role: OutputRole?, _ read: @escaping @MainActor () -> _OutputValue) {
    observations.append(Observation(name: name, role: role, read: read))
  }
}
