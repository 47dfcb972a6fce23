import Instrumentation
internal import SwiftSyntax

/// Replaces what does not compile by gaps, a round of the compiler's errors at a time.
///
/// One missing type causes errors all round it, and mending those would cut away code that is sound. So each round
/// takes causes before effects: missing types, then declarations and statements, and only when nothing else is left
/// does a whole declaration go. Every repair takes away some of the user's code or adds a declaration once, so
/// the rounds end. No repair moves a line.
final class Repairer {
  let unrepaired: AdaptedSource
  private(set) var drafts: [Draft]
  private(set) var harmlessGaps: [Gap] = []
  private(set) var spoilingGaps: [Gap] = []
  var standIns: StandIns = StandIns()
  /// For each stand-in, and each property that was left out, the gap that it stands for.
  var lost: [String: Gap] = [:]
  /// Properties that stop the run when they are read, and do nothing when they are set.
  var unreadable: Set<String> = []
  /// Functions and properties that may stop the run.
  var stopping: Set<String> = []

  /// Properties whose values come from a missing module, which was handed nothing for them.
  var valuesOfMissingModules: Set<String> = []
  /// Those that only spoil a run if they are handed what could reach the scene.
  private(set) var checkedGaps: [Gap] = []
  /// For the stubs that would close the gaps.
  private(set) var missingUses: [MissingUse] = []
  /// What this round's errors say is missing, by the statement or declaration that lacks it.
  private(set) var absences: [SyntaxIdentifier: [Diagnostic.Absence]] = [:]

  private(set) lazy var vocabulary: Vocabulary = Vocabulary(index, wholeFiles: wholeFiles)
  /// The last parts of the names of the classes that the glue constructs.
  let subjectTypes: Set<String>
  let index: SourceIndex
  private let wholeFiles: [SourceFile]
  /// Their errors are the user's to mend.
  private let setupPaths: Set<String>

  /// `index` is of the source before it was adapted, and `wholeFiles` are its files before they were sliced. `gaps` are
  /// the harmless ones that it has already.
  init(
    _ source: AdaptedSource, index: SourceIndex, wholeFiles: [SourceFile], subjectTypes: Set<String>,
    setupPaths: Set<String>, gaps: [Gap]
  ) {
    unrepaired = source
    drafts = source.files.map { Draft($0.text, path: $0.path) }
    self.index = index
    self.wholeFiles = wholeFiles
    self.subjectTypes = subjectTypes
    self.setupPaths = setupPaths
    stopping = index.abstractMembers
    harmlessGaps = gaps
    finishRound()
  }

  /// Returns whether anything was changed.
  func repair(_ all: [LocatedError]) -> Bool {
    let errors = all.filter {
      !setupPaths.contains($0.diagnostic.file) && !$0.isInListOfSubjects && !isSideEffect($0, among: all)
    }
    absences = [:]
    for error in errors {
      guard let absence = error.diagnostic.absence else { continue }
      if let item = error.item { absences[item.id, default: []].append(absence) }
      if let use = MissingUse(error), !missingUses.contains(use) { missingUses.append(use) }
    }
    let standInsBefore = standIns.declarations
    var hasChanges: Bool { standIns.declarations != standInsBefore || drafts.contains(where: \.isChanged) }

    let known = standIns
    let rest = errors.filter {
      !($0.diagnostic.absence != nil && repairChain(at: $0)) && !addStandIn(for: $0, beyond: known)
    }
    if hasChanges {
      for error in rest where lacksApplesMember(error) { repair(error) }
    } else {
      for error in rest where error.statement == nil { repair(error) }
      // An error in a statement that names nothing missing may follow from a declaration that has just been mended.
      let isSettled = !hasChanges
      for error in rest where error.statement != nil && (isSettled || error.diagnostic.absence != nil) {
        repair(error)
      }
    }
    if !hasChanges {
      let members = rest.filter { $0.declaration?.isProtocol(DeclGroupSyntax.self) == false }
      for error in members.isEmpty ? rest : members { removeDeclaration(at: error) }
    }
    guard hasChanges else { return false }
    finishRound()
    return true
  }

  /// Where in the drafts each diagnostic lies.
  func locate(_ diagnostics: [Diagnostic]) -> [LocatedError] {
    diagnostics.flatMap { diagnostic in
      let places = drafts.flatMap { draft in draft.tokens(at: diagnostic).map { (draft: draft, place: $0) } }
      let quoted = places.filter(\.place.isQuoted)
      return (quoted.isEmpty ? Array(places.prefix(1)) : quoted).map {
        LocatedError(diagnostic, at: $0.place.token, in: $0.draft, lost: lost)
      }
    }
  }

  /// No stand-in that is added can make such an error go away.
  private func lacksApplesMember(_ error: LocatedError) -> Bool {
    guard let owner = error.diagnostic.absence?.owner else { return false }
    return KnownNames.isApples(owner) && index.types[owner] == nil
      && error.token.parent?.is(MemberTypeSyntax.self) == false
  }

  private func repair(_ error: LocatedError) {
    guard !error.draft.hasReplaced(error.token), !closeBlock(at: error), !respell(error),
      !repairChain(at: error)
    else { return }
    if let statement = error.statement {
      repair(statement, error)
    } else if let declaration = error.declaration {
      repair(declaration, error)
    }
  }

  private func finishRound() {
    if !stopping.isEmpty {
      let names = vocabulary.callers(of: stopping)
      stopReadingOutputs(names)
      replaceShownValues(madeBy: names)
    }
    drafts = drafts.map(\.revised)
  }

  /// The harness reads a subject's properties after every event. That must not spoil a run.
  private func stopReadingOutputs(_ names: Set<String>) {
    for draft in drafts where draft.bytes.holds("func \(FunctionDeclSyntax.hookPrefix)") {
      for hook in draft.tree.declarations.compactMap({ $0.as(FunctionDeclSyntax.self) }) where hook.isHook {
        // A stored property may share its name with a method that stops, as `tableView` does.
        let unsafe = names.subtracting(hook.namesOfStoredSiblings(in: draft))
        for access in hook.descendants(MemberAccessExprSyntax.self)
        where access.base?.trimmedDescription == "self" && unsafe.contains(access.declName.baseName.name) {
          if let statement = access.enclosing(CodeBlockItemSyntax.self) { drop(statement, in: draft) }
        }
      }
    }
  }

  // MARK: Recording gaps

  /// Records a harmless gap, and returns the code that notes when it is passed, does what `remains`, and yields `value`.
  @discardableResult
  func skip(_ error: LocatedError, yielding value: String? = nil, after remains: Remains = Remains())
    -> String
  {
    let gap = error.gap
    if !harmlessGaps.contains(gap) { harmlessGaps.append(gap) }
    let values = code(for: remains, error)
    let arguments = [
      "\(harmlessGaps.firstIndex(of: gap) ?? 0)", value, values.isEmpty ? nil : "handing: " + values,
    ]
    let note = remains.call.map { "; _touchFuzzCallMissing(\(($0 + Gap.missingCallSuffix).asLiteral))" } ?? ""
    return "\(Gap.skipFunction)(\(arguments.compactMap { $0 }.joined(separator: ", ")))"
      + (value == nil ? note : "")
  }

  /// The values, with commas between them.
  func code(for remains: Remains, _ error: LocatedError) -> String {
    var gap = error.gap
    gap.reason += ", and is handed what could reach the scene"
    if remains.values.contains(where: \.mustBePlain) {
      checkedGaps.append(gap)
      noteThatItMayStop(at: error)
    }
    return remains.values.map { expression, mustBePlain in
      mustBePlain
        ? "\(Gap.plainFunction)(\(expression.onOneLine), else: \(gap.literal.asLiteral))"
        : expression.onOneLine
    }.joined(separator: ", ")
  }

  /// Records a spoiling gap.
  @discardableResult
  func spoil(_ error: LocatedError) -> Gap {
    let gap = error.gap
    if !spoilingGaps.contains(gap) { spoilingGaps.append(gap) }
    noteThatItMayStop(at: error)
    return gap
  }

  private func noteThatItMayStop(at error: LocatedError) {
    for scope in error.token.scopes {
      if let function = scope.as(FunctionDeclSyntax.self) { stopping.insert(function.name.name) }
      if let binding = scope.as(PatternBindingSyntax.self),
        binding.getter?.span.overlaps(error.token.span) == true
      {
        stopping.insert(binding.pattern.trimmedDescription)
      }
    }
  }
}

extension FunctionDeclSyntax {
  fileprivate static let hookPrefix: String = "_read"

  /// Whether the adapter wrote it, to read a subject's properties.
  var isHook: Bool { name.text.hasPrefix(Self.hookPrefix) || name.text == "_property" }

  /// The properties of its type that can be read without running any code.
  fileprivate func namesOfStoredSiblings(in draft: Draft) -> [String] {
    let members = enclosing(MemberBlockSyntax.self)?.members ?? []
    let variables = members.compactMap { $0.decl.as(VariableDeclSyntax.self) }
    return variables.filter { !$0.modifiers.has(.lazy) && $0.attributes.isEmpty && !draft.hasReplaced($0) }
      .flatMap(\.bindings).filter { $0.getter == nil }
      .compactMap { $0.pattern.as(IdentifierPatternSyntax.self)?.identifier.name }
  }
}

extension SourceIndex {
  /// The members of classes that the slice has made stop, though the class can have instances.
  fileprivate var abstractMembers: Set<String> {
    let classes = types.values.joined().filter { $0.file.contains(Gap.stopFunction) }.map(\.decl)
    let members = classes.map { $0.memberBlock.members.map(\.decl) }.filter {
      $0.first?.declaredNames != [Gap.shellMember]
    }
    return Set(members.joined().filter { $0.mentions([Gap.stopFunction]) }.flatMap(\.declaredNames))
  }
}
