/// A choice of the model that could go either way on a device. A fault that needs one way is only a warning.
package enum ModelSetting: CaseIterable, Sendable {
  case changesUnaided, readsPossibleInReset

  var keyPath: WritableKeyPath<Conditions, Bool> {
    self == .changesUnaided ? \.changesUnaided : \.readsPossibleInReset
  }

  /// The condition under which a fault shows.
  func clause(_ conditions: Conditions) -> String {
    switch self {
    case .changesUnaided:
      "UIKit \(conditions.changesUnaided ? "turns" : "does not turn") .began into .changed unaided"
    case .readsPossibleInReset:
      "state reads \(conditions.readsPossibleInReset ? ".possible inside reset(), as in iOS 26" : "the terminal state inside reset(), as up to iOS 18")"
    }
  }
}

extension Failure {
  /// Makes it a warning if it goes away under the other value of a setting, and says so.
  ///
  /// `seen` holds the conditions of other runs that showed the same fault.
  @MainActor
  mutating func weighSettings(seen: Set<Conditions>, executor: any Executor) throws {
    for setting in ModelSetting.allCases where !isFlaky && finding.check != Check.propertyID {
      var other = trial
      other.conditions[keyPath: setting.keyPath].toggle()
      guard
        !seen.contains(where: { $0[keyPath: setting.keyPath] == other.conditions[keyPath: setting.keyPath] }),
        try !executor.judge(.trial(other)).findings.contains(where: { $0.check == finding.check })
      else { continue }
      finding.severity = .warning
      finding.message += " (only if \(setting.clause(trial.conditions)))"
    }
  }
}

extension Conditions {
  /// With nothing but the settings.
  package var settings: Conditions {
    var settings = Conditions()
    for setting in ModelSetting.allCases {
      settings[keyPath: setting.keyPath] = self[keyPath: setting.keyPath]
    }
    return settings
  }

  /// Between them, these have both values of each setting.
  static var everySetting: Set<Conditions> {
    var other = Conditions()
    for setting in ModelSetting.allCases { other[keyPath: setting.keyPath].toggle() }
    return [Conditions(), other]
  }
}
