import SourceAdapter
internal import SwiftSyntax

// Taking a subject from a xib or a storyboard.

extension Planner {
  /// Each brings its piece's classes into the build.
  private static let mostInstances: Int = 2

  /// The initializers and factories of the subject, and its nibs, likeliest first.
  func subjectMakers() -> [Callable] {
    let plain = makers(of: subject.decl)
    let usable = plain.filter(\.isSatisfied)
    if isMadeForNib {
      // A factory knows what else the class needs. An initializer would leave its outlets empty, unless it is a library's.
      let factories = usable.filter { $0.name != subject.name }
      return nibMakers()
        + (hasOutletsForViews && !(subject.isPublic && subject.kind == .controller) ? factories : usable)
        + plain.filter { !$0.isSatisfied }
    }
    let hasNoOther = plain.isEmpty || usable.isEmpty && creator() != nil
    return hasNoOther || wakesFromNib && subject.kind != .controller
      ? usable + nibMakers() + plain.filter { !$0.isSatisfied } : plain
  }

  /// Whether a plain initializer would leave out some of its set-up.
  private var isMadeForNib: Bool {
    guard takesCoder, subject.kind != .recognizer, subject.kind != .helper else { return false }
    let isWired = hasOutletsForViews || subject.members.contains { $0.attributes.mentions(["IBAction"]) }
    if subject.kind == .controller {
      // A library's controller may only be in its demo's storyboard.
      return (isWired || wakesFromNib || !subject.isPublic) && !subject.nibInstances.isEmpty
    }
    return (isWired || wakesFromNib && !subject.isPublic) && !subject.ownsXib
  }

  /// A delegate may be an outlet too, and code sets that just as well.
  private var hasOutletsForViews: Bool {
    subject.outlets.contains { $0.type.flatMap(index.protocolDeclaration) == nil }
  }

  var lacksNib: Bool { hasOutletsForViews && subject.nibInstances.isEmpty && !subject.ownsXib }

  private var wakesFromNib: Bool { subject.members.contains { $0.name == "awakeFromNib" } }

  /// Empty if no nib could make one. With none of its own it is made as a nib would, with plain views in its outlets.
  private func nibMakers() -> [Callable] {
    guard takesCoder, subject.kind != .recognizer, subject.kind != .helper,
      genericArguments(of: subject.decl).isEmpty
    else { return [] }
    let others = subject.nibInstances.dropFirst().filter(\.standsAlone).prefix(Self.mostInstances - 1)
    let type = Callable.Parameter(label: nil, values: [.constant(subject.name + ".self")], type: "")
    let creator = self.creator().map {
      Callable.Parameter(label: "creator", values: [.creator($0)], type: "")
    }
    return ([nil] + others.map(\.id)).map { id in
      let identifier = id.map { Callable.Parameter(label: "id", values: [.constant($0.asLiteral)], type: "") }
      return Callable(
        receiver: .scene(.itself), name: "fromNib", parameters: [type, identifier, creator].compactMap { $0 })
    }
  }

  /// Those of its own and its superclasses' that take a coder, nearest first.
  private var coderInitializers: [InitializerDeclSyntax] {
    subject.members.compactMap { $0.decl.as(InitializerDeclSyntax.self) }.filter {
      $0.signature.mentions(["NSCoder"])
    }
  }

  private var refusesPlainCoder: Bool {
    coderInitializers.contains {
      $0.signature.parameterClause.parameters.count == 1 && index.refuses($0.body?.statements)
    }
  }

  private var takesCoder: Bool { !refusesPlainCoder || creator() != nil }

  /// The call of an initializer that takes a coder and more, for a class that refuses a coder alone.
  private func creator() -> Invocation? {
    guard refusesPlainCoder else { return nil }
    let calls = coderInitializers.filter { $0.signature.parameterClause.parameters.count > 1 }.map {
      initializer in
      callable(subject.name, with: initializer.signature.parameterClause.parameters) {
        $0.type.baseName == "NSCoder" ? .constant("coder") : nil
      }
    }
    return calls.first(where: \.isSatisfied)?.invocation()
  }
}
