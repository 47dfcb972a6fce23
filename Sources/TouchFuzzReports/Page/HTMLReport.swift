import Foundation
import TouchFuzz
import TouchTraces

extension Report {
  /// One page that needs no other file. Its script builds it from the data, as text and never as markup.
  package var html: String {
    let (style, script) = (
      String(decoding: PackageResources.report_css, as: UTF8.self),
      String(decoding: PackageResources.report_js, as: UTF8.self)
    )
    let data = JSON.fields([
      "seed": .number(Double(seed)), "subjects": .array(subjects.map(\.pageData)),
      "shard": .optional(shard?.description), "shards": .array(shardedSearches.map { .string($0.message) }),
      "skipped": .array(skipped.map(\.json)),
    ])
    return """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>TouchFuzz</title>
      <style>\n\(style)</style>
      <main></main>
      <noscript><pre>\(terminalText().markupEscaped)</pre></noscript>
      <script type="application/json" id="report">\(data.text.replacingOccurrences(of: "<", with: "\\u003c"))</script>
      <script>\n\(script)</script>
      </html>

      """
  }
}

extension SubjectReport {
  fileprivate var pageData: JSON {
    let transitions = RecognizerState.allCases.flatMap { from in
      RecognizerState.allCases.filter { tally.transitions & Tally.bit(from: from, to: $0) != 0 }.map { to in
        JSON.array([
          .string(from.name), .string(to.name),
          .string(String(describing: StateChart.ruling(from: from, to: to))),
        ])
      }
    }
    func bands(_ counts: [Int: Tally.Count]) -> JSON {
      .array(
        counts.sorted { $0.key < $1.key }.map {
          .array([.number(Tally.lowerBound(ofBand: $0)), .integer($1.runs), .integer($1.recognized)])
        })
    }
    let gestures = tally.gestures.map { name, tally in
      JSON.fields([
        "name": .string(name), "runs": .integer(tally.total.runs),
        "recognized": .integer(tally.total.recognized),
        "bySize": bands(tally.bySize), "bySpeed": bands(tally.bySpeed),
      ])
    }
    return .fields([
      "name": .string(name), "summary": .string(outcome),
      "lines": .array(summaryLines(seed: nil).dropFirst().map(JSON.string)),
      "findings": .array(shown.map(pageData)), "transitions": .array(transitions),
      "gestures": .array(gestures), "sources": .array(coverage?.files.map(\.pageData) ?? []),
    ])
  }

  private func pageData(of failure: Failure) -> JSON {
    let finding = failure.finding
    let events = failure.trial.trace.events
    let runs =
      finding.pair?.sides.map { ($0.title, $0.trial, $0.timeline) } ?? [("", failure.trial, failure.timeline)]
    let time =
      finding.pair?.time ?? finding.event.flatMap { events.indices.contains($0) ? events[$0].time : nil }
    return .fields([
      "severity": .string(label(of: failure)), "headline": .string(failure.headline),
      "location": .optional(finding.location?.description),
      "advice": .string(finding.advice), "drawn": .optional(failure.drawn),
      "output": .optional(failure.lastOutput),
      "replay": .optional(replayCommand(for: failure)), "time": .number(time ?? .nan),
      "runs": .array(
        runs.filter { !$0.1.trace.events.isEmpty }.map { title, trial, timeline in
          timeline.pageData(title: title, trace: trial.trace)
        }),
    ])
  }
}

extension Coverage.File {
  /// Lines shown before the first statement and after the last.
  private static let context: Int = 2

  fileprivate var pageData: JSON {
    let marks = Dictionary(
      uniqueKeysWithValues: lines.map {
        ($0.number, $0.isPartial ? "partly" : $0.isMissed ? "never" : "reached")
      })
    let span = (lines.first?.number ?? 0) - Self.context...(lines.last?.number ?? 0) + Self.context
    let listing = zip(1..., text).filter { span.contains($0.0) }.map {
      JSON.array([.integer($0), .optional(marks[$0]), .string($1)])
    }
    return .fields(["path": .string(path), "lines": .array(listing)])
  }
}

extension Timeline {
  fileprivate func pageData(title: String, trace: Trace) -> JSON {
    let rows = rows.map { row in
      JSON.fields([
        "time": .number(row.time), "event": .integer(row.event), "timer": .bool(row.isTimer),
        "states": .array(row.states.map { .array($0.map { .string($0.name) }) }),
        // As text, since JSON has no NaN.
        "values": .object(
          row.values.sorted { $0.key < $1.key }.map {
            (String($0), .array($1.map { .string($0.text(decimals: 3)) }))
          }),
      ])
    }
    return .fields([
      "title": .string(title), "screen": .array([.number(trace.device.width), .number(trace.device.height)]),
      "events": .array(trace.events.map(\.json)), "recognizers": .array(recognizers.map(JSON.string)),
      "outputs": .array(outputs.map(JSON.string)), "rows": .array(rows),
    ])
  }
}
