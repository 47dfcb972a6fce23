import TouchTraces

/// One thing that happened in a run.
@usableFromInline
package struct Entry: Codable, Sendable {
  @usableFromInline
  package enum Kind: Codable, Equatable, Sendable {
    /// A touch callback is about to be called.
    case delivered(Touch.Phase)
    /// The callback has returned, with so many of the participant's fingers still down.
    case returned(Touch.Phase, fingers: Int32)
    /// A recognizer assigned its state. The entry's `state` is what came of that.
    case assigned(from: RecognizerState, to: RecognizerState)
    /// The framework changed a recognizer's state.
    case imposed
    /// A recognizer sent an action, in the entry's `state`.
    case action
    /// The user's handlers have returned from an action that was sent in this state.
    case handled(RecognizerState)
    case reset
    case ignoredAllTouches
    case waited(for: Int32)
    case scheduled(timer: Int32)
    case fired(timer: Int32)
    case firingEnded
    /// The subject called the app. The number is an index into the transcript's calls.
    case called(Int32)
    /// The app is about to make a call. The number is an index into the trial's.
    case appCalled(Int32)
    /// The subject asked the app, which said no.
    case refused
    /// Every finger has been up for `Transcript.idleTime`.
    case idle
  }

  /// The `participant` of an entry that concerns none.
  @inlinable package static var nobody: Int { -1 }

  // A run makes four entries for each event, so the fields are narrow, and in an order that leaves no padding.
  /// On the trace's clock.
  @usableFromInline package var time: Double
  @usableFromInline let narrowParticipant: Int32
  @usableFromInline let narrowEvent: Int32
  @usableFromInline var narrowReadingCount: Int32
  @usableFromInline var narrowSite: Int32
  @usableFromInline package var kind: Kind
  /// A recognizer's state after this entry.
  @usableFromInline package var state: RecognizerState
  /// Why the subject's code was running.
  @usableFromInline package var turn: Turn = .event

  /// An index into the transcript's participants.
  @inlinable package var participant: Int { Int(narrowParticipant) }
  /// The index of the last event so far, or -1 before the first.
  @inlinable package var event: Int { Int(narrowEvent) }

  /// How many of the transcript's readings hold at this entry. For an action that takes in what its handlers
  /// made of the scene's outputs.
  @inlinable package var readingCount: Int {
    get { Int(narrowReadingCount) }
    set { narrowReadingCount = Int32(newValue) }
  }

  /// The statement that last ran, where that tells something.
  @inlinable package var site: Site.Index? {
    get { narrowSite < 0 ? nil : narrowSite }
    set { narrowSite = newValue ?? -1 }
  }

  @inlinable package init(
    kind: Kind, participant: Int = Entry.nobody, state: RecognizerState = .possible, event: Int, time: Double,
    site: Site.Index? = nil, readingCount: Int
  ) {
    self.kind = kind
    narrowParticipant = Int32(participant)
    self.state = state
    narrowEvent = Int32(event)
    self.time = time
    narrowSite = site ?? -1
    narrowReadingCount = Int32(readingCount)
  }
}

extension Entry {
  @inlinable package var isAction: Bool { if case .action = kind { true } else { false } }
  @inlinable package var isReset: Bool { if case .reset = kind { true } else { false } }
  @inlinable package var isIdle: Bool { if case .idle = kind { true } else { false } }
  @inlinable package var isDelivery: Bool { if case .delivered = kind { true } else { false } }
  @inlinable package var isAssignment: Bool { if case .assigned = kind { true } else { false } }
  @inlinable package var isScheduling: Bool { if case .scheduled = kind { true } else { false } }

  /// Whether a touch method or a handler of the user's has just returned.
  package var isReturnFromUserCode: Bool {
    switch kind {
    case .returned, .handled: site != nil
    default: false
    }
  }

  /// The phase of the callback that has returned, if this entry says so.
  package var returnedPhase: Touch.Phase? { if case .returned(let phase, _) = kind { phase } else { nil } }

  /// Whether both entries come from one event, or one firing of a timer.
  package func isInSameTurn(as other: Entry) -> Bool { event == other.event && time == other.time }
}
