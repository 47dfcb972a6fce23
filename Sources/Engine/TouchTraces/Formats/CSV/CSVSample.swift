/// The first rows of a file. They settle what the header leaves open, such as the unit of time.
struct CSVSample {
  let records: [CSVRecord]

  static let mostRows: Int = 5000

  var isWholeFile: Bool { records.count < Self.mostRows }

  /// The cells of a column that are not empty.
  func values(in column: Int) -> [String] { records.map { $0[column] }.filter { !$0.isEmpty } }

  /// Whether a column numbers the rows. Its count may start again, as in tables that were joined.
  func countsRows(in column: Int) -> Bool {
    let cells = values(in: column)
    let numbers = cells.compactMap { Int($0) }
    // A few words that all differ may be the phases of one touch, or the names of fingers.
    let couldBeKeys = numbers.count == cells.count || cells.count > TraceLimits.fingers
    if cells.count > 1, couldBeKeys, Set(cells).count == records.count { return true }
    // Fingers that take turns count up too, but not far, and they repeat where one is alone.
    return numbers.count == records.count && Set(numbers).count > Device.fingerLimit
      && zip(numbers, numbers.dropFirst()).allSatisfy { $1 == $0 &+ 1 || ($1 < $0 && $1 == numbers[0]) }
  }

  /// Whether a column puts the rows in several groups, as one that names fingers or traces does.
  func groupsRows(by column: Int) -> Bool {
    // The last row may be cut short.
    let isFull = !records.dropLast().contains { $0[column].isEmpty }
    return isFull && Set(values(in: column)).count > 1 && !countsRows(in: column)
  }
}
