import Foundation

/// One of the compiler's errors.
struct Diagnostic: Hashable {
  /// What the compiler could not find.
  struct Absence: Hashable {
    /// The type that lacks it, if it is a member.
    var owner: String?
    var name: String

    var symbol: String { (owner.map { $0 + "." } ?? "") + name }
  }

  /// The errors that have a repair of their own, by a part of the compiler's names for them. The first that fits counts.
  enum Kind: String, CaseIterable {
    case redeclaration = "invalid_redecl"
    case missingOverride = "missing_override"
    case overridesNothing = "does_not_override"
    case otherLabels = "override_multiple_decls_arg_mismatch"
    case otherOverride = "override"
    case missingInitializer = "required_initializer_missing"
    case constructedDynamically = "dynamic_construct_class"
    case switchIsNotExhaustive = "non_exhaustive_switch"
    case optionalNotUnwrapped = "optional_not_unwrapped"
    case notGeneric = "not_a_generic"
    case redundantConformance = "redundant_conformance"
    case conformance = "conform"
  }

  let file: String
  let line: Int
  /// In bytes, counted from one.
  let column: Int
  /// The compiler's own name for it, which unlike its wording stays the same.
  let name: String
  let message: String
  /// The line of source that the compiler prints under it.
  let quote: String
  /// The parts of the message that are in quotation marks.
  let quoted: [String]
  let absence: Absence?

  /// Nil unless `text` is of the form `file:line:column: error: message [name]`.
  init?(_ text: Substring, quote: Substring) {
    guard let separator = text.range(of: ": error: ") else { return nil }
    let place = text[..<separator.lowerBound].split(separator: ":", omittingEmptySubsequences: false)
    guard place.count >= 3, let line = Int(place[place.count - 2]), let column = Int(place[place.count - 1])
    else { return nil }
    let rest = text[separator.upperBound...]
    let bracket = rest.hasSuffix("]") ? rest.lastIndex(of: "[") : nil
    self.init(
      name: bracket.map { String(rest[$0...].dropFirst().dropLast()) } ?? "",
      message: String(bracket.map { rest[..<$0].dropLast() } ?? rest),
      file: place.dropLast(2).joined(separator: ":"),
      line: line, column: column, quote: String(quote))
  }

  init(name: String, message: String, file: String, line: Int, column: Int = 1, quote: String = "") {
    self.name = name
    self.message = message
    self.quote = quote
    self.file = file
    self.line = line
    self.column = column
    let parts = message.split(separator: "'", omittingEmptySubsequences: false)
    // A type may be followed by what it is an alias of.
    quoted = stride(from: 1, to: parts.count, by: 2).filter { !parts[$0 - 1].hasSuffix("(aka ") }.map {
      String(parts[$0])
    }
    absence = Self.absence(named: name, quoting: quoted)
  }

  /// The names in what is quoted.
  var quotedWords: [String] {
    quoted.flatMap { $0.split { !$0.isLetter && !$0.isNumber && $0 != "_" } }.map(String.init)
  }

  var kind: Kind? { Kind.allCases.first { name.contains($0.rawValue) } }

  private static func absence(named name: String, quoting quoted: [String]) -> Absence? {
    guard let first = quoted.first else { return nil }
    func typeName(_ text: String) -> String {
      let name = text.split(separator: " ").last?.prefix { $0 != "<" }.filter { !"()?".contains($0) } ?? ""
      return String(name.trimmingPrefix("HeadlessUIKit.").trimmingPrefix("HeadlessSwiftUI."))
    }
    if ["cannot_find_", "no_module_type", "macro_undefined"].contains(where: name.hasPrefix) {
      return Absence(name: first)
    }
    guard quoted.count > 1 else { return nil }
    if name.hasPrefix("invalid_member_type") { return Absence(owner: typeName(quoted[1]), name: first) }
    if name == "no_member_of_module" { return Absence(name: quoted[1]) }
    return name.hasPrefix("could_not_find_") ? Absence(owner: typeName(first), name: quoted[1]) : nil
  }
}

extension Diagnostic {
  /// Whether the compiler could not tell the type of something such as `.leading`.
  var lacksContext: Bool {
    name.hasPrefix("unresolved_member_no_inference") || name.hasPrefix("unresolved_nil_literal")
  }

  /// Whether a module could not be loaded.
  var isAboutAModule: Bool {
    name.hasPrefix("serialization_") || name.hasPrefix("sema_no_import") || name.contains("module_")
  }
}
