import Foundation
import HostSystem
package import SwiftSyntax

/// Touch code that no scene can be built for.
package struct UntestableCode {
  /// Of its type, or else of its file.
  package let name: String
  package let reason: String
  /// What a change to it would show in.
  package let text: String
  /// The lines of its handlers by path, in case another subject turns out to reach them.
  package var handlerLines: [String: [ClosedRange<Int>]] = [:]
  /// The line of each of its statements that a touch could run in the app, by path.
  package var touchStatements: [String: [Int]] = [:]
}

extension SourceIndex {
  /// What holds touch code in the Swift files, and is no class that this index knows.
  package var untestableCode: [UntestableCode] {
    files.flatMap { strayGestures(in: $0) + inactiveCode(in: $0) } + codeOutsideClasses + actionsWithoutNibs
      + strayHandlers
  }

  /// Methods that follow a recognizer's gesture, and that no class's handler leads to: one of a protocol's, say, or one that a
  /// closure calls.
  private var strayHandlers: [UntestableCode] {
    let ofClasses =
      holders.flatMap(\.handlers)
      + groups.filter { $0.decl.is(ExtensionDeclSyntax.self) }.flatMap { handlers[$0.decl.id] ?? [] }
    let known = Set(TouchCode(from: ofClasses, in: self).declarations.map(\.id))
    return groups.flatMap { group, members in
      members.filter { followsGesture($0) && !known.contains($0.decl.id) }.map {
        untestableCode(
          of: [TouchHandler($0, role: .looseAction)], named: "\(group.qualifiedName).\($0.name ?? "")",
          because: "it follows a recognizer's gesture, and no subject reached it")
      }
    }
  }

  private func followsGesture(_ member: Member) -> Bool {
    guard let function = member.function, let body = function.body, function.signature.returnClause == nil
    else { return false }
    return function.signature.parameterClause.parameters.contains { isRecognizer($0.type) }
      && body.mentions(["state"]) && body.mentions(["changed"])
  }

  /// An action for Interface Builder that takes a recognizer, beside other touch code, and that no nib at hand connects.
  private var actionsWithoutNibs: [UntestableCode] {
    holders.filter { $0.handlers.contains { $0.role == .action || $0.role == .callback } }.flatMap { holder in
      holder.handlers.filter { $0.role == .looseAction && $0.member.attributes.has("IBAction") }.map {
        untestableCode(
          of: [$0], named: "\(holder.name).\($0.member.name ?? "")",
          because: "no xib or storyboard that was found connects it")
      }
    }
  }

  /// Code for another platform has no touches of UIKit's, so what has them lies under a flag of the user's.
  private func inactiveCode(in file: SourceFile) -> [UntestableCode] {
    guard let whole = file.withInactiveClauses else { return [] }
    let reason = "it lies under an #if that is off in a release build for an iPhone"
    let index = SourceIndex([whole], model: model)
    let classes = index.holders.filter { holder in
      types[holder.shortName] == nil && !holder.decl.extendsView
        && (holder.kind != .helper || holder.decl.mentions(["UITouch", "UIView"]))
    }
    let members = index.groups.filter { group, _ in !classes.contains { $0.decl.id == group.id } }.flatMap {
      group, _ in
      (index.handlers[group.id] ?? []).filter {
        $0.role != .question && $0.role != .gesture && isLeftOut($0, of: group)
      }.map {
        UntestableCode(
          name: "\(group.qualifiedName).\($0.member.name ?? "")", reason: reason,
          text: $0.member.decl.tokenText)
      }
    }
    var seen: Set<String> = []
    return classes.map { UntestableCode(name: $0.name, reason: reason, text: $0.decl.tokenText) }
      + members.filter { seen.insert($0.name).inserted }
  }

  /// Whether a handler from a file with all its clauses is one for UIKit, and no clause that is on has its like.
  private func isLeftOut(_ handler: TouchHandler, of group: any DeclGroupSyntax) -> Bool {
    let types = handler.member.function?.signature.names ?? []
    guard !types.contains(where: { $0.hasPrefix("NS") && $0 != "NSObject" }) else { return false }
    return !groups.contains {
      $0.decl.baseName == group.baseName && $0.members.contains { $0.name == handler.member.name }
    }
  }

  private var codeOutsideClasses: [UntestableCode] {
    groups.filter { $0.decl.is(ExtensionDeclSyntax.self) && !$0.decl.extendsView }.compactMap { group, _ in
      let own = (handlers[group.id] ?? []).filter { $0.role != .question }
      guard let first = own.first?.member.name else { return nil }
      return untestableCode(
        of: own, named: "\(group.qualifiedName).\(first)",
        because: "it lies in an extension of \(group.qualifiedName), and no subject reached it")
    }
  }

  private func untestableCode(of handlers: [TouchHandler], named name: String, because reason: String)
    -> UntestableCode
  {
    let code = TouchCode(from: handlers, in: self)
    return UntestableCode(
      name: name, reason: reason, text: code.text, handlerLines: lines(of: handlers.map(\.code)),
      touchStatements: statements(in: code.declarations).linesByPath)
  }
}

extension UntestableCode {
  /// Nil unless the Objective-C file at `path` handles touches.
  package init?(objectiveCFile path: String) {
    guard let text = try? SourceFile.text(atPath: path) else { return nil }
    let signs =
      TouchHandler.touchMethods.map { ")" + $0 } + ["GestureRecognizer alloc]", ")scrollViewDidScroll:"]
    let compact = text.replacingOccurrences(of: ") ", with: ")")
    guard signs.contains(where: compact.contains) else { return nil }
    let name = text.firstMatch(of: /@implementation\s+(\w+)/).map { String($0.1) }
    self.init(
      name: name ?? path.lastComponent, reason: "Objective-C cannot be compiled here (\(path))", text: text)
  }
}

extension SyntaxProtocol {
  /// Without layout and comments.
  package var tokenText: String { tokens(viewMode: .sourceAccurate).map(\.text).joined(separator: " ") }
}
