import Instrumentation

extension NibElement {
  /// The traits of an upright iPhone, as the keys of variations spell them.
  private static let phoneTraits: Set<Substring> = ["default", "widthClass=compact", "heightClass=regular"]

  /// With the variations that apply made, and without what Interface Builder removes as it builds.
  func forUprightPhone() -> NibElement {
    var element = self
    element.children = children.filter { $0.name != "variation" && $0["placeholder"] != "YES" }.map {
      $0.forUprightPhone()
    }
    let applying = children.filter { $0.name == "variation" && Self.phoneTraits.isSuperset(of: $0.traits) }
    // The one that says most wins.
    for variation in applying.sorted(by: { $0.rank < $1.rank }) { element.apply(variation) }
    return element
  }

  private var traits: [Substring] { self["key", or: ""].split(separator: "-") }
  private var rank: Int { traits.count { $0 != "default" } }

  private mutating func apply(_ variation: NibElement) {
    attributes.merge(variation.attributes.filter { $0.key != "key" }) { _, new in new }
    for change in variation.children where change.name != "mask" {
      children.removeAll { $0["key"] == change["key"] }
      children.append(change)
    }
    for rule in variation.children.filter({ $0.name == "mask" }).flatMap(\.children) {
      for list in children.indices {
        guard let index = children[list].children.firstIndex(where: { $0["id"] == rule["reference"] }) else {
          continue
        }
        children[list].children[index]["installed"] = rule.name == "include" ? "YES" : "NO"
      }
    }
  }

  subscript(attribute: String, or fallback: String) -> String { self[attribute] ?? fallback }
}
