import Instrumentation
import SourceAdapter

/// Declarations that would close a build's spoiling gaps, written from how the code uses what is missing.
struct Stubs {
  /// The type of an argument that is only ever written as `.name`.
  private static let choiceType: String = "StubChoice"

  /// Each stands by itself, but for the first, which may be `choiceType`.
  private(set) var declarations: [String] = []
  private var choices: Set<String> = []

  init(closingGapsOf builds: [AdaptedSource]) {
    let standIns = Dictionary(builds.flatMap(\.standIns)) { first, _ in first }
    let gaps = builds.flatMap(\.gapsToClose)
    // A stub of a type has to serve every use of it, the harmless ones too.
    var groups = Dictionary(grouping: builds.flatMap(\.missingUses)) { $0.owner ?? $0.links[0].name }.filter {
      name, uses in
      gaps.contains { gap in
        gap.symbol == name
          || uses.contains {
            $0.file == gap.file && $0.line == gap.line && gap.symbol.contains($0.links[0].name)
          }
      }
    }
    for gap in gaps where standIns[gap.symbol] != nil { groups[gap.symbol] = groups[gap.symbol] ?? [] }
    for (name, uses) in groups.sorted(by: { $0.key < $1.key })
    where name.allSatisfy({ $0.isLetter || $0.isNumber || "_.".contains($0) }) {
      let isType =
        standIns[name] != nil || name.first?.isUppercase == true && uses.allSatisfy { $0.owner == nil }
      if isType {
        declarations.append(type(named: name, standIn: standIns[name], uses: uses))
      } else {
        let members = distinct(
          uses.map {
            member($0.links[0], of: nil, isStatic: $0.isStatic, isUsed: $0.isValueUsed || $0.links.count > 1)
          })
        declarations.append(
          uses[0].owner == nil ? members.joined(separator: "\n") : block("extension " + name, members))
      }
    }
    if !choices.isEmpty {
      declarations.insert(
        "enum \(Self.choiceType) { case \(choices.sorted().joined(separator: ", ")) }", at: 0)
    }
  }

  /// Each link but the last of a chain gives an instance of the type again.
  private mutating func type(named name: String, standIn: String?, uses: [MissingUse]) -> String {
    guard !name.contains(".") else { return standIn ?? "" }
    var members: [String] = []
    for use in uses {
      let isNamed = use.owner == nil
      if isNamed, let arguments = use.links[0].arguments, !arguments.isEmpty,
        arguments.map(\.label) != ["frame"]
      {
        members.append("convenience init\(parameters(for: arguments)) { self.init() }")
      }
      let links = use.links.dropFirst(isNamed ? 1 : 0)
      for (place, link) in links.enumerated() {
        let isStatic = place == 0 && (isNamed ? use.links[0].arguments == nil : use.isStatic)
        members.append(
          member(link, of: place == links.count - 1 ? nil : name, isStatic: isStatic, isUsed: use.isValueUsed)
        )
      }
    }
    guard let standIn else { return block("final class " + name, distinct(members)) }
    return members.isEmpty ? standIn : standIn + "\n" + block("extension " + name, distinct(members))
  }

  /// `type` is what it gives, if that is known.
  private mutating func member(_ link: MissingUse.Link, of type: String?, isStatic: Bool, isUsed: Bool)
    -> String
  {
    let prefix = isStatic ? "static " : ""
    guard let arguments = link.arguments else {
      return "\(prefix)var \(link.name): "
        + (type.map { "\($0) { \($0)() }" } ?? "Any { get { blank() } set {} }")
    }
    let list = parameters(for: arguments)
    if let type { return "\(prefix)func \(link.name)\(list) -> \(type) { \(type)() }" }
    return isUsed
      ? "\(prefix)func \(link.name)<Value>\(list) -> Value { blank() }"
      : "\(prefix)func \(link.name)\(list) {}"
  }

  private mutating func parameters(for arguments: [MissingUse.Argument]) -> String {
    choices.formUnion(arguments.compactMap(\.implicitMember))
    let all = arguments.enumerated().map { place, argument in
      let closure = argument.closureParameters.map {
        "(" + Array(repeating: "Any", count: $0).joined(separator: ", ") + ") -> Void"
      }
      return "\(argument.label ?? "_") a\(place): "
        + (closure ?? (argument.implicitMember == nil ? "Any?" : Self.choiceType))
    }
    return "(" + all.joined(separator: ", ") + ")"
  }

  private func distinct(_ members: [String]) -> [String] { Set(members).sorted() }

  private func block(_ head: String, _ members: [String]) -> String {
    head + " {\n" + members.map { "  \($0)\n" }.joined() + "}"
  }
}
