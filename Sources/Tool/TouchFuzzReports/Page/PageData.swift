import TouchChecks
import TouchFuzzRunner
import TouchSearch
import TouchTraces
import TouchTranscripts

/// What the page's script is given. These keys are private to the two.
struct PageData: Encodable {
  private struct ShardNote: Encodable {
    let message: String
    let isLost: Bool
  }

  private let verdict: String
  private let hasFailed: Bool
  private let problems: [String]
  private let shards: [ShardNote]
  private let subjects: [PageSubject]
  private let skipped: [EncodedSkipped]

  init(_ report: Report<some Presentable>) {
    verdict = report.lastLine
    hasFailed = report.hasObjection
    problems = report.problems
    shards = report.shardedSearches.map { ShardNote(message: $0.message, isLost: !$0.missing.isEmpty) }
    subjects = report.subjects.map(PageSubject.init)
    skipped = report.skipped.map(EncodedSkipped.init)
  }
}

private struct PageSubject: Encodable {
  let name: String
  let summary: String
  let lines: [String]
  let findings: [PageFinding]
  /// Each as its two states and its ruling.
  let transitions: [[String]]
  let gestures: [PageGesture]
  let sources: [PageSource]

  init(_ report: SubjectReport<some Presentable>) {
    let tally = report.result.tally
    name = report.subject.description
    summary = report.cells.dropFirst().joined(separator: "; ")
    lines = report.remarks(isVerbose: false)
    findings = report.result.exhibits.map { PageFinding($0, replay: report.replayCommand(for: $0)) }
    transitions = RecognizerState.allCases.flatMap { from in
      RecognizerState.allCases.filter { tally.transitions.contains(from: from, to: $0) }.map { to in
        [from.name, to.name, String(describing: StateChart.ruling(from: from, to: to))]
      }
    }
    gestures = tally.gestures.map(PageGesture.init)
    sources = report.coverage?.files.map(PageSource.init) ?? []
  }
}

private struct PageGesture: Encodable {
  let name: String
  let runs: Int
  let recognized: Int
  /// Each band as its lower bound, its runs and how many of those were recognized.
  let bySize: [[Double]]
  let bySpeed: [[Double]]

  init(name: String, tally: Tally.Gesture) {
    func bands(_ counts: [Int: Tally.Count]) -> [[Double]] {
      counts.sorted { $0.key < $1.key }.map {
        [Tally.lowerBound(ofBand: $0), Double($1.runs), Double($1.recognized)]
      }
    }
    self.name = name
    runs = tally.total.runs
    recognized = tally.total.recognized
    bySize = bands(tally.bySize)
    bySpeed = bands(tally.bySpeed)
  }
}

private struct PageSource: Encodable {
  struct Line: Encodable {
    let number: Int
    let mark: String?
    let text: String
    var isTouchCode: Bool = false
  }

  /// Lines shown before the first statement and after the last.
  private static let context: Int = 2

  let path: String
  let lines: [Line]

  init(_ file: Coverage.File) {
    func mark(of line: Coverage.Line) -> String {
      if line.isPartial { return "partly" }
      return line.isMissed ? "never" : "reached"
    }
    let marks = Dictionary(uniqueKeysWithValues: file.lines.map { ($0.number, mark(of: $0)) })
    let span = (file.lines.first?.number ?? 0) - Self.context...(file.lines.last?.number ?? 0) + Self.context
    let touchLines = Set(file.lines.filter(\.isTouchCode).map(\.number))
    path = file.path
    lines = zip(1..., file.text).filter { span.contains($0.0) }.map {
      Line(number: $0, mark: marks[$0], text: $1, isTouchCode: touchLines.contains($0))
    }
  }
}

private struct PageFinding: Encodable {
  let severity: String
  let headline: String
  let location: String?
  let advice: String
  let recipe: String?
  let drawn: String?
  let situation: [String]
  let output: String?
  let replay: String?
  /// When the fault shows, on the runs' clock.
  let time: Double?
  let runs: [PageRun]
  let isSlight: Bool
  let source: [PageSource.Line]

  init(_ exhibit: Exhibit, replay: String?) {
    let events = exhibit.trial.trace.events
    let sides = exhibit.pair?.sides ?? [Pair.Side("", exhibit.trial, exhibit.transcript)]
    severity = exhibit.label.description
    headline = exhibit.headline
    location = exhibit.location?.description
    advice = exhibit.advice
    recipe = exhibit.recipe
    drawn = exhibit.drawn
    situation = exhibit.trial.conditions.situation.lines
    output = exhibit.lastOutput
    self.replay = replay
    time = exhibit.pair?.time ?? exhibit.event.flatMap { events.indices.contains($0) ? events[$0].time : nil }
    runs = sides.filter { !$0.trial.trace.events.isEmpty }.map { PageRun($0, of: exhibit) }
    isSlight = exhibit.isSlight
    source = (SourceExcerpt(around: exhibit.location)?.lines ?? []).map {
      PageSource.Line(number: $0, mark: $0 == exhibit.location?.line ? "here" : nil, text: $1)
    }
  }
}

private struct PageRun: Encodable {
  struct Row: Encodable {
    let time: Double
    let event: Int
    let timer: Bool
    let appCall: String?
    let states: [[String]]
    /// By the output's index. They are text, since JSON has no NaN.
    let values: [Int: [String]]
    /// What ran, what it called and what changed.
    let notes: [String]
  }

  struct Scene: Encodable {
    let snapshots: [Snapshot]
    let highlighted: [String]
    let restingPlaces: [Snapshot.Box]
    /// Its left, top, width and height.
    let extent: [Double]
  }

  /// Each has a curve, and more would crowd out the one that matters.
  private static let mostCurves: Int = 4

  let title: String
  let screen: [Double]
  let events: [EncodedEvent]
  let recognizers: [String]
  let outputs: [String]
  /// The indices of the outputs that are worth a curve.
  let plotted: [Int]
  let rows: [Row]
  let scene: Scene?

  init(_ side: Pair.Side, of exhibit: Exhibit) {
    let message = exhibit.message
    let trace = side.trial.trace
    let transcript = side.transcript
    let recognizers = transcript.participants.indices.filter {
      transcript.participants[$0].kind == .recognizer
        && (!transcript.isJudgedByResponse || transcript.participants[$0].declaration != nil)
    }
    func numbers(_ value: Point, of output: Int) -> [String] {
      (transcript.outputs[output].form == .point ? [value.x, value.y] : [value.x]).map {
        $0.text(decimals: 3)
      }
    }
    title = side.title
    screen = [trace.device.width, trace.device.height]
    events = trace.events.map(EncodedEvent.init)
    self.recognizers = recognizers.map { transcript.participants[$0].name }
    outputs = transcript.outputs.map(\.name)
    let numeric = transcript.outputs.enumerated().filter {
      $1.isNumeric && ($1.owner.map(recognizers.contains) ?? true)
    }
    let named = numeric.filter { message.contains($1.name) }
    plotted =
      transcript.isJudgedByResponse
      ? (named.isEmpty ? numeric : named).prefix(Self.mostCurves).map(\.offset) : numeric.map(\.offset)
    scene = Wireframe(side, of: exhibit).map {
      Scene(
        snapshots: $0.snapshots, highlighted: $0.highlighted.sorted(), restingPlaces: $0.restingPlaces,
        extent: [$0.extent.x, $0.extent.y, $0.extent.width, $0.extent.height])
    }
    rows = Timeline(transcript, of: side.trial, around: nil).rows.filter(\.time.isFinite).map { row in
      Row(
        time: row.time, event: row.event, timer: row.isTimer, appCall: row.appCall,
        states: recognizers.map { row.states[$0].map(\.name) },
        values: Dictionary(uniqueKeysWithValues: row.values.map { ($0, numbers($1, of: $0)) }),
        notes: row.handlers + row.changeTexts(in: transcript, message: message).map(\.text)
          + (row.isFatal ? ["it dies here"] : []))
    }
  }
}
