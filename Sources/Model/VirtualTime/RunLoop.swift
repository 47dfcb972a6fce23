/// The one run loop of a run. It is in its tracking mode while a scroll view is dragged or coasts.
public final class RunLoop: Sendable {
  public struct Mode: Hashable, Sendable, RawRepresentable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let `default`: Mode = Mode(rawValue: "default")
    public static let common: Mode = Mode(rawValue: "common")
    public static let tracking: Mode = Mode(rawValue: "tracking")
    public static let commonModes: Mode = .common
    public static let defaultRunLoopMode: Mode = .default
  }

  /// Those of its two modes that some work is for.
  struct Modes: OptionSet {
    static let `default`: Modes = Modes(rawValue: 1)
    static let tracking: Modes = Modes(rawValue: 2)
    static let common: Modes = [.default, .tracking]

    let rawValue: UInt8

    init(rawValue: UInt8) { self.rawValue = rawValue }

    /// A mode that is spelled by hand may be any, and so counts as both.
    init(_ modes: some Sequence<Mode>) {
      self = modes.reduce([]) { $0.union([.default: .default, .tracking: .tracking][$1] ?? .common) }
    }
  }

  public static let main: RunLoop = RunLoop()
  public static var current: RunLoop { main }

  public func add(_ timer: Timer, forMode mode: Mode) { timer.scheduled(in: Modes([mode])) }

  @preconcurrency
  public func perform(inModes modes: [Mode] = [.default], _ block: @escaping @MainActor () -> Void) {
    VirtualClock.shared.schedule(after: 0, block).modes = Modes(modes)
  }
}
