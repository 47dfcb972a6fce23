import SourceMarks

extension Check {
  /// What a test's own expectations are reported as.
  package static let propertyID: String = "property"

  /// A check of your own. `judge` says what is wrong with a run, or gives nil. Its findings point at the line
  /// that declares it, and have the function that declares it as theirs.
  public init(
    _ id: String, severity: Severity = .error, advice: String = "", file: String = #filePath,
    line: Int = #line,
    function: String = #function, judge: @escaping @MainActor (Playback) -> String?
  ) {
    self.init(id: id, summary: advice) { playback, findings in
      guard let message = Probe.watching({ judge(playback) }) else { return }
      findings.add(
        Finding(
          check: id, severity: severity, message: message, advice: advice,
          function: String(function.prefix { $0 != "(" }),
          location: Finding.Location(file: file, line: line), event: nil))
    }
  }
}
