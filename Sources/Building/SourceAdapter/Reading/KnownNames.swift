/// Names that Apple's frameworks and Swift's own library have. They are matched whole.
enum KnownNames {
  /// How the names start in the frameworks that the model stands in for. What it lacks of those may move any view.
  private static let modelledPrefixes: [String] = ["UI", "CA", "CG", "NS", "CF", "objc_"]
  private static let otherPrefixes: [String] = ["CI", "CT", "AV", "MK", "WK", "PH", "os_"]

  /// No project is searched for these.
  static let standardTypes: Set<String> = [
    "Any", "AnyObject", "Array", "Bool", "Bundle", "CaseIterable", "ClosedRange", "Codable", "Comparable",
    "Data",
    "Date", "Dictionary", "DispatchQueue", "Double", "Equatable", "Error", "Float", "Hashable", "IBAction",
    "IBDesignable", "IBInspectable", "IBOutlet", "Int", "MainActor", "Never", "Notification",
    "NotificationCenter",
    "ObjectIdentifier", "Optional", "OptionSet", "Range", "Result", "Selector", "Self", "Sendable", "Set",
    "State",
    "String", "Task", "TimeInterval", "Timer", "UInt", "URL", "UserDefaults", "Void",
  ]

  /// The protocols and types that code uses without ever naming them, beside the model's and the standard ones.
  static let ambientTypes: Set<String> = [
    "CGFloat", "Sequence", "Collection", "BidirectionalCollection", "RandomAccessCollection",
    "MutableCollection",
    "RangeReplaceableCollection", "FloatingPoint", "BinaryFloatingPoint", "BinaryInteger", "Numeric",
    "SignedNumeric",
    "Element", "Index", "CGPoint", "CGSize", "CGRect", "NSObjectProtocol", "StringProtocol",
  ]

  /// The members that Swift, its library and Foundation use with no word of them in the source.
  static let implicitMembers: Set<String> = [
    "~=", "==", "<", "callAsFunction", "appendInterpolation", "appendLiteral", "wrappedValue",
    "projectedValue",
    "buildBlock", "buildExpression", "buildOptional", "buildEither", "buildArray", "buildPartialBlock",
    "buildIf",
    "buildFinalResult", "buildLimitedAvailability", "dynamicallyCall", "description", "debugDescription",
    "hash",
    "hashValue", "rawValue", "allCases", "id", "encode", "from", "CodingKeys", "stringValue", "intValue",
    "copy",
    "mutableCopy", "errorDescription", "customMirror", "makeIterator", "makeAsyncIterator", "next",
    "Iterator",
    "Index", "Element", "startIndex", "endIndex", "index", "indices", "count", "isEmpty", "distance",
    "advanced",
    "replaceSubrange", "contains", "relative", "zero", "magnitude", "union", "intersection",
    "symmetricDifference",
    "insert", "remove", "update", "formUnion", "formIntersection", "formSymmetricDifference", "write",
    "stringLiteral", "stringInterpolation", "StringInterpolation", "integerLiteral", "floatLiteral",
    "arrayLiteral",
    "dictionaryLiteral", "booleanLiteral", "nilLiteral", "exactly", "isEqual", "isKind", "isMember",
    "responds", "forwardingTarget", "awakeFromNib", "observeValue", "value", "setValue", "coder",
  ]

  /// What UIKit calls to deliver a touch, or to lay out what it lands on.
  static let touchCallbacks: Set<String> = TouchHandler.touchMethods.union([
    "hitTest", "point", "reset", "gestureRecognizerShouldBegin", "canPrevent", "canBePrevented",
    "layoutSubviews",
    "viewDidLoad", "loadView", "sendEvent",
  ])

  static func isApples(_ name: String) -> Bool { isOfModelledFramework(name) || has(otherPrefixes, name) }
  static func isOfModelledFramework(_ name: String) -> Bool { has(modelledPrefixes, name) }

  private static func has(_ prefixes: [String], _ name: String) -> Bool {
    prefixes.contains { prefix in
      name.hasPrefix(prefix)
        && (prefix.hasSuffix("_") || name.dropFirst(prefix.count).first?.isUppercase == true)
    }
  }
}
