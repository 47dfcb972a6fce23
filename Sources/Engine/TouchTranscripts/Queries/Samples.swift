import TouchTraces

extension Transcript {
  /// One output's value at an action.
  package struct Sample {
    package let entry: Int
    package let event: Int
    package let value: Point
    package let state: RecognizerState
    /// Whether the sample before is from the same attempt.
    package let continues: Bool
  }

  /// The output's value at each action that carries it.
  package func samples(of output: Int) -> [Sample] {
    let owner = outputs[output].owner
    var samples: [Sample] = []
    samples.reserveCapacity((entries.last?.event ?? 0) + 1)
    var value = outputs[output].initial
    var readingCount = 0
    var isInAttempt = false
    for index in entries.indices {
      let entry = entries[index]
      if entry.isReset, entry.participant == owner { isInAttempt = false }
      guard entry.isAction, owner == nil || owner == entry.participant else { continue }
      while readingCount < entry.readingCount {
        if readings[readingCount].output == output { value = readings[readingCount].value }
        readingCount += 1
      }
      guard let value else { continue }
      let continues = isInAttempt && entry.state != .began
      samples.append(
        Sample(entry: index, event: entry.event, value: value, state: entry.state, continues: continues))
      isInAttempt = entry.state.isActive
    }
    return samples
  }

  /// Empty if this run never read the output.
  package func samples(of key: Output.Key) -> [Sample] {
    outputs.firstIndex { $0.key == key }.map(samples) ?? []
  }

  /// The outputs that have one of `roles`. Of a recognizer's several outputs with one role, some may be parts that
  /// are meant to jump. Then the one with the role's plain name is taken, and if there is none, no role is sure.
  package func outputs(withRole roles: OutputRole...) -> [(index: Int, role: OutputRole, isSure: Bool)] {
    outputs.enumerated().compactMap { index, output in
      guard let role = output.role, roles.contains(role) else { return nil }
      if output.owner == nil || output.isBuiltIn || output.name == role.plainName {
        return (index, role, true)
      }
      let rivals = outputs.filter {
        $0.role == role && $0.owner == output.owner && $0.name != output.name && !$0.isBuiltIn
      }
      return rivals.contains { $0.name == role.plainName } ? nil : (index, role, rivals.isEmpty)
    }
  }
}
