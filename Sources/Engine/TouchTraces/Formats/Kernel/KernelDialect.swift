/// One event of Linux's input layer, of the kinds that touches are made of.
struct KernelEvent {
  enum Code: Int {
    case report = 0x0_0000
    case contactReport = 0x0_0002
    case dropped = 0x0_0003
    case touchButton = 0x1_014A
    case x = 0x3_0000
    case y = 0x3_0001
    case pressure = 0x3_0018
    case slot = 0x3_002F
    case contactX = 0x3_0035
    case contactY = 0x3_0036
    case toolType = 0x3_0037
    case trackingID = 0x3_0039
    case contactPressure = 0x3_003A
    case contactDistance = 0x3_003B
  }

  /// The value of `toolType` for a palm.
  static let palmTool: Int = 2

  var time: Double
  /// Nil for one that says nothing of where fingers are.
  var code: Code?
  var value: Int
  /// Where several devices are logged together.
  var device: Substring = ""
}

/// How evemu and Android's `getevent` write kernel events.
enum KernelDialect {
  case evemu, getevent

  enum Line {
    case event(KernelEvent)
    /// An axis's least and greatest value, and its units a millimetre, or 0.
    case axis(KernelEvent.Code, low: Int, high: Int, resolution: Int)
    case other
    case broken(String)
  }

  private static let labels: [Substring: KernelEvent.Code] = [
    "SYN_REPORT": .report, "SYN_MT_REPORT": .contactReport, "SYN_DROPPED": .dropped,
    "BTN_TOUCH": .touchButton, "ABS_X": .x,
    "ABS_Y": .y, "ABS_PRESSURE": .pressure, "ABS_MT_SLOT": .slot, "ABS_MT_POSITION_X": .contactX,
    "ABS_MT_POSITION_Y": .contactY, "ABS_MT_TRACKING_ID": .trackingID, "ABS_MT_TOOL_TYPE": .toolType,
    "ABS_MT_PRESSURE": .contactPressure, "ABS_MT_DISTANCE": .contactDistance,
  ]

  /// `MT_TOOL_MAX` differs between kernels, and is not taken for a palm.
  private static let valueLabels: [Substring: Int] = [
    "UP": 0, "DOWN": 1, "REPEAT": 2, "MT_TOOL_FINGER": 0, "MT_TOOL_PEN": 1,
    "MT_TOOL_PALM": KernelEvent.palmTool,
    "MT_TOOL_DIAL": 10, "MT_TOOL_MAX": 15,
  ]

  init?(firstLine line: String) {
    if line.contains(/^[NIPBAE]:\s/) {
      self = .evemu
    } else if line.contains(
      /^(\[\s*\d+\.\d+\]|\d+-\d+:|\/dev\/input\/|EV_[A-Z]+\s|[0-9a-f]{4} [0-9a-f]{4} [0-9a-f]{8})/)
    {
      self = .getevent
    } else {
      return nil
    }
  }

  func parse(_ line: String) -> Line { self == .evemu ? Self.parseEvemu(line) : Self.parseGetevent(line) }

  private static func code(type: Substring, code: Substring) -> KernelEvent.Code?? {
    guard let type = UInt16(type, radix: 16), let code = UInt16(code, radix: 16) else { return .none }
    return .some(KernelEvent.Code(rawValue: Int(type) << 16 | Int(code)))
  }

  /// `E: 0.016000 0003 0035 0500`, where only the value is decimal.
  private static func parseEvemu(_ line: String) -> Line {
    let words = line.prefix { $0 != "#" }.split(whereSeparator: \.isWhitespace)
    if words.first == "A:" {
      let numbers = words.dropFirst(2).compactMap { Int32($0).map(Int.init) }
      guard numbers.count >= 2, numbers.count == words.count - 2, let code = code(type: "3", code: words[1])
      else {
        return .broken("an axis needs a code and a range, in numbers")
      }
      return code.map {
        .axis($0, low: numbers[0], high: numbers[1], resolution: numbers.count > 4 ? numbers[4] : 0)
      } ?? .other
    }
    guard words.first == "E:" else {
      return words.first?.count == 2 && words[0].hasSuffix(":")
        ? .other : .broken("this is no line of evemu's")
    }
    guard words.count == 5, let time = Double(words[1]), time.isFinite,
      let code = code(type: words[2], code: words[3]), let value = Int32(words[4])
    else {
      return .broken("an event needs a time, a type, a code and a value, in numbers")
    }
    return .event(KernelEvent(time: time, code: code, value: Int(value)))
  }

  /// `[ 5120.004211] /dev/input/event2: 0003 0035 000001f4`, or with labels for the numbers, all in hexadecimal.
  private static func parseGetevent(_ line: String) -> Line {
    var time = Double?.none
    var rest = line[...]
    if line.hasPrefix("["), let end = line.firstIndex(of: "]") {
      time = Double(line[..<end].dropFirst().drop(while: \.isWhitespace))
      rest = line[end...].dropFirst()
    } else if let match = line.prefixMatch(of: /(\d+)-(\d+):/), let seconds = Double(match.1),
      let microseconds = Double(match.2)
    {
      time = seconds + microseconds / 1e6
      rest = line[match.range.upperBound...]
    } else if KernelDialect(firstLine: line) == .getevent {
      return .broken("the events have no times; record with getevent -t or -lt")
    } else {
      return line.hasPrefix("[") ? .broken("the time has no closing bracket") : .other
    }
    var words = rest.split(whereSeparator: \.isWhitespace)[...]
    let device = words.first?.hasSuffix(":") == true ? words.removeFirst() : ""
    guard let time, time.isFinite, words.count >= 3, case let word = Array(words) else {
      return .broken("an event needs a time, a type, a code and a value")
    }
    let code = labels[word[1]] ?? code(type: word[0], code: word[1]) ?? nil
    let value =
      valueLabels[word[2]]
      ?? (word[2].count == 8 ? UInt32(word[2], radix: 16).map { Int(Int32(bitPattern: $0)) } : nil)
    guard value != nil || code == nil else {
      return .broken("\"\(word[2])\" is not eight hexadecimal digits")
    }
    return .event(KernelEvent(time: time, code: code, value: value ?? 0, device: device))
  }
}
