/// One trace, played to its end at a fresh subject. It has the `trace`, `isRecognized` and `actions` of its
/// playback as its own.
@MainActor @dynamicMemberLookup
public struct Run<Value> {
  /// What the subject's closure returned, as it is ten seconds after the last finger lifted.
  public let subject: Value

  private let playback: Playback
  private let recipe: Subject<Value>
  private let onMiss: () -> Void

  /// `onMiss` hears that `whenRecognized` had nothing to give.
  package init?(_ playback: Playback, onMiss: @escaping () -> Void) {
    guard let player = playback.instance as? Player<Value>, let value = player.value else { return nil }
    subject = value
    recipe = player.subject
    self.playback = playback
    self.onMiss = onMiss
  }

  /// A member of the run's playback.
  public subscript<Member>(dynamicMember member: KeyPath<Playback, Member>) -> Member {
    playback[keyPath: member]
  }

  /// A value as it was at the action that first recognized, before `reset()` cleared it. Nil if none did.
  public func whenRecognized<Reading>(_ read: (Value) -> Reading) -> Reading? {
    guard let entry = playback.transcript.recognitions.first else {
      onMiss()
      return nil
    }
    // The moment has passed, so the trace is played again up to it.
    var reading: Reading?
    withoutActuallyEscaping(read) { read in
      let player = Player(playback.trial, at: recipe)
      _ = player.play(detail: .brief, pausingAt: entry) { reading = read($0) }
      player.tearDown()
    }
    return reading
  }
}
