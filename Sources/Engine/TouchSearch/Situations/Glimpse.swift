import Instrumentation
import TouchChecks
import TouchGenerators
import TouchTraces
import TouchTranscripts

/// What one probe, or one run with no finger, shows of a situation.
struct Glimpse: Codable, Sendable {
  /// Equal for two runs that the app could not tell apart.
  let digest: Int
  let statements: [Feature]
  let targets: [Target]
  let isNonFinite: Bool

  init(_ transcript: Transcript, reached tracker: Tracker?) {
    var hasher = Hasher()
    for reading in transcript.readings
    where transcript.outputs[reading.output].owner == nil || !transcript.isJudgedByResponse {
      hasher.combine(transcript.outputs[reading.output].name)
      hasher.combine(reading.value?.isFinite == true ? reading.value : nil)
    }
    for entry in transcript.entries {
      if case .called(let call) = entry.kind { hasher.combine(transcript.calls[Int(call)]) }
      if entry.isAction { hasher.combine(entry.event) }
    }
    digest = hasher.finalize()
    statements = tracker?.reached.filter { $0 < Tracker.statementLimit } ?? []
    targets = transcript.targets
    isNonFinite =
      transcript.hasNonFiniteFrame
      || transcript.readings.contains {
        $0.value?.isFinite == false && transcript.outputs[$0.output].initial?.isFinite != false
      }
  }
}
