/// A reason why something that looks like a fault is none.
///
/// A check reads as three things: its suspects, the exemptions that each has to get past, and the controls that those ask for.
/// `ExemptionTests` has an example that each exemption spares, and one that it does not.
struct Exemption<Suspect>: Sendable {
  typealias Test = @MainActor (Suspect, CheckContext) throws -> Bool

  /// A clause, such as "nobody can see it".
  let name: String
  let spares: Test

  init(_ name: String, spares: @escaping Test) {
    self.name = name
    self.spares = spares
  }
}

extension CheckContext {
  /// They are asked in order, so those that need a control come last.
  func isSpared<Suspect>(_ suspect: Suspect, by exemptions: [Exemption<Suspect>]) throws -> Bool {
    guard let exemption = try exemptions.first(where: { try $0.spares(suspect, self) }) else { return false }
    if isDescribed { hearing?.noteSparing(by: exemption.name) }
    return true
  }

  func first<Suspect>(of suspects: some Sequence<Suspect>, notSparedBy exemptions: [Exemption<Suspect>])
    throws
    -> Suspect?
  {
    try suspects.first { try !isSpared($0, by: exemptions) }
  }
}
