/// What one row says of one finger.
struct CSVRow {
  /// In the file's unit.
  var time: Double
  var finger: Int
  /// Nil if the file has no phases.
  var word: PhaseWord?
  /// In points. Nil for a lift that has none.
  var position: Point?
  var line: Int
}
