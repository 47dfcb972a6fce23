/// The names that iOS, Android, the web and people give to columns, as lower-case letters.
enum ColumnVocabulary {
  /// For each role, groups of names from the most preferred to the least.
  typealias Names = [(role: ColumnName.Role, ranks: [[String]])]

  static let names: Names = [
    (
      .time,
      [
        ["t", "time", "timestamp"],
        [
          "eventtime", "uptime", "elapsed", "elapsedtime", "timeelapsed", "reltime", "relativetime",
          "timeoffset",
        ],
        [
          "epoch", "epochtime", "unix", "unixtime", "unixtimestamp", "timeepoch", "timeunix", "timestampunix",
        ],
        ["systime", "systemtime", "currenttime", "nanotime", "mediatime", "now", "performancenow"],
        ["datetime", "timeutc", "timestamputc", "utc", "isotime", "timeiso", "timestampiso", "createdat"],
        ["date"],
        // A unit alone, such as `millis`.
        [""],
      ]
    ),
    (.x, positions(on: "x")),
    (.y, positions(on: "y")),
    (
      .finger,
      [
        ["finger", "fingerid", "pointer", "pointerid", "touch", "touchid"],
        ["identifier", "touchidentifier", "contactid", "trackingid", "trackid", "ptrid", "touchhash"],
        ["fingerindex", "fingeridx", "fingerno", "fingernum", "fingernumber", "touchno", "touchnumber"],
        ["pointerindex", "pointeridx", "touchindex", "touchidx", "slot"],
      ]
    ),
    (.phase, [["phase", "action"], ["actionmasked", "maskedaction", "actioncode", "phasecode"]]),
    (.trace, [["trace", "traceid"], ["stroke", "strokeid", "gesture", "gestureid"]]),
    (.pressure, [["pressure", "force"]]),
  ]

  /// Names that loggers also use for other things.
  static let vagueNames: Names = [
    (.finger, [["id"], ["contact", "ptr", "pid", "tid", "index", "idx"]]),
    (
      .phase,
      [
        ["actiontype", "actionname", "type", "event", "evt", "state", "status", "kind", "name"], pressedNames,
      ]
    ),
    (
      .trace,
      [
        ["trial", "session", "recording", "user", "participant", "subject", "swipe", "stroke", "gesture"]
          .flatMap { noun in ["", "id", "no", "num", "number", "index", "idx"].map { noun + $0 } }
      ]
    ),
  ]

  /// Of columns that say whether the finger is down, rather than what it does.
  static let pressedNames: [String] = [
    "pressed", "ispressed", "down", "isdown", "touching", "istouching", "touched", "incontact", "buttons",
  ]

  /// What may come before a name, as in `touch_x`, `event.type` or `getX()`.
  static let prefixes: [String] = [
    "touch", "touches", "changedtouches", "uitouch", "event", "motionevent", "nativeevent", "evt", "e",
    "pointer",
    "finger", "pen", "mouse", "get", "eventget",
  ]

  /// Names that only a web page would use. Its pixels are points, and its clock counts milliseconds.
  static let webPositions: Set<String> = ["clientx", "pagex", "offsetx"]

  private static let unitsPerSecond: [Substring: Double] = [
    "s": 1, "sec": 1, "secs": 1, "second": 1, "seconds": 1,
    "ms": 1e3, "msec": 1e3, "msecs": 1e3, "milli": 1e3, "millis": 1e3, "millisec": 1e3, "milliseconds": 1e3,
    "us": 1e6, "\u{B5}s": 1e6, "\u{3BC}s": 1e6, "usec": 1e6, "micros": 1e6, "microseconds": 1e6,
    "ns": 1e9, "nsec": 1e9, "nano": 1e9, "nanos": 1e9, "nanoseconds": 1e9,
  ]
  private static let pointUnits: Set<Substring> = [
    "pt", "pts", "point", "points", "dp", "dip", "css", "csspx",
  ]
  private static let foreignLengths: Set<Substring> = [
    "px", "pixel", "pixels", "mm", "cm", "inches", "norm", "normalized",
  ]

  /// Parts of the names of what loggers record beside a touch.
  private static let unrelatedParts: [String] = [
    "radius", "major", "minor", "size", "area", "width", "height", "tilt", "twist", "azimuth", "altitude",
    "angle",
    "velocity", "speed", "accel", "gyro", "delta", "movement", "previous", "color", "colour", "note",
    "comment",
    "unnamed",
  ]

  /// Parts of the names of columns that change with the finger or the stroke, but do not name it.
  static let hintParts: [String] = ["count", "downtime", "actionindex", "isprimary", "target", "direction"]

  static func unit(called suffix: Substring, for role: ColumnName.Role) -> ColumnName.Unit? {
    let word = suffix.hasPrefix("in") && suffix != "inches" ? suffix.dropFirst(2) : suffix
    switch role {
    case .time: return unitsPerSecond[word].map { .time(perSecond: $0) }
    case .x, .y:
      return pointUnits.contains(word) ? .points : foreignLengths.contains(word) ? .foreignLength : nil
    default: return nil
    }
  }

  static func isUnrelated(_ letters: String) -> Bool {
    ["dt", "dx", "dy", "vx", "vy"].contains(letters) || unrelatedParts.contains { letters.contains($0) }
  }

  /// The window's frame comes before those that scroll, or that belong to one view.
  private static func positions(on axis: String) -> [[String]] {
    let frames = [
      ["", "pos"], ["position", "location", "loc", "coord", "coordinate", "point"], ["client", "window"],
      ["raw"],
      ["screen", "global", "abs", "absolute"], ["page"], ["precise", "preciselocation"],
      ["offset", "local", "view", "locationinview"],
    ]
    return frames.map { words in words.flatMap { [$0 + axis, axis + $0] } }
  }
}
