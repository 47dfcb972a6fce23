import HeadlessUIKit
import TouchGenerators
import TouchTraces
import TouchTranscripts

/// Hears what a scene offers as it is built, and keeps what one trial wants of that.
@MainActor
final class Offers {
  typealias Deed = @MainActor () -> Void

  /// Of a generator's values, beside its simplest.
  private static let sampleCount: Int = 7

  let conditions: Conditions
  /// Only if the trial asks for them.
  private(set) var listed: [Offer] = []
  /// The calls that are part of the situation.
  private(set) var openingCalls: [Deed] = []
  private(set) var appCalls: [Variation: Deed] = [:]
  /// The subject, if the situation has another initializer.
  var madeOtherwise: AnyObject?
  private let device: Device

  init(for trial: Trial) {
    conditions = trial.conditions
    device = trial.trace.device
  }

  /// For the same trial, with nothing offered yet.
  init(like other: Offers) {
    conditions = other.conditions
    device = other.device
  }

  /// Most runs want nothing.
  var areWanted: Bool { conditions.isVaried || conditions.seedOfOffers != nil }

  /// An option of the situation is set at once. A call waits until the subject is on the screen.
  func add(_ offer: Offer, isCall: Bool, _ deed: @escaping Deed) {
    if conditions.seedOfOffers != nil, !listed.contains(where: { $0.variation == offer.variation }) {
      listed.append(offer)
    }
    if conditions.situation.variations.contains(offer.variation) {
      if isCall { openingCalls.append(deed) } else { deed() }
    }
    if conditions.appCalls.contains(where: { $0.call == offer.variation }) {
      appCalls[offer.variation] = deed
    }
  }

  /// The values of `name` that the trial has, or for a list, a few from the simplest up.
  func values<Value>(of generator: Generator<Value>, named name: String, swift: (Value) -> String)
    -> [(variation: Variation, value: Value)]
  {
    let stage = Stage(device: device)
    guard let seed = conditions.seedOfOffers else {
      return conditions.variations.filter { $0.name == name }.map {
        ($0, draw(generator, Choices(replaying: $0.choices, stage: stage), for: name))
      }
    }
    let salt = name.utf8.reduce(seed) { $0 &* 131 &+ UInt64($1) }
    let all = (0..<Self.sampleCount).map { Choices(seed: salt, run: $0, stage: stage) }
    let simplest = Choices(replaying: [], stage: stage)
    // A filter may reject the simplest.
    let first = (try? generator.draw(simplest)).map { [(choices: simplest, value: $0)] } ?? []
    var seen: Set<String> = []
    return (first + all.map { (choices: $0, value: draw(generator, $0, for: name)) })
      .sorted { $0.choices.size < $1.choices.size }
      .map { (Variation(swift($0.value), name: name, choices: $0.choices.recorded.map(\.value)), $0.value) }
      .filter { seen.insert($0.0.swift).inserted }
  }

  private func draw<Value>(_ generator: Generator<Value>, _ choices: Choices, for name: String) -> Value {
    do { return try generator.draw(choices) } catch { fatalError("\(name) has no value: \(error)") }
  }

  /// Breaks the cycle between the scene and its closures.
  func clear() {
    openingCalls = []
    appCalls = [:]
    madeOtherwise = nil
  }
}

extension Choices {
  fileprivate var size: (Int, Double) {
    (recorded.count, recorded.reduce(0) { $0 + abs($1.value - $1.simplest) })
  }
}
