/// What one run may use. A run that goes past one of these is cut short, which is no finding.
package enum RunLimits {
  /// Seconds of processor time, and more for each event.
  package static let seconds: Double = 10
  package static let secondsAnEvent: Double = 0.001
  /// What the runs of a search may take on average. Past this the search stops.
  package static let secondsOnAverage: Double = 0.5
  /// Entries and readings in its transcript, and more for each event.
  package static let records: Int = 300_000
  package static let recordsAnEvent: Int = 200
  /// In its files.
  package static let gigabytesOfFiles: Int = 1
}
