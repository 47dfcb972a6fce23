extension Trace {
  package static let csvHeader: String = "trace,t,x,y,finger,phase\n"

  /// A row for each touch. The trace goes by a number, so no cell holds text that could become a formula.
  package func csvRows(number: Int) -> String {
    var text = ""
    for event in events {
      for touch in event.touches {
        text +=
          "\(number),\(event.time.exactText),\(touch.position.x.exactText),\(touch.position.y.exactText)"
        text += ",\(touch.finger),\(touch.phase.name)\n"
      }
    }
    return text
  }
}
