internal import SwiftSyntax

/// A statement of an app's screen that a scene can leave out, should it turn out to need more of the app than is here.
///
/// In a screen's set-up, anything is dispensable that Swift lets a condition be put round. In touch code and in the app's
/// other types, only a look or a call to one of its services is.
package struct DispensableStatement {
  /// What `Scene.leaveOut` knows it by: its type, its function and its text.
  package let key: String
  package let path: String
  package let lines: ClosedRange<Int>
}

/// How a statement is made dispensable.
struct Dispensation {
  /// Whether the rest of its function goes with it, since that may use what it declares.
  let leavesFunction: Bool
  /// Whether touch code could miss what it does.
  let isDoubtful: Bool
  /// What touch code calls in it, to be noted in its place.
  var call: String?

  /// What goes before the statement. Unless it leaves the function, a closing brace goes after.
  var opening: String {
    let arguments = (isDoubtful ? ["doubtful: true"] : []) + (call.map { ["noting: " + $0.asLiteral] } ?? [])
    let condition = "\(Self.function)(\(arguments.joined(separator: ", ")))"
    return leavesFunction ? "guard \(condition) else { return }; " : "if \(condition) { "
  }

  static let function: String = "_touchFuzzRuns"
}

extension CodeBlockItemSyntax {
  /// Of a draft's statement: whether the adapter has put a line before it that can leave its function.
  var isDispensable: Bool {
    let earlier = parent?.as(CodeBlockItemListSyntax.self)?.last { $0.position < position }
    let conditions = earlier?.item.as(GuardStmtSyntax.self)?.conditions
    return conditions?.firstToken(viewMode: .sourceAccurate)?.text == Dispensation.function
  }
}
