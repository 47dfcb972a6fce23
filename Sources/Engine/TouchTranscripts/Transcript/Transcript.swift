import TouchTraces

/// What a subject did with a trial, as plain data.
package struct Transcript: Codable, Sendable {
  /// Virtual seconds with no finger down after which a subject must have come to rest.
  package static let idleTime: Double = 10

  package var participants: [Participant] = []
  /// Entries and readings refer to these by index. The run need not have reached them all.
  package var sites: [Site] = []
  package var outputs: [Output] = []
  /// In order of time.
  package var entries: [Entry] = []
  /// In order of time. An output is only listed when its value has changed.
  package var readings: [Reading] = []
  /// The names of what the subject called: delegate methods, closures, control events and the like.
  package var calls: [String] = []
  /// By idle entry, the outputs of what was hidden or off the screen then.
  package var unseenOutputs: [Int: [Int]] = [:]
  /// What there is to aim at in the end, if it matters where a finger lands. A brief run with events has to ask for it.
  package var targets: [Target] = []
  // The trial's `attention` asks for these.
  /// Of the views that moved, in order of landing.
  package var grips: [Grip] = []
  /// They come with the grips.
  package var launches: [Launch] = []
  package var listeners: [Listener] = []
  package var rowParts: [RowPart] = []
  /// If the scene is built twice, the part of the screen that each instance has.
  package var instances: [Frame] = []
  /// In a stepwise run, every statement that ran in answer to a touch.
  package var trail: [Footstep] = []
  /// What the scene lets a search vary. Only a trial that asks for them lists them.
  package var offers: [Offer] = []
  /// Where it lists those targets, whether something on the screen ended up at no finite place or size.
  package var hasNonFiniteFrame: Bool = false
  /// The names of the properties that were watched, even if they never changed. A brief run leaves them out.
  package var properties: [String] = []
  /// How the screen looked at first, and after each turn that changed it. A brief run leaves them out.
  package var snapshots: [Snapshot] = []
  /// What the subject printed. A brief run leaves it out.
  package var prints: [Print] = []
  /// The first.
  package var misuse: Misuse?
  package var ending: Ending = .finished
  /// Whether the subject is more than its recognizers, so that their actions alone are no recognition.
  package var isJudgedByResponse: Bool = false
  /// Whether the scene says that its view moves with the finger in the app.
  package var viewScrolls: Bool = false

  /// Whether some of the subject's set-up was left out that its touch code could miss.
  package var lacksSetUp: Bool = false
  /// Whether a list showed a row that was not in sight at the first touch.
  package var hasNewRows: Bool = false
  /// Whether a stand-in for the list's owner sets its rows up.
  package var hasGeneratedRows: Bool = false
  /// Whether the subject allowed a Pencil by name, or read what tells one from a finger.
  package var asksForPencil: Bool = false

  package init() {}

  package subscript(site: Site.Index?) -> Site? { site.map { sites[Int($0)] } }

  /// Nil for an entry that concerns no participant.
  package func participant(of entry: Entry) -> Participant? {
    entry.participant == Entry.nobody ? nil : participants[entry.participant]
  }

  package var recognizerCount: Int { participants.count { $0.kind == .recognizer } }
}
