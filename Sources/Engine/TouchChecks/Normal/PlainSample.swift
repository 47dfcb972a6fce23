import TouchTranscripts

/// What one of the `PlainTrials` showed, as a worker hands it back.
package struct PlainSample: Codable, Sendable {
  /// For each rotation, its first value other than zero.
  private(set) var firstAngles: [Output.Key: Double] = [:]

  let plainRun: PlainRun?

  package init(_ transcript: Transcript, of trial: Trial, profile: any FrameworkProfile) {
    plainRun = PlainRun(transcript, of: trial, profile: profile)
    for (index, output) in transcript.outputs.enumerated() where output.role == .rotation {
      // A value that has not changed yet, as at a `.began` on landing, says nothing.
      firstAngles[output.key] = transcript.samples(of: index).first { $0.value.x != 0 }?.value.x
    }
  }
}
