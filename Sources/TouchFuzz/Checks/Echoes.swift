// One fault often trips several checks. These rules keep the cause.

extension [Finding] {
  /// Of one run's findings, those that do not follow from another.
  var causes: [Finding] {
    guard count > 1 else { return self }
    return filter { finding in !contains { $0.explains(finding) } }
  }
}

extension Finding {
  /// What it does with later gestures, while it is still in this one, says nothing new.
  private static let lasting: Set<String> = ["starvation", "failure-cycle"]

  fileprivate func explains(_ other: Finding) -> Bool {
    guard let event, let later = other.event, check != other.check, severity >= other.severity else {
      return false
    }
    if leavesItActive || Self.lasting.contains(check), later > event { return true }
    switch (check, other.check) {
    // A gesture that was put back to `.possible` is then never finished.
    case ("illegal-transition", "stuck"), ("illegal-transition", "cancel-ignored"):
      return severity == .error && later >= event && other.function != function
    default: return restates(other)
    }
  }

  /// Whether `other` is the same fault in other words, in whichever run it was seen.
  func restates(_ other: Finding) -> Bool {
    switch (check, other.check) {
    case ("late-timer", "illegal-transition"), ("starvation", "stuck"):
      function == other.function && location?.file == other.location?.file
    case ("rate-dependent", "noise-dependent"): function == other.function
    default: false
    }
  }
}
