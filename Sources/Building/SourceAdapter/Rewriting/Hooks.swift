import Instrumentation
internal import SwiftSyntax

/// The members that the adapter adds to a class with touch code, through which the driver reads it.
struct Hooks {
  private var counterCount: Int = 0

  /// One statement a line, so that any that does not compile can be left out alone.
  mutating func members(for touchClass: SourceClass) -> String {
    let lines = outputs(of: touchClass) + (touchClass.kind == .recognizer ? facts(of: touchClass) : [])
    return "\n" + lines.joined(separator: "\n")
  }

  /// What goes into the headers of types: a helper has no superclass to read it by, and a plain enumeration has
  /// to say that it is one.
  static func conformances(in index: SourceIndex) -> [Conformance] {
    let helpers = index.touchClasses.filter { !$0.inheritsOutputs }
    let enumerations = index.groups.map(\.decl).filter { decl in
      let cases = decl.ownMembers.flatMap { $0.decl.as(EnumCaseDeclSyntax.self)?.elements ?? [] }
      return !cases.isEmpty && cases.allSatisfy { $0.parameterClause == nil }
    }
    return helpers.compactMap { Conformance(of: $0.decl, to: "_HasOutputs", index: index) }
      + enumerations.compactMap { Conformance(of: $0, to: "_PlainEnum", index: index) }
  }

  /// An insertion that makes a type adopt one more protocol.
  struct Conformance {
    let file: SourceFile
    let text: String
    let offset: Int

    fileprivate init?(of decl: some DeclGroupSyntax, to name: String, index: SourceIndex) {
      let last =
        decl.inheritanceClause?.span ?? decl.asProtocol(WithGenericParametersSyntax.self)?
        .genericParameterClause?.span
        ?? decl.asProtocol(NamedDeclSyntax.self)?.name.span
      guard let file = index.file(of: decl), let last else { return nil }
      self.file = file
      text = (decl.inheritanceClause == nil ? ": " : ", ") + name
      offset = last.upperBound
    }
  }

  private func outputs(of touchClass: SourceClass) -> [String] {
    func put(_ property: Property) -> String {
      let (name, value) = (property.name.name, "self." + property.name.text)
      guard property.isCollection else { return "sink.put(\(name.asLiteral), \(value))" }
      return "sink.put(count: \((name + ".count").asLiteral), of: \(value)); "
        + "sink.put(last: \((name + ".last").asLiteral), of: \(value))"
    }
    let (stored, computed) = touchClass.outputProperties
    let methods = touchClass.outputMethods.map { method in
      let label = method.labels[0]
      let call = "self.\(method.name.text)(\(label == "_" ? "" : label + ": ")nil)"
      return "sink.put(\("\(method.name.name)(\(label):)".asLiteral), \(call))"
    }
    let names = touchClass.storedProperties.map {
      "sink.name(\($0.name.name.asLiteral), self.\($0.name.text))"
    }
    let head =
      touchClass.inheritsOutputs
      ? "public override func _readOutputs(into sink: _OutputSink) { super._readOutputs(into: sink)"
      : "@MainActor public func _readOutputs(into sink: _OutputSink) {"
    return [head] + names + stored.map(put) + ["if sink.readsComputed {"] + computed.map(put) + methods + [
      "}}"
    ]
  }

  private mutating func facts(of recognizer: SourceClass) -> [String] {
    let counted = recognizer.storedProperties.filter { $0.isVariable && !$0.member.modifiers.has(.weak) }
    let counts = zip(counterCount..., counted).map { "_touchFuzzCount(\($0), self.\($1.name.text))" }
    counterCount += counts.count
    let facts =
      "_ClassFacts(declaration: _SourceMark(\(recognizer.file.mark(for: recognizer.nameToken))), "
      + "assignsState: \(recognizer.assignsState), realTimeAPI: \(recognizer.realTimeAPI?.asLiteral ?? "nil"))"
    return [
      "public override var _classFacts: _ClassFacts? { \(facts) }",
      "public override func _readCounters() { super._readCounters()",
    ] + counts + ["}"]
  }
}

extension SourceClass {
  fileprivate var inheritsOutputs: Bool {
    lineage.count > 1 || kind != .helper || classNames.contains("UIResponder")
  }
}
