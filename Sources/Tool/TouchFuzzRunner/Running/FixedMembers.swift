import HostSystem
import TouchTranscripts

/// The options and app calls that the user wants left alone.
@MainActor
package final class FixedMembers {
  private static let everything: String = "all"

  /// Each is `Type.member`, or `all`.
  private let names: [String]
  private var matched: Set<String> = []

  package init() { names = [] }

  package init(_ list: String) throws(CommandError) {
    names = list.split(separator: ",").map { String($0.filter { !$0.isWhitespace }) }.filter { !$0.isEmpty }
    for name in names where name.lowercased() != Self.everything && !name.dropFirst().dropLast().contains(".")
    {
      throw CommandError("--fixed takes names such as Slider.step, or all, and \"\(name)\" is neither")
    }
  }

  /// Those that no subject has offered so far.
  package var unmatched: [String] {
    names.filter { !matched.contains($0) && $0.lowercased() != Self.everything }
  }

  /// The name of an options struct stands for all that is in it. Labels and letter case do not count.
  func contains(_ offer: Offer, of subject: SubjectID) -> Bool {
    let own = ([offer.member] + offer.otherNames).map { ".\(subject.base).\($0).".lowercased() }
    let found = names.filter { name in
      let path = name.prefix { $0 != "(" }.lowercased()
      return path == Self.everything || own.contains { $0.contains("." + path + ".") }
    }
    matched.formUnion(found)
    return !found.isEmpty
  }
}
