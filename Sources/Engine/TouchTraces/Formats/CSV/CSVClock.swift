/// What the numbers in the column of times count.
struct CSVClock {
  enum Basis {
    /// The column's name gives the unit.
    case name
    /// They are dates, or so large that they count from 1970.
    case calendar
    /// Android and the web count milliseconds, and seconds would be too slow.
    case platform
    /// Nothing speaks for another unit than seconds.
    case assumption
  }

  let unitsPerSecond: Double
  let basis: Basis

  /// Steps that are too slow as seconds, and fit a frame or a tap as milliseconds.
  private static let millisecondSteps: Range<Double> = 4..<2000
  /// Seconds from 1970 to 2001, and to 2100.
  private static let presentDay: ClosedRange<Double> = 1e9...4.1e9

  /// `firstTime` is the first row's number, and `step` is the usual difference between two of a gesture.
  init(name: ColumnName, firstTime: Double, step: Double?, platformCountsMilliseconds: Bool) {
    let epochUnit = [1e3, 1e6, 1e9].first { Self.presentDay.contains(firstTime / $0) }
    if case .time(let perSecond) = name.unit {
      self.init(unitsPerSecond: perSecond, basis: .name)
    } else if name.stem == "nanotime" {
      self.init(unitsPerSecond: 1e9, basis: .name)
    } else if let epochUnit {
      self.init(unitsPerSecond: epochUnit, basis: .calendar)
    } else if platformCountsMilliseconds || name.stem == "eventtime", let step,
      Self.millisecondSteps.contains(step)
    {
      self.init(unitsPerSecond: 1e3, basis: .platform)
    } else {
      self.init(unitsPerSecond: 1, basis: .assumption)
    }
  }

  init(unitsPerSecond: Double, basis: Basis) {
    self.unitsPerSecond = unitsPerSecond
    self.basis = basis
  }

  /// `start` is the time of the trace's first row.
  func seconds(_ time: Double, start: Double) -> Double {
    guard basis == .calendar else { return time / unitsPerSecond }
    // Numbers this large are not exact below a microsecond.
    return ((time - start) / unitsPerSecond * 1e6).rounded() / 1e6
  }
}
