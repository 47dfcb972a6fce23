import HostSystem
import TouchTranscripts

// What UIKit's own names say of a statement of the user's.
extension UIKitProfile {
  private static let scrollCallbackPrefix: String = "scrollView"
  private static let layoutRequests: [String] = [
    "layoutIfNeeded()", "setNeedsLayout()", "layoutSubviews()", "setNeedsDisplay()", "updateConstraints()",
    "updateConstraintsIfNeeded()", "setNeedsUpdateConstraints()", "super.viewDidLayoutSubviews()",
    "super.viewWillLayoutSubviews()", "invalidateIntrinsicContentSize()", "CATransaction.commit()",
  ]

  /// Such as `bannerDidEndDecelerating` in `scrollViewDidEndDecelerating`.
  func passesOn(_ call: String, in function: String) -> Bool {
    guard function.hasPrefix(Self.scrollCallbackPrefix) else { return false }
    let occasion = String(function.dropFirst(Self.scrollCallbackPrefix.count)).lowercasedWords
    return Set(occasion).subtracting(["will", "did"]).isSubset(of: call.lowercasedWords)
  }

  func decidesNothing(_ site: Site) -> Bool {
    // An animation of nothing but layout has it in its first line.
    Self.layoutRequests.contains(where: site.statement.contains) && !site.isAssignment
  }

  /// Layout mostly carries out a change to a constraint, and one that is made during layout only follows from an earlier one.
  func decision(behind site: Site, in turn: [Site]) -> Site? {
    guard !site.isAssignment else { return nil }
    let earlier = decidesNothing(site) ? turn[..<(turn.lastIndex(of: site) ?? turn.endIndex)] : turn[...]
    let all = earlier.filter(\.isAssignment)
    let beforeLayout = all.filter { !$0.function.lowercased().hasSuffix("layoutsubviews") }
    let assignments = beforeLayout.isEmpty ? all : beforeLayout
    let ofConstraint = assignments.last { $0.type == site.type && $0.setsConstraint }
    guard decidesNothing(site) else { return ofConstraint }
    return ofConstraint ?? assignments.last { $0.function == site.function } ?? assignments.last {
      $0.type == site.type
    }
      ?? earlier.last { !decidesNothing($0) && !$0.statement.isEmpty }
  }
}

extension Site {
  /// It is asked of every statement that a turn ran, which is too often for a regular expression.
  fileprivate var isAssignment: Bool {
    let words = statement.split(maxSplits: 2, whereSeparator: \.isWhitespace)
    return words.count > 1 && !words[0].contains("(") && ["=", "+=", "-=", "*=", "/="].contains(words[1])
  }

  fileprivate var setsConstraint: Bool {
    let target = statement.prefix { !$0.isWhitespace }
    return target.hasSuffix(".constant") || target.hasSuffix(".isActive")
  }
}
