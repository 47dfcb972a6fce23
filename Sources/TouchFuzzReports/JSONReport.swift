import TouchFuzz
import TouchTraces

// This file owns the keys of `--json`. Keys may be added, and never renamed or taken away.
extension Report {
  private static let formatVersion: Int = 1

  package var json: JSON {
    .fields([
      "format": .integer(Self.formatVersion), "seed": .number(Double(seed)),
      "changed": .bool(subjects.contains { $0.changes?.isEmpty == false }),
      "subjects": .array(subjects.map(\.json)), "shard": .optional(shard?.description),
      "shardedSearches": .array(
        shardedSearches.map {
          .fields([
            "seed": .number(Double($0.seed)), "shards": .integer($0.count),
            "missing": .array($0.missing.map(JSON.integer)),
          ])
        }),
      "skipped": .array(skipped.map(\.json)),
    ])
  }
}

extension SkippedSubject {
  var json: JSON { .fields(["name": .string(name), "reason": .string(reason)]) }
}

extension SubjectReport {
  fileprivate var json: JSON {
    .fields([
      "name": .string(name), "runs": .integer(runs), "events": .integer(events),
      "recognized": .integer(recognized),
      "findings": .array(failures.map(json)), "stopped": .string(stop.rawValue),
      "notes": .array(notes.map(JSON.string)),
      "construction": .optional(construction), "coverage": coverage?.json ?? .null,
      "corpus": corpus.map { .fields(["resumed": .integer($0), "kept": .integer($1)]) } ?? .null,
      "rates": .array(rates.map(\.json)),
      "changed": .bool(changes?.isEmpty == false),
      "presence": .optional(changes?.presence.rawValue),
      "gestures": .array(changes?.orderedRows.map(\.json) ?? tally.json),
      "changes": .array(
        (changes?.examples ?? []).map {
          .fields(["kind": .string($0.name), "about": .string($0.subject), "example": json(of: $1)])
        }),
      "accepted": .array(accepted.map { .fields(["reason": .string($1.reason), "finding": json(of: $0)]) }),
    ])
  }

  private func json(of failure: Failure) -> JSON {
    let finding = failure.finding
    return .fields([
      "check": .string(finding.check), "severity": .string(finding.severity.rawValue),
      "message": .string(finding.message), "events": .integer(failure.trial.trace.events.count),
      "location": .optional(finding.location?.description), "trace": .optional(failure.file),
      "function": .string(finding.function), "advice": .string(finding.advice),
      "flaky": .bool(failure.isFlaky), "foundAfter": failure.foundAfter.map(JSON.integer) ?? .null,
      "output": .optional(failure.lastOutput), "replay": .optional(replayCommand(for: failure)),
    ])
  }
}

extension Coverage {
  fileprivate var json: JSON {
    let missed = files.flatMap { file in
      file.lines.filter(\.isMissed).map {
        JSON.fields(["file": .string(file.path), "line": .integer($0.number), "partly": .bool($0.isPartial)])
      }
    }
    return .fields([
      "statements": .integer(statements), "reached": .integer(reached), "missed": .array(missed),
    ])
  }
}

extension Rate {
  fileprivate var json: JSON {
    .fields([
      "gesture": .string(gesture), "runs": .integer(runs), "recognized": .integer(recognized),
      "rate": .number(share),
      "low": .number(interval.lowerBound), "high": .number(interval.upperBound),
      "confidence": .number(confidence),
      "remark": .optional(remark),
    ])
  }
}

extension Tally {
  fileprivate var json: [JSON] {
    gestures.map {
      .fields([
        "gesture": .string($0), "runs": .integer($1.total.runs), "recognized": .integer($1.total.recognized),
      ])
    }
  }
}

extension Changes.Row {
  fileprivate var json: JSON {
    .fields([
      "gesture": .string(gesture), "runs": .integer(samples.count),
      "recognized": .integer(samples.count(where: \.isRecognized)),
      "changed": .integer(changed), "lost": .integer(lost), "gained": .integer(gained),
      "medianDelay": .number(delays.quantile(0.5)), "summary": .array(sentences.map(JSON.string)),
    ])
  }
}
