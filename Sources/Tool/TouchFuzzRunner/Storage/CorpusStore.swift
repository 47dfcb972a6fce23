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
    }

    var corpus: Scenario
  }

  package init(out: String, subject: SubjectID, device: Device, gestures: [GestureKind]) {
    folder = ContentFolder(out: out, "corpus", subject.description)
    material = device.name + ": " + gestures.map(\.name).joined(separator: ",")
  }

  /// Those that were drawn from this material, shortest first, and a note on each that cannot be read.
  @MainActor
  func load(for experiment: Experiment) -> (entries: [(file: String, values: [Double])], notes: [Note]) {
    let (headers, damage) = folder.headers(Header.self, version: traceFormatVersion)
    let entries = headers.filter { $0.value.corpus.material == material }.map {
      (file: $0, values: experiment.updated($1.corpus.choices, fromRevision: $1.corpus.revision ?? 1))
    }
    return (
      entries.sorted { $0.values.count < $1.values.count },
      damage.map(Note.damagedCorpusFile)
    )
  }

  /// Returns the file's path.
  func save(_ values: [Double], trace: Trace) throws(FileError) -> String {
    let header = Header(
      corpus: Header.Scenario(material: material, choices: values, revision: Choices.revision))
    return try folder.save(trace.jsonLines(extra: header), as: "scenario")
  }

  func makeFolder() throws(FileError) { try HostSystem.makeFolder(folder.path) }

  func remove(_ file: String) { folder.remove(file) }
}
