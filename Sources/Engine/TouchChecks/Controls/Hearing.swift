import TouchTranscripts

/// One check's turn at one run. Several of its exemptions may ask for the same control, which is played once.
@MainActor
final class Hearing {
  /// The exemptions that have spared a suspect, if the run is described.
  private(set) var sparings: [String] = []

  private let request: CheckContext.Request?
  private var controls: [(trial: Trial, transcript: Transcript)] = []

  init(granting request: CheckContext.Request?) { self.request = request }

  func play(_ trial: Trial) throws -> Transcript {
    if let known = controls.last(where: { $0.trial == trial }) { return known.transcript }
    guard let request else { throw OverBudget() }
    let transcript = try request(trial)
    controls.append((trial, transcript))
    return transcript
  }

  func noteSparing(by exemption: String) { if !sparings.contains(exemption) { sparings.append(exemption) } }
}

/// A check has asked for more controls than the search allows it.
package struct OverBudget: Error {
  package init() {}
}
