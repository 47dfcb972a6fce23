internal import SwiftParser
internal import SwiftSyntax

/// The declarations that a run could reach from some roots. Compiling only these keeps the rest of an app out of the way.
///
/// A slice must never change what a program does. It goes by names, and keeps too much rather than too little: a
/// member stays if kept code mentions it, or if Swift or the model may call it unnamed. What is needed only for the
/// rest to compile is a shell, which stops the run if it is ever used. So is all that lies past the budget.
final class Slice {
  /// What Swift calls on a value of any type, with no word of it in the source.
  private static let implicitOperations: Set<String> = [
    "~=", "==", "<", "callAsFunction", "appendInterpolation",
  ]

  var units = Units()
  private(set) var references = References()
  let index: SourceIndex
  let project: Project?
  /// What the compiler has found lacking, which is kept wherever it is declared.
  let lacks: Lacks
  /// Declarations near this file win over those of the same name elsewhere, as a stub does over the real thing.
  private(set) var anchor: SourceFile?
  /// Whether the budget has made a shell of something that a run could reach.
  private(set) var isCutShort = false
  private(set) var keptTypes: [Unit] = []

  /// Whether its roots are an app's screens, which are built without the rest of the app.
  var isOfApp = false
  var needs: [Needs] = [Needs()]
  var nibPieces: [NibPiece] = []
  /// The actions that those connect.
  var nibSelectors: Set<String> = []
  private var filesByKey: [String: SourceFile] = [:]
  private var referencesByFile: [ObjectIdentifier: References] = [:]
  /// The names that the code of each type at the top of a file mentions.
  private var bareNames: [String: Set<String>] = [:]
  /// Every class and protocol that kept code inherits from.
  private var inheritedNames: Set<String> = []
  /// Those that were wanted, but have left a nearer namesake one pass in which to be kept instead.
  private var waiting: Set<ObjectIdentifier> = []
  private var nearestFirst: [Unit] = []
  /// Without the members of the roots' classes.
  private var keptBytes = 0
  private var keptCount = 0
  /// Delegate methods other than touch code come last, so that the budget goes first to building and touching.
  private var keepsWitnesses = true
  /// The bytes that this pass may reach.
  private var limit = 0
  /// The roots' classes and their superclasses, whose members are kept whatever the budget.
  private(set) var rootNames: Set<String> = []
  /// The classes that have instances whatever the budget: superclasses, and what a root makes as it is made.
  private(set) var vitalNames: Set<String> = []
  /// By a class's declaration, the members that the harness reads.
  private var outputs: [SyntaxIdentifier: Set<String>] = [:]

  init(_ index: SourceIndex, borrowingFrom project: Project?, lacks: Lacks = Lacks()) {
    self.index = index
    self.project = project
    self.lacks = lacks
    units.add(index.files)
  }

  /// It grows with whatever is kept.
  var size: Int {
    needs.reduce(0) { $0 + $1.count } + keptCount + references.count + waiting.count + nibPieces.count
  }

  var hasPublicRoot: Bool { index.subjectTypes.contains { $0.isPublic && rootNames.contains($0.shortName) } }

  // MARK: Roots

  /// Keeps all of one of the index's files, and prefers its declarations.
  func keepAll(of file: SourceFile) {
    func keepAll(_ unit: Unit) {
      keep(unit, .whole)
      unit.members.forEach(keepAll)
    }
    units.all.filter { $0.file === file }.forEach(keepAll)
    rootNames.formUnion(references.constructed)
    keptBytes = 0
    anchor = file
  }

  func keep(typeNamed name: String, in file: SourceFile) {
    for unit in units.types(named: name) where unit.file.path == file.path {
      rootNames.formUnion(unit.names)
      keep(unit, .whole)
      anchor = anchor ?? unit.file
    }
  }

  /// The same with every member, since there is no telling which of them a plan would call.
  func keepAllMembers(ofTypeNamed name: String, in file: SourceFile) {
    keep(typeNamed: name, in: file)
    let groups = units.types(named: name).filter { $0.file.path == file.path }
    for member in (groups + units.all.filter { $0.isExtension && $0.qualifiedName == name }).flatMap(
      \.members)
    { keep(member, .whole) }
  }

  /// Keeps what `code` mentions, which will be compiled at the end of `file` if there is one.
  func keepWhatIsMentioned(in code: String, at file: SourceFile? = nil) {
    var mentioned = References([Syntax(Parser.parse(source: code))])
    if file == nil { mentioned.constructed = mentioned.all }
    note(mentioned, in: file)
  }

  func keepWhatNibMentions(classes: [String], members: [String]) {
    vitalNames.formUnion(classes)
    note(References(classes: classes, members: members), in: nil)
  }

  // MARK: Growing

  /// Keeps all that the roots reach, what is nearest to them first. `budget` is in bytes of source.
  func grow(budget: Int) {
    keepsWitnesses = false
    while growOnce(budget: budget) {}
    keepsWitnesses = true
    while growOnce(budget: budget) {}
  }

  /// The same, but it gives up as soon as something would have to be a shell.
  func growsWhole(within budget: Int) -> Bool {
    while !isCutShort, growOnce(budget: budget) {}
    return !isCutShort
  }

  /// Returns whether it grew. A pass that starts within the budget may go half as far again.
  private func growOnce(budget: Int) -> Bool {
    let before = size
    keepNibs()
    let hasBorrowed = borrow()
    if nearestFirst.count != units.all.count {
      nearestFirst = units.all.map { (unit: $0, nearness: nearness(of: $0)) }.sorted {
        $0.nearness > $1.nearness
      }.map(\.unit)
    }
    limit = keptBytes < budget ? budget + min(budget / 2, .max - budget) : 0
    nearestFirst.forEach(consider)
    return hasBorrowed || size != before
  }

  private func nearness(of unit: Unit) -> Int { anchor.map(unit.file.nearness) ?? 0 }

  private func consider(_ unit: Unit) {
    if unit.extent < .whole {
      let extent = extent(of: unit)
      if extent > unit.extent, !isDuplicate(unit), !waitsForNamesake(unit) { keep(unit, extent) }
    }
    if isOfApp { noteNeeds(of: unit) }
    let isOpen = unit.isExtension ? unit.extended?.extent != Unit.Extent.nothing : unit.extent > .nothing
    if isOpen { unit.members.forEach(consider) }
  }

  private func extent(of unit: Unit) -> Unit.Extent {
    if unit.isExtension { return addsNeededProtocol(unit) ? .whole : .nothing }
    if unit.isType { return extent(ofType: unit) }
    if unit.decl.is(PrecedenceGroupDeclSyntax.self) { return .whole }
    guard let parent = unit.parent else { return isMentioned(unit) ? reached(unit) : .nothing }
    guard let owner = unit.owner else { return extent(of: unit, inExtension: parent) }
    if owner.extent == .whole {
      if unit.isPartOfEveryInstance { return .whole }
      if isMentioned(unit) || isCalledUnnamed(unit) { return reached(unit) }
      return isRequired(unit) ? (unit.canBeShell ? .shell : .whole) : .nothing
    }
    // What is left is a member of a shell, whose own code can only run if it is static.
    if unit.decl.is(EnumCaseDeclSyntax.self) { return .whole }
    guard unit.isStatic || !unit.isOverride, !unit.decl.is(InitializerDeclSyntax.self) else {
      return .nothing
    }
    if unit.isStatic, isMentioned(unit) { return reached(unit) }
    guard isMentioned(unit) || isRequired(unit) else { return .nothing }
    return unit.canBeShell ? .shell : .whole
  }

  private func extent(ofType unit: Unit) -> Unit.Extent {
    let isWitness = unit.parent?.extent == .whole && !index.model.requirements.isDisjoint(with: unit.names)
    guard isMentioned(unit) || isWitness || unit.parent != nil && isRequired(unit) else { return .nothing }
    if unit.decl.is(ClassDeclSyntax.self) {
      if !vitalNames.isDisjoint(with: unit.names) || !rootNames.isDisjoint(with: unit.names) { return .whole }
      return references.constructed.isDisjoint(with: unit.names) ? .shell : withinBudget(unit)
    }
    return unit.decl.is(StructDeclSyntax.self) ? withinBudget(unit) : .whole
  }

  /// Of a member that is added to a type that is not the user's.
  private func extent(of unit: Unit, inExtension parent: Unit) -> Unit.Extent {
    guard isInUse(parent.qualifiedName) || !lacks.names.isDisjoint(with: unit.names) else { return .nothing }
    let isNeeded =
      parent.extent == .whole && (unit.isPartOfEveryInstance || isCalledUnnamed(unit) || isRequired(unit))
    return unit.isOverride || isMentioned(unit) || isNeeded ? reached(unit) : .nothing
  }

  /// Of what a run could reach.
  private func reached(_ unit: Unit) -> Unit.Extent {
    guard unit.canBeShell else { return .whole }
    if unit.decl.hasError, unit.file.syntaxError(in: unit.decl) != nil { return .shell }
    // UIKit calls a view's overrides where nothing could be left out in their place.
    let isCalledByModel = isOfApp && unit.isOverride && unit.owner.map(isScreen) == true
    return isOfRoot(unit) || isCalledByModel ? .whole : withinBudget(unit)
  }

  func isOfRoot(_ unit: Unit) -> Bool {
    unit.owner.map { !rootNames.isDisjoint(with: $0.names) } == true
  }

  private func withinBudget(_ unit: Unit) -> Unit.Extent {
    if isOfApp, isSelfContained(unit) { return .whole }
    // A theme's colours would bring its settings, and those the rest of the app.
    if placeholder(for: unit) != nil { return .shell }
    if isOfApp, isNeeded(unit) { return .whole }
    if keptBytes >= limit { isCutShort = true }
    return keptBytes < limit ? .whole : .shell
  }

  private func addsNeededProtocol(_ unit: Unit) -> Bool {
    guard !unit.inheritedNames.isEmpty else { return false }
    let ownProtocols = unit.inheritedNames.map(units.types).filter { !$0.isEmpty }
    let addsKeptProtocol = ownProtocols.joined().contains { $0.extent > .nothing }
    if let extended = unit.extended {
      return extended.extent == .whole || addsKeptProtocol && extended.extent == .shell
    }
    return isInUse(unit.qualifiedName) && (addsKeptProtocol || ownProtocols.count < unit.inheritedNames.count)
  }

  private func isMentioned(_ unit: Unit) -> Bool {
    let visible =
      unit.isFilePrivate ? referencesByFile[ObjectIdentifier(unit.file)] ?? References() : references
    let isNamed = unit.names.contains { name in
      if Self.implicitOperations.contains(name) { return true }
      guard unit.parent != nil else { return visible.free.contains(name) }
      return (visible.all.contains(name) || visible.free.contains(name)) && couldBeMeant(unit, by: name)
    }
    guard isNamed || unit.names.isEmpty, let signature = unit.anonymousSignature else { return isNamed }
    // An operator on a type of the user's that nothing else needs cannot be called.
    return signature.allSatisfy { units.types(named: $0).isEmpty || references.all.contains($0) }
  }

  /// A name with no dot before it only means a member inside that member's type, or one that inherits from it.
  private func couldBeMeant(_ member: Unit, by name: String) -> Bool {
    guard let owner = member.owner, !member.isType, !member.decl.is(InitializerDeclSyntax.self),
      !member.decl.is(TypeAliasDeclSyntax.self),
      member.anonymousSignature == nil,
      !references.members.contains(name), !references.required.contains(name),
      inheritedNames.isDisjoint(with: owner.names)
    else { return true }
    return bareNames[owner.outermostName]?.contains(name) == true
  }

  private func isCalledUnnamed(_ unit: Unit) -> Bool {
    if unit.anonymousSignature != nil || isSetOrCalledByNib(unit) { return true }
    let outputs = unit.owner.flatMap { self.outputs[$0.decl.id] } ?? []
    return unit.names.contains { name in
      KnownNames.implicitMembers.contains(name) || outputs.contains(name) || index.handlerNames.contains(name)
        || (keepsWitnesses || name == "body") && index.model.requirements.contains(name)
        || unit.isOverride
          && (index.model.declares(member: name) || references.all.contains(name)
            || KnownNames.touchCallbacks.contains(name))
    }
  }

  private func isRequired(_ unit: Unit) -> Bool {
    !references.required.isDisjoint(with: unit.names)
      || unit.isType && !KnownNames.implicitMembers.isDisjoint(with: unit.names)
  }

  /// Whether kept code could hold a value of a type that is not in the slice's files.
  func isInUse(_ qualifiedName: String) -> Bool {
    let name =
      qualifiedName.hasPrefix("[")
      ? "Array" : String(qualifiedName.prefix { $0 != "<" }.split(separator: ".").last ?? "")
    // A value of a nested type, such as a view's content mode, comes with no word of that type.
    let isNestedInModel = index.model.declares(type: String(qualifiedName.prefix { $0 != "." }))
    return references.all.contains(name) || index.model.declares(type: name) || isNestedInModel
      || lacks.types.contains(name)
      || KnownNames.standardTypes.contains(name) || KnownNames.ambientTypes.contains(name)
  }

  private func isDuplicate(_ unit: Unit) -> Bool {
    guard !unit.isExtension, !(unit.parent?.isType == true && unit.isPartOfEveryInstance) else {
      return false
    }
    return filesByKey[unit.key].map { $0 !== unit.file } == true
  }

  /// A name may first be mentioned in the middle of a pass, when the nearest that declares it has been passed.
  private func waitsForNamesake(_ unit: Unit) -> Bool {
    guard unit.extent == .nothing, let namesakes = unit.names.first.flatMap({ units.byName[$0] }) else {
      return false
    }
    return namesakes.contains {
      $0.file !== unit.file && nearness(of: $0) > nearness(of: unit) && $0.key == unit.key
    }
      && waiting.insert(ObjectIdentifier(unit)).inserted
  }

  // MARK: Keeping

  private func keep(_ unit: Unit, _ extent: Unit.Extent) {
    guard extent > unit.extent else { return }
    if unit.isType, unit.extent == .nothing { keptTypes.append(unit) }
    unit.extent = extent
    keptCount += 1
    if !unit.isGroup, extent == .whole, !isOfRoot(unit) { keptBytes += unit.span.count }
    if !unit.isExtension { filesByKey[unit.key] = filesByKey[unit.key] ?? unit.file }
    if extent == .whole, let decl = unit.decl.as(ClassDeclSyntax.self) {
      vitalNames.formUnion(unit.inheritedNames.prefix(1))
      if !rootNames.isDisjoint(with: unit.names) { rootNames.formUnion(unit.inheritedNames.prefix(1)) }
      outputs[decl.id] = index.touchClasses.first { $0.decl.id == decl.id }?.outputNames
    }
    var mentioned = unit.references
    if mentioned.constructsUnnamed { mentioned.constructed.formUnion(typesInReach(of: unit, mentioned)) }
    if isOfRoot(unit), unit.isPartOfEveryInstance { vitalNames.formUnion(mentioned.constructed) }
    note(mentioned, in: unit.file)
    if let owner = unit.owner { bareNames[owner.outermostName, default: []].formUnion(mentioned.all) }
    inheritedNames.formUnion(unit.inheritedNames)
    if let parent = unit.parent { keep(parent, .shell) }
    if let extended = unit.extended { keep(extended, .shell) }
  }

  /// What `.init()` may make: a type that the code names, its own, or that of a property that it mentions.
  private func typesInReach(of unit: Unit, _ mentioned: References) -> Set<String> {
    let annotations = (unit.owner?.members ?? []).filter { !mentioned.all.isDisjoint(with: $0.names) }
      .flatMap { $0.decl.as(VariableDeclSyntax.self)?.bindings.compactMap(\.typeAnnotation) ?? [] }
    return mentioned.all.union(unit.owner?.names ?? []).union(References(annotations.map(Syntax.init)).all)
  }

  private func note(_ mentioned: References, in file: SourceFile?) {
    references.formUnion(mentioned)
    if let file { referencesByFile[ObjectIdentifier(file), default: References()].formUnion(mentioned) }
  }
}
