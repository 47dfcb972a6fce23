import TouchTraces

/// Plays a trial at a fresh subject, and says what happened. Nothing above a driver knows what kind of code
/// the subject is.
@MainActor
package protocol Driver {
  var subject: SubjectID { get }
  var profile: any FrameworkProfile { get }

  /// The part of the screen that gestures are made in.
  func view(on device: Device) -> Frame

  /// The instance stays alive until it is torn down, so that a property can look at it.
  func perform(_ trial: Trial, detail: Detail) -> (transcript: Transcript, instance: any Instance)
}

extension Driver {
  /// Plays a trial, and lets go of the instance.
  package func play(_ trial: Trial, detail: Detail = .brief) -> Transcript {
    let (transcript, instance) = perform(trial, detail: detail)
    instance.tearDown()
    return transcript
  }
}

/// A subject that has been played.
@MainActor
package protocol Instance: AnyObject {
  func tearDown()
}

/// How closely a run is watched.
package enum Detail: Codable, Sendable {
  /// All that the checks need.
  case brief
  /// Also what a person needs who reads the result.
  case full
  /// Outputs are looked at between any two statements, so that each reading's site is the very statement that
  /// made the value. That can upset the subject, so it only ever refines a finding that stands already.
  case stepwise
}

/// Names a subject in reports, saved failures, baselines and acceptances.
package struct SubjectID: Hashable, Sendable, CustomStringConvertible {
  /// The class's name, or the name that a test or a setup file gives.
  package let base: String
  /// The guessed arguments, in parentheses, that set this way to build the class apart from the others.
  package let arguments: String
  /// The class's file, if another class has its name.
  package let file: String?

  package init(_ base: String, arguments: String = "", file: String? = nil) {
    self.base = base
    self.arguments = arguments
    self.file = file
  }

  /// Takes apart a name that was stored.
  package init(stored name: String) {
    let place = name.firstMatch(of: /\ \((.*\.swift)\)$/)
    let rest = name[..<(place?.range.lowerBound ?? name.endIndex)]
    let base = rest.prefix { $0 != "(" }
    self.init(String(base), arguments: String(rest[base.endIndex...]), file: place.map { String($0.1) })
  }

  package var description: String { base + arguments + (file.map { " (\($0))" } ?? "") }

  /// Whether `other` names the same subject in another version of the source, where its path differs.
  package func corresponds(to other: SubjectID) -> Bool { base + arguments == other.base + other.arguments }
}
