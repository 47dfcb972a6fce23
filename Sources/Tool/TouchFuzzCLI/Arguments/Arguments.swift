import HostSystem

/// A command's words, checked against its options.
struct Arguments {
  let command: Command
  private(set) var operands: [String] = []
  private(set) var configuration: Configuration = Configuration()
  private var values: [String: String] = [:]
  private var defaults: [String: String] = [:]

  /// For a default, the flag that overrules it besides its own.
  private static let rivals: [String: String] = [
    "--runs": "--time", "--skip": "--only", "--device": "--from",
  ]

  init(_ words: ArraySlice<String>, for command: Command) throws(CommandError) {
    self.command = command
    var rest = words
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        return
      }
      guard word.hasPrefix("-"), word != "-" else {
        operands.append(word)
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      let option = try lookUp(
        parts[0], among: command.options, kind: "option", name: \.name,
        more: "touchfuzz \(command.name) --help")
      guard values[option.name] == nil else { throw CommandError("\(option.name) is given twice") }
      if let placeholder = option.value {
        guard let value = parts.count > 1 ? parts[1] : rest.popFirst(), !value.isEmpty,
          parts.count > 1 || !value.hasPrefix("--")
        else {
          throw CommandError("\(option.name) needs a value: \(option.name) \(placeholder)")
        }
        values[option.name] = value
      } else {
        guard parts.count == 1 else { throw CommandError("\(option.name) takes no value") }
        values[option.name] = ""
      }
    }
  }

  subscript(option: Option) -> String? { values[option.name] ?? defaults[option.name] }

  func has(_ option: Option) -> Bool { self[option] != nil }

  /// Whether it is from the command line, and not from the configuration.
  func wasTyped(_ option: Option) -> Bool { values[option.name] != nil }

  /// Takes the configuration's defaults for the options that the command has, unless a flag says otherwise.
  mutating func adopt(_ configuration: Configuration) {
    self.configuration = configuration
    defaults = configuration.options.filter { name, _ in
      command.options.contains { $0.name == name } && Self.rivals[name].flatMap { values[$0] } == nil
    }
  }

  /// The paths that were typed, or else the configuration's.
  func sources(_ typed: some Collection<String>) -> [String] {
    typed.isEmpty ? configuration.sources : Array(typed)
  }

  /// The same, for a command that needs some.
  func requiredSources() throws(CommandError) -> [String] {
    sources(operands).isEmpty ? try operands(1...Int.max) : sources(operands)
  }

  /// Where an option's value is from, for the start of a complaint about it.
  private func origin(of option: Option) -> String { wasTyped(option) ? "" : configuration.path + ": " }

  func integer(_ option: Option, in range: ClosedRange<Int>) throws(CommandError) -> Int? {
    guard let text = self[option] else { return nil }
    guard let value = Int(text.filter { $0 != "_" }), range.contains(value) else {
      let limit = range.upperBound == .max ? " or more" : " to \(range.upperBound)"
      throw CommandError(
        "\(option.name) takes a whole number, \(range.lowerBound)\(limit), and \"\(text)\" is not one")
    }
    return value
  }

  /// The one of `candidates` that the option names.
  func choice<Value>(_ option: Option, among candidates: [Value], kind: String, name: (Value) -> String)
    throws(CommandError) -> Value?
  {
    guard let text = self[option] else { return nil }
    return try candidate(text, of: option, among: candidates, kind: kind, name: name)
  }

  /// Those of `candidates` that the option names, with commas between.
  func choices<Value>(_ option: Option, among candidates: [Value], kind: String, name: (Value) -> String)
    throws(CommandError) -> [Value]?
  {
    guard let text = self[option] else { return nil }
    var names: Set<String> = []
    for word in text.split(separator: ",", omittingEmptySubsequences: false) {
      names.insert(
        name(try candidate(word.filter { $0 != " " }, of: option, among: candidates, kind: kind, name: name)))
    }
    return candidates.filter { names.contains(name($0)) }
  }

  private func candidate<Value>(
    _ word: String, of option: Option, among candidates: [Value], kind: String, name: (Value) -> String
  ) throws(CommandError) -> Value {
    do {
      return try lookUp(word, among: candidates, kind: kind, name: name)
    } catch {
      throw CommandError(origin(of: option) + error.description)
    }
  }

  /// The operands, if there is a right number of them.
  func operands(_ count: ClosedRange<Int>) throws(CommandError) -> [String] {
    guard count.contains(operands.count) else {
      let problem =
        operands.count > count.upperBound
        ? "\"\(operands[count.upperBound])\" is one argument too many" : "an argument is missing"
      throw CommandError("\(problem); usage: touchfuzz \(command.name) \(command.operands)")
    }
    return operands
  }
}
