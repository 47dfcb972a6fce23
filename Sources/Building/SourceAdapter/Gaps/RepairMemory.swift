import HostSystem
internal import SwiftSyntax

/// The compiler's errors in an earlier build, round by round. From them the same repairs are made with no compiler.
///
/// An error is only recalled where all that it could hang on is as it was: its statement, what that has in scope, and
/// the declarations that these name. Numbers do not count, since marks are full of them. So an edit elsewhere costs
/// nothing, and a gap that an edit closes is not brought back.
package struct RepairMemory: Codable {
  struct Error: Codable {
    let name: String
    let message: String
    /// Without its folder, which differs between the two sides of a diff.
    let file: String
    /// Its line, and its place in that, without numbers.
    let line: String
    let column: Int
    /// Of all that it could hang on.
    let digest: String
  }

  var rounds: [[Error]] = []
  var lacks = Lacks()

  package init() {}

  package var isEmpty: Bool { rounds.isEmpty && lacks == Lacks() }
}

/// What a draft declares, without its bodies, and where its lines are.
struct DraftOutline {
  private(set) var headers: [(names: [String], isType: Bool, text: String)] = []
  private(set) var linesByText: [String: [Int]] = [:]

  init(_ draft: Draft) {
    for (number, line) in draft.lines.enumerated() {
      linesByText[line.withoutNumbers, default: []].append(number)
    }
    for decl in draft.tree.declarations {
      let group = decl.asProtocol(DeclGroupSyntax.self)
      let binding = decl.as(VariableDeclSyntax.self)?.bindings.last
      let body: (any SyntaxProtocol)? =
        group?.memberBlock ?? decl.asProtocol(WithOptionalCodeBlockSyntax.self)?.body
        ?? binding?.accessorBlock
      let span = decl.span.lowerBound..<(body?.span.lowerBound ?? decl.span.upperBound)
      let cases = decl.as(EnumCaseDeclSyntax.self)?.elements.map(\.name.name)
      let accessors =
        binding.map { "\($0.getter == nil) \($0.accessorBlock?.mentions(["set"]) == true)" } ?? ""
      headers.append(
        (
          cases ?? group?.baseName.map { [$0] } ?? decl.declaredNames, group != nil,
          (decl.parent?.enclosingGroup?.baseName ?? "") + " " + draft.bytes[span].withoutNumbers + accessors
        ))
    }
  }
}

/// Remembers and recalls the errors of one round.
final class Recall {
  /// How many steps from a name to the names in its declarations are followed.
  private static let depth: Int = 3
  /// In the compiler's names for the errors that hang on the flow through a whole body.
  private static let flowWords: [String] = ["init", "before", "return", "fallthrough"]

  private let repairer: Repairer
  private var headers: [String: [String]] = [:]
  private var types = ContentDigest()
  private var everything = ContentDigest()
  private var digests: [[String: String]] = Array(repeating: [:], count: depth + 1)

  init(_ repairer: Repairer) {
    self.repairer = repairer
    let standIns = repairer.standIns.declarations.sorted { $0.key < $1.key }.map { symbol, text in
      (names: symbol.split(separator: ".").suffix(1).map(String.init), isType: true, text: text)
    }
    for header in repairer.drafts.flatMap(\.outline.headers) + standIns {
      for name in header.names { headers[name, default: []].append(header.text) }
      if header.isType { types.add(header.text) }
      everything.add(header.text)
    }
  }

  func remember(_ error: LocatedError) -> RepairMemory.Error {
    let offset = error.token.span.lowerBound
    let line = error.draft.lines[error.draft.lineNumber(at: offset)]
    return RepairMemory.Error(
      name: error.diagnostic.name, message: error.diagnostic.message, file: error.draft.path.lastComponent,
      line: line.withoutNumbers,
      column: line.indicesOutsideNumbers.count { $0 < offset },
      digest: digest(of: error))
  }

  /// Each place where it still holds.
  func errors(recalling known: RepairMemory.Error) -> [LocatedError] {
    repairer.drafts.filter { $0.path.lastComponent == known.file }.flatMap { draft in
      (draft.outline.linesByText[known.line] ?? []).compactMap { number -> LocatedError? in
        let indices = draft.lines[number].indicesOutsideNumbers
        // An error at a number lies right after the last byte before it.
        let offset =
          known.column == 0
          ? draft.lines[number].startIndex : indices[min(known.column, indices.count) - 1] + 1
        guard let token = draft.tree.token(at: AbsolutePosition(utf8Offset: offset)) else { return nil }
        let (file, line) = draft.place(at: offset)
        let diagnostic = Diagnostic(name: known.name, message: known.message, file: file, line: line)
        let error = LocatedError(diagnostic, at: token, in: draft, lost: repairer.lost)
        return digest(of: error) == known.digest ? error : nil
      }
    }
  }

  private func digest(of error: LocatedError) -> String {
    var digest = ContentDigest()
    var names: Set<String> = []
    for span in spans(around: error) {
      digest.add(error.draft.bytes[span].withoutNumbers)
      names.formUnion(error.draft.bytes[span].possibleNames)
    }
    guard let absence = error.diagnostic.absence else {
      digest.add(everything.hex)
      return digest.hex
    }
    // What is declared somewhere may come into reach by inheritance.
    if headers[absence.name] != nil { digest.add(types.hex) }
    digest.add(self.digest(of: names, depth: Self.depth))
    return digest.hex
  }

  private func digest(of names: Set<String>, depth: Int) -> String {
    var digest = ContentDigest()
    for name in names.filter({ headers[$0] != nil }).sorted() {
      let text = headers[name, default: []].joined(separator: "\n")
      if digests[depth][name] == nil {
        let further = depth == 0 ? "" : self.digest(of: ArraySlice(text.utf8).possibleNames, depth: depth - 1)
        digests[depth][name] = ContentDigest(text, further).hex
      }
      digest.add(digests[depth][name] ?? "")
    }
    return digest.hex
  }

  /// Its statement up to any block in it, and what each scope round that declares before it.
  private func spans(around error: LocatedError) -> [Range<Int>] {
    let isOfFlow = Self.flowWords.contains(where: error.diagnostic.name.contains)
    let member = error.token.scopes.first { $0.is(MemberBlockItemSyntax.self) }
    guard let item = (isOfFlow ? member : nil) ?? error.item else { return [] }
    let block = isOfFlow ? nil : item.firstBlock(after: error.token)
    var spans = [item.span.lowerBound..<(block?.span.lowerBound ?? item.span.upperBound)]
    for (node, parent) in zip(item.scopes, item.scopes.dropFirst()) {
      guard !parent.is(MemberBlockItemListSyntax.self), !parent.is(SwitchCaseListSyntax.self),
        parent.parent?.is(SourceFileSyntax.self) != true
      else { continue }
      for earlier in parent.children(viewMode: .sourceAccurate).prefix(while: { $0.id != node.id }) {
        let statement = earlier.as(CodeBlockItemSyntax.self)
        guard !earlier.is(CodeBlockSyntax.self), statement?.isMark != true, earlier.totalLength.utf8Length > 0
        else { continue }
        if let condition = statement?.item.as(GuardStmtSyntax.self)?.conditions {
          spans.append(condition.span)
        } else if statement?.item.is(DeclSyntax.self) != false {
          spans.append(earlier.span)
        }
      }
    }
    return spans
  }
}

extension Syntax {
  /// The first block of statements or members that it has after `token`.
  fileprivate func firstBlock(after token: TokenSyntax) -> Syntax? {
    for scope in token.scopes.prefix(while: { $0.id != id }) {
      let blocks = scope.children(viewMode: .sourceAccurate).filter {
        $0.is(CodeBlockSyntax.self) || $0.is(MemberBlockSyntax.self) || $0.is(SwitchCaseListSyntax.self)
      }
      if let block = blocks.first(where: { $0.position > token.position }) { return block }
    }
    return nil
  }
}
