import TouchTranscripts

extension CheckContext {
  /// Reports a call after a cancel that otherwise only the lift of a long drag makes.
  mutating func judgeCommitments() {
    guard !normal.commitments.isEmpty, trace.hasCancellation else { return }
    for stretch in transcript.stretches {
      // With an earlier lift in the stretch, the call might be that lift's.
      let ends = trace.events[stretch.events].filter { $0.touches.contains(where: \.phase.isFinal) }
      guard ends.count == 1, ends[0].touches.allSatisfy({ $0.phase == .cancelled }) else { continue }
      // What follows as a scroll view settles on a page is none of the subject's choosing.
      let settlesByItself = transcript.entries[stretch.entries].contains {
        $0.isAction && transcript.participants[$0.participant].settlesByItself
      }
      for call in transcript.calls(in: stretch)
      where call.entry.event == stretch.events.upperBound && normal.commitments.contains(call.name) {
        if settlesByItself, call.entry.time > ends[0].time { continue }
        return report(
          .committedOnCancel, at: call.entry.site, event: call.entry.event,
          "a cancelled drag calls \(call.name), which only some lifts do")
      }
    }
  }
}
