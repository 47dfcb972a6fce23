// Which of the user's code led to an entry.
extension Transcript {
  /// The action's entry, with the site of the last statement of its recognizer that led to it.
  package func cause(ofActionAt index: Int) -> Entry {
    var action = entries[index]
    let turn = entries[..<index].reversed().prefix { $0.isInSameTurn(as: action) }
    let own = turn.filter { $0.participant == action.participant && $0.site != nil }
    action.site = (own.first(where: \.isAssignment) ?? own.first)?.site ?? action.site
    return action
  }

  /// Whether the participant of an entry had more than one touch callback in that turn.
  package func followsSeveralCallbacks(_ index: Int) -> Bool {
    let own = entries[index]
    let turn = entries[..<index].reversed().prefix { $0.isInSameTurn(as: own) }
    return turn.count { $0.isDelivery && $0.participant == own.participant } > 1
  }

  /// The entries of the touch callback that returned at `index`, from its delivery on.
  package func callback(endingAt index: Int) -> ArraySlice<Entry> {
    let start = entries[..<index].lastIndex { $0.isDelivery && $0.participant == entries[index].participant }
    return entries[(start ?? index)...index]
  }

  package func schedulesTimer(inCallbackEndingAt index: Int) -> Bool {
    callback(endingAt: index).contains(where: \.isScheduling)
  }
}
