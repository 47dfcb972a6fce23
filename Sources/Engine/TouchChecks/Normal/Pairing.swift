import HostSystem
import TouchTranscripts

/// A call that plain gestures always answer, once, with another.
struct Pairing: Sendable {
  let question: String
  /// One call, or either of two.
  let answers: [String]
  /// Whether the names say that one call ends what the other begins, and of no other call do they say so better.
  private(set) var namesPair: Bool = false
  /// Whether it also holds where the subject's own recognizer takes the touches from a view.
  private(set) var survivesOwnCancels: Bool = true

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
    let pairings = names.compactMap { best(for: $0, among: names, in: outcomes) }
    // Whatever else comes before an end that has its own beginning does not wait for it.
    let taken = Set(pairings.filter(\.namesPair).flatMap(\.answers))
    return pairings.filter { $0.namesPair || taken.isDisjoint(with: $0.answers) }
  }

  private static func best(for question: String, among names: [String], in outcomes: [PlainRun.Outcome])
    -> Pairing?
  {
    let asking = outcomes.count { $0.calls.contains { $0.name == question } }
    guard asking >= Tolerances.Unbalanced.fewestGestures else { return nil }
    let doubles = names.indices.flatMap { first in names[(first + 1)...].map { [names[first], $0] } }
    let partners = partners(of: question, among: names + forwardedEnds)
    let candidates = (names.map { [$0] } + doubles + [forwardedEnds]).filter { mayAnswer(question, with: $0) }
      .map {
        Pairing(question: question, answers: $0, namesPair: $0.contains(where: partners.contains))
      }
    if let named = candidates.first(where: { $0.namesPair && $0.holds(in: outcomes) }) { return named }
    let uncancelled = outcomes.filter { !$0.losesTouches }
    if var named = candidates.first(where: { $0.namesPair && $0.holds(in: uncancelled) }) {
      named.survivesOwnCancels = false
      return named
    }
    // Two answers with unrelated names may well add up by chance.
    return candidates.first { $0.answers.count == 1 && $0.holds(in: outcomes) }
  }

  /// Of the calls whose names end what `question` begins, those that share the most words with it.
  private static func partners(of question: String, among names: [String]) -> [String] {
    let asked = question.lowercasedWords
    let opens = !openers.isDisjoint(with: asked) && closers.isDisjoint(with: asked)
    let fitting = names.filter { name in
      let isWillAndDid =
        asked.contains("will") && asked.map { $0 == "will" ? "did" : $0 } == name.lowercasedWords
      return forwardedEnds.contains(name) == (question == forwardedBegin)
        && (isWillAndDid || opens && !closers.isDisjoint(with: name.lowercasedWords))
    }
    func fit(_ name: String) -> Int {
      Set(name.lowercasedWords).intersection(asked).subtracting(["will", "did"]).subtracting(openers).count
    }
    let best = fitting.map(fit).max()
    return fitting.filter { fit($0) == best }
  }

  /// A touch that is passed up the responder chain is answered there, and nowhere else.
  private static func mayAnswer(_ question: String, with answers: [String]) -> Bool {
    let isForwarded = question.hasPrefix(Transcript.forwardingPrefix)
    guard !isForwarded else { return question == forwardedBegin && answers == forwardedEnds }
    return !answers.contains(question) && !answers.contains { $0.hasPrefix(Transcript.forwardingPrefix) }
  }

  /// `up` is left out, since a control rightly sends no `.touchUpInside` for a cancel.
  static func tellsOfAnEnd(_ call: String) -> Bool {
    !call.hasPrefix(Transcript.forwardingPrefix)
      && !closers.subtracting(["up"]).isDisjoint(with: call.lowercasedWords)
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
