import HostSystem
import TouchTranscripts

/// A call that plain gestures always answer, once, with another.
struct Pairing: Sendable {
  let question: String
  /// One call, or either of two.
  let answers: [String]

  private static let forwardedBegin: String = Transcript.forwardingPrefix + "touchesBegan"
  private static let forwardedEnds: [String] = ["touchesCancelled", "touchesEnded"].map {
    Transcript.forwardingPrefix + $0
  }
  private static let openers: Set<String> = ["begin", "began", "begun", "start", "started", "down"]
  private static let closers: Set<String> = [
    "end", "ended", "finish", "finished", "stop", "stopped", "up", "complete", "completed",
  ]

  /// For each call, the answer whose name fits best.
  static func all(in outcomes: [PlainRun.Outcome]) -> [Pairing] {
    let names = Set(outcomes.flatMap { $0.calls.map(\.name) }).sorted()
    let singles = names.map { [$0] }
    let doubles = names.indices.flatMap { first in names[(first + 1)...].map { [names[first], $0] } }
    return names.compactMap { question in
      let asking = outcomes.count { $0.calls.contains { $0.name == question } }
      guard asking >= Tolerances.Unbalanced.fewestGestures else { return nil }
      let candidates = (singles + doubles + [forwardedEnds]).filter { mayAnswer(question, with: $0) }.map {
        Pairing(question: question, answers: $0)
      }
      // Two answers with unrelated names may well add up by chance.
      return candidates.first { $0.namesPair && $0.holds(in: outcomes) }
        ?? candidates.first { $0.answers.count == 1 && $0.holds(in: outcomes) }
    }
  }

  /// A touch that is passed up the responder chain is answered there, and nowhere else.
  private static func mayAnswer(_ question: String, with answers: [String]) -> Bool {
    let isForwarded = question.hasPrefix(Transcript.forwardingPrefix)
    guard !isForwarded else { return question == forwardedBegin && answers == forwardedEnds }
    // A drag that ends where it rests never decelerates, and UIKit then says nothing of that.
    let isOfDeceleration = { (call: String) in call.lowercasedWords.contains("decelerating") }
    guard isOfDeceleration(question) || !answers.contains(where: isOfDeceleration) else { return false }
    return !answers.contains(question) && !answers.contains { $0.hasPrefix(Transcript.forwardingPrefix) }
  }

  /// `up` is left out, since a control rightly sends no `.touchUpInside` for a cancel.
  static func tellsOfAnEnd(_ call: String) -> Bool {
    !call.hasPrefix(Transcript.forwardingPrefix)
      && !closers.subtracting(["up"]).isDisjoint(with: call.lowercasedWords)
  }

  /// Whether the names say that one call ends what the other begins.
  var namesPair: Bool {
    let asked = question.lowercasedWords
    return answers.map(\.lowercasedWords).contains { answer in
      let isWillAndDid = asked.contains("will") && asked.map { $0 == "will" ? "did" : $0 } == answer
      let opens = !Self.openers.isDisjoint(with: asked) && Self.closers.isDisjoint(with: asked)
      return isWillAndDid || opens && !Self.closers.isDisjoint(with: answer)
    }
  }

  /// Two calls that always come in one turn tell of one thing, and neither waits for the other.
  private func holds(in outcomes: [PlainRun.Outcome]) -> Bool {
    var waits = false
    for outcome in outcomes {
      var open: PlainRun.Notice?
      for notice in outcome.calls {
        if notice.name == question {
          guard open == nil else { return false }
          open = notice
        } else if answers.contains(notice.name) {
          guard let asked = open.take() else { return false }
          if notice.time > asked.time { waits = true }
        }
      }
      guard open == nil else { return false }
    }
    return waits
  }
}
