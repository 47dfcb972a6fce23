/// Each death costs a new process, and each hang a wait, so a subject that dies on most runs is cut short.
struct DeathToll {
  static let crashLimit: Int = 1000
  static let hangLimit: Int = 200

  private var crashes: Int = 0
  private var hangs: Int = 0

  /// `.finished` for as long as the search may go on.
  var stop: StopReason {
    hangs >= Self.hangLimit ? .tooManyHangs : crashes >= Self.crashLimit ? .tooManyCrashes : .finished
  }

  mutating func add(_ run: RunSummary) -> StopReason {
    crashes += run.ending == .crashed ? 1 : 0
    hangs += run.ending == .hung ? 1 : 0
    return stop
  }
}
