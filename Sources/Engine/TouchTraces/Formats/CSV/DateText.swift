import Foundation

/// Reads `2024-03-01T12:00:00.016Z` and its kin: with a space for the `T`, with an offset or no zone, as a time
/// of day alone, as minutes and seconds, or as pandas writes a duration, `0 days 00:00:00.016`.
struct DateText {
  private typealias DayMatch = (Substring, Substring?, Substring?, Substring?, Substring?)
  private typealias ClockMatch = (
    Substring, Substring?, Substring, Substring, Substring?, Substring?, Substring?
  )

  private let day: Regex<DayMatch> = /(?:(\d{4})[-\/](\d\d?)[-\/](\d\d?)[T ]|(\d{1,6}) days? )?/
  private let clock: Regex<ClockMatch> =
    /(?:(\d\d?):)?(\d\d?):(\d\d) ?(?:Z|UTC|([+-])(\d\d):?(\d\d)?)?/

  /// Patterns are slow to match, and many rows in a row differ only in their fraction of a second.
  private var lastWholeSecond: (text: [UInt8], seconds: Double?) = ([], nil)

  private static let secondsInDay: Double = 86_400

  /// Seconds from 1970 if the text has a date, and otherwise from midnight.
  mutating func seconds(in text: String) -> Double? {
    let bytes = Array(text.utf8)
    let mark = bytes.firstIndex { $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: ",") } ?? bytes.endIndex
    let digits = bytes[mark...].dropFirst().prefix { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }
    // The mark has to come right after the seconds.
    guard mark == bytes.endIndex || bytes[..<mark].dropLast(2).last == UInt8(ascii: ":") else { return nil }
    let whole = Array(bytes[..<mark] + bytes[digits.endIndex...])
    if whole != lastWholeSecond.text {
      lastWholeSecond = (whole, wholeSeconds(in: String(decoding: whole, as: UTF8.self)))
    }
    let fraction = Double("0." + String(decoding: digits, as: UTF8.self)) ?? 0
    return lastWholeSecond.seconds.map { $0 + fraction }
  }

  private func wholeSeconds(in text: String) -> Double? {
    guard let date = text.prefixMatch(of: day),
      let time = text[date.range.upperBound...].wholeMatch(of: clock)
    else { return nil }
    let (_, hours, minutes, seconds, zoneSign, zoneHours, zoneMinutes) = time.output
    // After a date, `12:30` is hours and minutes, which is too coarse for touches.
    guard hours != nil || date.0.isEmpty, let midnight = Self.midnight(of: date.output) else { return nil }
    let zone = (Self.number(zoneHours) * 60 + Self.number(zoneMinutes)) * 60
    let sinceMidnight = (Self.number(hours) * 60 + Self.number(minutes)) * 60 + Self.number(seconds)
    return midnight + sinceMidnight + (zoneSign == "-" ? zone : -zone)
  }

  private static func midnight(of match: DayMatch) -> Double? {
    let (_, year, month, day, elapsedDays) = match
    guard let year, let month, let day else { return number(elapsedDays) * secondsInDay }
    let components = DateComponents(
      calendar: Calendar(identifier: .gregorian), timeZone: .gmt, year: Int(year), month: Int(month),
      day: Int(day))
    return components.date?.timeIntervalSince1970
  }

  private static func number(_ digits: Substring?) -> Double {
    digits.flatMap { Double($0) } ?? 0
  }
}
