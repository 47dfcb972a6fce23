/// What a compiled library hands the command line: a build plan, with all its placements and extras.
public struct _CompiledPlan: Sendable {
  /// It takes the index of the placement to use, and those of the extras.
  public typealias Make = @MainActor (Scene, _ placement: Int, _ extras: [Int]) -> AnyObject

  /// So that generated code need not import a name that the user's file may lack.
  public typealias Scene = TouchFuzzUIKit.Scene

  package let make: Make

  public init(_ make: @escaping Make) { self.make = make }
}
