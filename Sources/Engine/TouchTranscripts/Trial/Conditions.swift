import TouchTraces

/// All that decides a run besides its trace.
package struct Conditions: Hashable, Sendable {
  /// Picks the order in which a set of touches is iterated.
  package var touchOrder: Int = 0
  /// Picks the order in which recognizers hear an event.
  package var recognizerOrder: Int = 0
  /// The values of the driver's settings. One that is missing is off, and one that the driver no longer has is ignored.
  package var settings: [Setting.ID: Bool] = [:]
  /// Whether the view moves with the first finger, as in a scroll view.
  package var viewFollowsFinger: Bool = false
  /// The time in the trace from which the scene's age is counted, if that is not its first event's.
  package var origin: Double?
  /// Whether timers go on firing after the last event.
  package var settles: Bool = true

  /// Seconds that timers go on for after the last event, on top of `Transcript.idleTime`.
  package var extraRest: Double = 0
  /// Whether the transcript has each callback and assignment of a recognizer, which are most of its size. It is never stored.
  package var notesCallbacks: Bool = true
  /// Neither this nor the next is stored: they are set for a control, or for a comparison.
  package var attention: Attention = []
  /// Without it, each row of a list gets a new cell.
  package var reusesCells: Bool = true
  /// Picks the size that a hosted view gets. 0 is the usual one.
  package var layout: Int = 0
  /// Which question the app first says no to, counted from 1. At 0 it always says yes.
  package var firstRefusal: Int = 0
  package var situation: Situation = .default
  /// In order of time.
  package var appCalls: [AppCall] = []
  /// With one, the scene lists its offers, and draws their values from this seed.
  package var seedOfOffers: UInt64?

  package static let layoutCount: Int = 3
  /// How many values of `touchOrder` differ.
  package static let touchOrderCount: Int = 32
  /// Every order of five recognizers.
  package static let recognizerOrderCount: Int = 120

  package init() {}

  package subscript(setting: Setting) -> Bool {
    get { settings[setting.id] ?? false }
    set { settings[setting.id] = newValue ? true : nil }
  }
}

// These keys lie in the header of a failure's file, beside the finding's own. Each setting has a key too.
extension Conditions: Codable {
  private enum CodingKeys: String, CodingKey, CaseIterable {
    case touchOrder, recognizerOrder, viewFollowsFinger, origin, settles, extraRest, layout, firstRefusal
    case situation, appCalls, seedOfOffers
  }

  package init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: CodingKeys.self)
    touchOrder = try values.decodeIfPresent(Int.self, forKey: .touchOrder) ?? 0
    recognizerOrder = try values.decodeIfPresent(Int.self, forKey: .recognizerOrder) ?? 0
    viewFollowsFinger = try values.decodeIfPresent(Bool.self, forKey: .viewFollowsFinger) ?? false
    origin = try values.decodeIfPresent(Double.self, forKey: .origin)
    settles = try values.decodeIfPresent(Bool.self, forKey: .settles) ?? true
    extraRest = try values.decodeIfPresent(Double.self, forKey: .extraRest) ?? 0
    layout = try values.decodeIfPresent(Int.self, forKey: .layout) ?? 0
    firstRefusal = try values.decodeIfPresent(Int.self, forKey: .firstRefusal) ?? 0
    situation = try values.decodeIfPresent(Situation.self, forKey: .situation) ?? .default
    appCalls =
      try values.decodeIfPresent([AppCall].self, forKey: .appCalls)?.sorted { $0.time < $1.time } ?? []
    seedOfOffers = try values.decodeIfPresent(UInt64.self, forKey: .seedOfOffers)
    guard (0..<Self.layoutCount).contains(layout) else {
      throw DecodingError.dataCorruptedError(
        forKey: .layout, in: values, debugDescription: "layout must be from 0 to \(Self.layoutCount - 1)")
    }
    let others = try decoder.container(keyedBy: AnyKey.self)
    for key in others.allKeys where CodingKeys(rawValue: key.stringValue) == nil {
      settings[Setting.ID(key.stringValue)] = try? others.decode(Bool.self, forKey: key)
    }
  }

  package func encode(to encoder: any Encoder) throws {
    var values = encoder.container(keyedBy: CodingKeys.self)
    try values.encode(touchOrder, forKey: .touchOrder)
    try values.encode(recognizerOrder, forKey: .recognizerOrder)
    try values.encode(viewFollowsFinger, forKey: .viewFollowsFinger)
    try values.encodeIfPresent(origin, forKey: .origin)
    if !settles { try values.encode(settles, forKey: .settles) }
    if extraRest != 0 { try values.encode(extraRest, forKey: .extraRest) }
    if layout != 0 { try values.encode(layout, forKey: .layout) }
    if firstRefusal != 0 { try values.encode(firstRefusal, forKey: .firstRefusal) }
    if !situation.isDefault { try values.encode(situation, forKey: .situation) }
    if !appCalls.isEmpty { try values.encode(appCalls, forKey: .appCalls) }
    try values.encodeIfPresent(seedOfOffers, forKey: .seedOfOffers)
    var others = encoder.container(keyedBy: AnyKey.self)
    for (id, value) in settings { try others.encode(value, forKey: AnyKey(stringValue: id.key)) }
  }
}
