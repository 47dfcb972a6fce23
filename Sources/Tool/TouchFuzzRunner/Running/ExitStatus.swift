/// What a command ends with. The numbers are part of the contract.
package enum ExitStatus: Int32 {
  case success = 0
  case errorFound = 1
  case couldNotRun = 2
  case interrupted = 130
}

extension Report {
  package var exitStatus: ExitStatus {
    if wasInterrupted { return .interrupted }
    if hasObjection { return .errorFound }
    if tested.isEmpty && !hadNothingToDo || hasBlindSpot || !writeErrors.isEmpty { return .couldNotRun }
    return isStrict && untestedCount + partlyTested.count > 0 ? .couldNotRun : .success
  }
}
