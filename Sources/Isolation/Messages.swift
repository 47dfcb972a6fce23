import Foundation
import TouchFuzz
import TouchGenerators
import TouchTraces

/// What a worker is asked to do.
enum Request {
  case search(ArraySlice<Input>)
  case judge(Input, describes: Bool)
}

/// What a worker says of one input.
enum Reply {
  case verdict(Verdict)
  /// A related trial is about to be played.
  case willPlay(Trial)
  /// Nothing could be drawn.
  case error(String)
}

// Both ends are the same program, so values go as their bytes. Only findings and timelines go as JSON.
extension Mailbox {
  private enum Tag: UInt8 {
    case search, judge, run, mutant, choices, trial, summary, verdict, footprint, error
  }

  private struct PackedTouch: BitwiseCopyable {
    var finger: Int
    var phase: UInt8
    var x: Double
    var y: Double
  }

  func put(_ request: Request) {
    switch request {
    case .search(let inputs):
      put(Tag.search)
      put(inputs.count)
      for input in inputs { put(input) }
    case .judge(let input, let describes):
      put(Tag.judge)
      put(input)
      put(describes)
    }
    commit()
  }

  func takeRequest() -> Request {
    take(Tag.self) == .judge
      ? .judge(takeInput(), describes: take()) : .search((0..<take(Int.self)).map { _ in takeInput() }[...])
  }

  private func put(_ input: Input) {
    switch input {
    case .run(let run):
      put(Tag.run)
      put(run)
    case .mutant(let tree, let run):
      put(Tag.mutant)
      put(tree)
      put(run)
    case .choices(let values):
      put(Tag.choices)
      put(array: values)
    case .trial(let trial):
      put(Tag.trial)
      put(trial)
    }
  }

  private func takeInput() -> Input {
    switch take(Tag.self) {
    case .run: .run(take())
    case .mutant: .mutant(takeTree(), run: take())
    case .choices: .choices(takeArray())
    default: .trial(takeTrial())
    }
  }

  private func put(_ tree: ChoiceTree) {
    put(array: tree.choices)
    put(tree.lists.count)
    for list in tree.lists {
      put((list.elements.count, list.capacity))
      for element in list.elements { put(element) }
    }
  }

  private func takeTree() -> ChoiceTree {
    ChoiceTree(
      choices: takeArray(),
      lists: (0..<take(Int.self)).map { _ in
        let (count, capacity) = take((Int, Int).self)
        return ChoiceTree.List(elements: (0..<count).map { _ in takeTree() }, capacity: capacity)
      })
  }

  func put(_ reply: Reply) {
    switch reply {
    case .verdict(let verdict)
    where verdict.findings.isEmpty && verdict.timeline == nil && verdict.behavior == nil:
      put(Tag.summary)
      put(verdict.summary)
    case .verdict(let verdict):
      let encoder = JSONEncoder()
      encoder.nonConformingFloatEncodingStrategy = .convertToString(
        positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
      put(Tag.verdict)
      put(array: [UInt8]((try? encoder.encode(verdict)) ?? Data()))
    case .willPlay(let trial):
      put(Tag.trial)
      put(trial)
    case .error(let text):
      put(Tag.error)
      put(text)
    }
    if case .verdict(let verdict) = reply, let footprint = verdict.footprint {
      put(Tag.footprint)
      put(array: footprint.features)
      put(footprint.size)
    }
    commit()
  }

  func takeReplies() throws(ExecutionError) -> (verdicts: [Verdict], lastRelated: Trial?) {
    rewind()
    var (verdicts, related) = ([Verdict](), Trial?.none)
    while hasMore {
      switch take(Tag.self) {
      case .summary: verdicts.append(Verdict(summary: take(), findings: []))
      case .verdict:
        let decoder = JSONDecoder()
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
          positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        guard let verdict = try? decoder.decode(Verdict.self, from: Data(takeArray(of: UInt8.self))) else {
          throw .broken("a worker's reply is damaged")
        }
        verdicts.append(verdict)
      case .footprint: verdicts[verdicts.count - 1].footprint = Footprint(features: takeArray(), size: take())
      case .trial: related = takeTrial()
      default: throw .broken(takeString())
      }
    }
    return (verdicts, related)
  }

  private func put(_ text: String) { put(array: Array(text.utf8)) }

  private func takeString() -> String { String(decoding: takeArray(of: UInt8.self), as: UTF8.self) }

  private func put(_ trial: Trial) {
    let device = trial.trace.device
    put(trial.conditions)
    put(device.name)
    put((device.width, device.height, device.scale, device.rate))
    put(trial.trace.events.count)
    for event in trial.trace.events {
      put(event.time)
      put(array: event.coalesced)
      put(
        array: event.touches.map {
          PackedTouch(finger: $0.finger, phase: $0.phase.rawValue, x: $0.position.x, y: $0.position.y)
        })
    }
  }

  private func takeTrial() -> Trial {
    let (conditions, name) = (take(Conditions.self), takeString())
    let (width, height, scale, rate) = take((Double, Double, Double, Double).self)
    let events = (0..<take(Int.self)).map { _ in
      var event = TouchEvent(time: take(), touches: [])
      event.coalesced = takeArray()
      event.touches = takeArray(of: PackedTouch.self).map {
        Touch(
          finger: $0.finger, phase: Touch.Phase(rawValue: $0.phase) ?? .moved,
          position: Point(x: $0.x, y: $0.y))
      }
      return event
    }
    let device = Device(name: name, width: width, height: height, scale: scale, rate: rate)
    return Trial(trace: Trace(device: device, events: events), conditions: conditions)
  }
}
