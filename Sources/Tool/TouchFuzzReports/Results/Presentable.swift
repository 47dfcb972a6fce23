import TouchFuzzRunner
import TouchSearch
import TouchTraces

/// How one command's result is put into words.
package protocol Presentable: SubjectResult {
  /// What it all came to, in a few words.
  var verdict: String { get }
  var verdictIfPartlyTested: String { get }
  /// How much was played.
  var figures: String? { get }
  var exhibits: [Exhibit] { get }
  /// Lines that belong to the subject's summary.
  var table: [String] { get }
  /// What a reader should know was not seen.
  var blindSpots: [String] { get }
  /// More of those, for a reader who asks.
  var histogram: [String] { get }
  /// Lines that follow the exhibits.
  var appendix: [String] { get }

  /// Fills in the keys of `--json` that this kind of result has more than others.
  func encode(into subject: inout EncodedSubject)
  /// What several subjects came to.
  static func total(of results: [Self]) -> String
}

extension Presentable {
  package var verdict: String { failures.countText }
  package var verdictIfPartlyTested: String { verdict + ", partly tested" }

  package var figures: String? { tally.figures(situations: 1) }

  package var exhibits: [Exhibit] { failures.map(Exhibit.init) }
  package var table: [String] { [] }
  package var blindSpots: [String] { [] }
  package var histogram: [String] { [] }
  package var appendix: [String] { [] }
  package func encode(into subject: inout EncodedSubject) {}
  package static func total(of results: [Self]) -> String { results.flatMap(\.failures).countText }
}

extension Tally {
  fileprivate func figures(situations: Int) -> String {
    runs.counting("run") + (situations > 1 ? " in \(situations) situations" : "")
      + (events > 0 ? ", \(recognized.grouped) recognized" : "")
  }
}

extension [Failure] {
  /// Such as "1 error, 2 warnings".
  var countText: String {
    let errors = count(.error)
    let warnings = count(.warning)
    return (errors == 0 ? "no errors" : errors.counting("error"))
      + (warnings == 0 ? "" : ", " + warnings.counting("warning"))
  }
}

extension SearchResult: Presentable {
  package var verdictIfPartlyTested: String { (failures.isEmpty ? "" : verdict + ", ") + "partly tested" }

  package var table: [String] {
    guard let corpus else { return [] }
    let start = corpus.resumed > 0 ? ", going on from \(corpus.resumed.grouped)" : ""
    return ["  corpus: \(corpus.kept.counting("scenario"))" + start]
  }

  package var figures: String? { tally.figures(situations: situations) }

  package var histogram: [String] { tally.chart }
  package func encode(into subject: inout EncodedSubject) {
    subject.corpus = corpus
    subject.situations = situations
  }
}

extension ReplayResult: Presentable {
  package var appendix: [String] {
    guard let played, failures.isEmpty else { return [] }
    return TraceTable.lines(of: played.trial, played.transcript, around: nil, isWhole: true)
  }

  package func encode(into subject: inout EncodedSubject) {
    subject.timeline = played.map { EncodedMoment.timeline(of: $0.trial, $0.transcript) } ?? []
  }
}

extension RecordResult: Presentable {
  package var verdict: String { "recorded" }
  package var figures: String? { records.count.counting("trace") }
  package static func total(of results: [RecordResult]) -> String {
    "\(results.count { $0.shortfall == nil }) recorded"
  }
}
