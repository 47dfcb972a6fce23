/// A command's words, checked against its options.
struct Arguments {
  let command: Command
  private(set) var operands: [String] = []
  private var values: [String: String] = [:]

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

  subscript(option: Option) -> String? { values[option.name] }

  func has(_ option: Option) -> Bool { values[option.name] != nil }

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
    return try lookUp(text, among: candidates, kind: kind, name: name)
  }

  /// Those of `candidates` that the option names, with commas between.
  func choices<Value>(_ option: Option, among candidates: [Value], kind: String, name: (Value) -> String)
    throws(CommandError) -> [Value]?
  {
    guard let text = self[option] else { return nil }
    var names: Set<String> = []
    for word in text.split(separator: ",", omittingEmptySubsequences: false) {
      names.insert(name(try lookUp(word.filter { $0 != " " }, among: candidates, kind: kind, name: name)))
    }
    return candidates.filter { names.contains(name($0)) }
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
