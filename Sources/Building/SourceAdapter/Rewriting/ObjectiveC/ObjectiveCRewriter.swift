internal import SwiftSyntax

/// Replaces what needs the Objective-C runtime or Apple's modules. The files beside this one each take a topic.
final class ObjectiveCRewriter: SyntaxVisitor {
  var edits: Edits
  /// Declarations to add at the end of the file.
  var additions: [String] = []
  let index: SourceIndex
  let seesSwiftUI: Bool

  private static let droppedAttributes: Set<String> = [
    "objc", "objcMembers", "nonobjc", "IBAction", "IBOutlet", "IBDesignable", "IBInspectable",
    "IBSegueAction",
    "GKInspectable", "NSManaged", "main", "UIApplicationMain",
  ]
  private static let literalTypes: [String: String] = ["colorLiteral": "UIColor", "imageLiteral": "UIImage"]

  init(_ edits: Edits, in file: SourceFile, index: SourceIndex) {
    seesSwiftUI = index.seesSwiftUI(file)
    self.edits = edits
    self.index = index
    super.init(viewMode: .sourceAccurate)
  }

  override func visit(_ node: ImportDeclSyntax) -> SyntaxVisitorContinueKind {
    let module = node.path.first?.name.text ?? ""
    // An import of one declaration would win over the model's stand-in for it. The model brings Foundation with it,
    // and importing that again would bring back the methods of `CGRect` that the model replaces.
    if node.path.count > 1 || module == "Foundation" || !Modules.kept.contains(module) {
      edits.remove(node.parent ?? Syntax(node))
    }
    return .skipChildren
  }

  override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
    if Self.droppedAttributes.contains(node.attributeName.trimmedDescription) { edits.remove(node) }
    return .skipChildren
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    guard let argument = node.arguments.first else { return .visitChildren }
    if node.macroName.text == "selector" {
      edits.replace(node.span, with: selector(for: argument))
    } else if node.macroName.text == "keyPath" {
      edits.replace(node.span, with: keyPath(for: argument.expression).asLiteral)
    } else if let type = Self.literalTypes[node.macroName.text] {
      edits.replace(node.pound.span.lowerBound..<node.macroName.span.upperBound, with: type)
      if let label = argument.label, label.text == "resourceName" {
        edits.replace(label.span, with: "imageLiteralResourceName")
      }
    }
    return .visitChildren
  }

  override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    useMainBundle(for: node) ? .skipChildren : .visitChildren
  }

  override func visitPost(_ node: DeclModifierSyntax) {
    if node.name.tokenKind == .keyword(.dynamic) { edits.remove(node) }
    closeFinalMember(node)
  }

  override func visitPost(_ node: ProtocolDeclSyntax) {
    keepClassBound(of: node)
    rewriteOptionalRequirements(of: node)
  }

  override func visitPost(_ node: VariableDeclSyntax) {
    giveDefault(toManaged: node)
    announceChanges(ofDynamic: node)
    witnessOptionalProperty(node)
  }

  override func visitPost(_ node: FunctionCallExprSyntax) {
    rewriteOptionalCall(node)
    nameObservedKey(in: node)
    dropLook(node)
  }

  override func visitPost(_ node: StringLiteralExprSyntax) { resolveSelector(named: node) }
  override func visitPost(_ node: UnresolvedAsExprSyntax) {
    bridge(node)
    supplyInfoText(for: node)
  }
  override func visitPost(_ node: FunctionDeclSyntax) { modernizeTouchMethod(node) }
  override func visitPost(_ node: LabeledExprSyntax) { modernizeLabel(of: node) }
  override func visitPost(_ node: MemberTypeSyntax) { requalify(node.baseType, member: node.name) }

  override func visitPost(_ node: MemberAccessExprSyntax) {
    rewriteOptionalMethod(usedAsValue: node)
    if let base = node.base?.as(DeclReferenceExprSyntax.self) {
      requalify(base, member: node.declName.baseName)
    }
  }
}

extension AttributeListSyntax {
  func has(_ name: String) -> Bool {
    contains { $0.as(AttributeSyntax.self)?.attributeName.trimmedDescription == name }
  }
}
