import HostSystem
import TouchGenerators
import TouchSearch
import TouchTraces
import TouchTranscripts

/// One subject's folder of corpus files. Each is a trace with its choices in the header, named by its content.
package struct CorpusStore {
  private let folder: ContentFolder
  /// Choices mean the same only with the same device and gestures.
  private let material: String

  private struct Header: Codable {
    struct Scenario: Codable {
      var material: String
      var choices: [Double]
      /// Of the generator. The first wrote none.
      var revision: Int?
      /// Nil for the default.
      var situation: Situation?
    }

    var corpus: Scenario
  }

  package init(out: String, subject: SubjectID, device: Device, gestures: [GestureKind]) {
    folder = ContentFolder(out: out, "corpus", subject.description)
    material = device.name + ": " + gestures.map(\.name).joined(separator: ",")
  }

  /// Those that were drawn from this material in a situation that can still be played, shortest first, and notes
  /// on the others.
  @MainActor
  func load(for experiment: Experiment, with executor: any Executor) throws -> (
    entries: [(file: String, scenario: StoredScenario)], notes: [Note]
  ) {
    let (headers, damage) = folder.headers(Header.self, version: traceFormatVersion)
    var entries: [(file: String, scenario: StoredScenario)] = []
    var refusals: Set<String> = []
    for (file, header) in headers where header.corpus.material == material {
      let situation = header.corpus.situation ?? .default
      if let reason = try experiment.admit(situation, with: executor) {
        refusals.insert(reason)
        continue
      }
      let values = experiment.updated(header.corpus.choices, fromRevision: header.corpus.revision ?? 1)
      entries.append((file, StoredScenario(values: values, situation: situation)))
    }
    return (
      entries.sorted { $0.scenario.values.count < $1.scenario.values.count },
      damage.map(Note.damagedCorpusFile)
        + refusals.sorted().map { .notPlayed("a part of the corpus", reason: $0) }
    )
  }

  /// Returns the file's path.
  func save(_ scenario: StoredScenario, trace: Trace) throws(FileError) -> String {
    let header = Header(
      corpus: Header.Scenario(
        material: material, choices: scenario.values, revision: Choices.revision,
        situation: scenario.situation.isDefault ? nil : scenario.situation))
    return try folder.save(trace.jsonLines(extra: header), as: "scenario")
  }

  func makeFolder() throws(FileError) { try HostSystem.makeFolder(folder.path) }

  func remove(_ file: String) { folder.remove(file) }
}

/// What a corpus keeps of a run.
struct StoredScenario: Hashable {
  let values: [Double]
  let situation: Situation

  var input: Input { Input.choices(values).within(situation) }
}
