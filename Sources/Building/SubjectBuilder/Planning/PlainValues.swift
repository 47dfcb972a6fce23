import SourceAdapter

// Values of the standard library's types and UIKit's.
extension Planner {
  private static let image = Value.image(width: 300, height: 400)
  static let plainController = Value.constant("UIViewController()")
  /// Of what a data source hands over, in points.
  private static let itemFrame: String = "CGRect(x: 0, y: 0, width: 300, height: 400)"
  /// Points. An offset of nothing may leave a sheet wholly off the screen.
  private static let visibleOffset: Double = 260

  private static let shownViews: [String: Value] = [
    "UIImageView": .call(Invocation(callee: "UIImageView", arguments: [.init(label: "image", value: image)])),
    "UILabel": .constant("UILabel()"), "UIButton": .constant("UIButton()"),
  ]

  private static let members: [String: [String]] = [
    "UIRectEdge": ["left", "right", "top", "bottom"], "NSLayoutConstraint.Axis": ["horizontal", "vertical"],
    "UIColor": ["gray"], "UIEdgeInsets": ["zero"], "CGVector": ["zero"], "CGAffineTransform": ["identity"],
    "UITableViewCell.CellStyle": ["default"], "UITableViewCellStyle": ["default"],
    "UITableView.Style": ["plain"],
    "UITableViewStyle": ["plain"],
    "UINotificationFeedbackGenerator.FeedbackType": ["success", "warning", "error"],
    "UIImpactFeedbackGenerator.FeedbackStyle": ["medium", "light", "heavy"],
  ]

  private static let constants: [String: [String]] = [
    "Bool": ["false", "true"], "TimeInterval": ["0.4"], "CFTimeInterval": ["0.4"],
    "CGColor": ["UIColor.gray.cgColor"],
    "UIFont": [".systemFont(ofSize: 17)"], "Set": ["[]"], "Array": ["[]"], "ClosedRange": ["0...10"],
    "Range": ["0..<10"],
    "Date": ["Date(timeIntervalSinceReferenceDate: 0)"], "Calendar": ["Calendar(identifier: .gregorian)"],
    "URL": ["URL(fileURLWithPath: \"/\")"], "Data": ["Data()"], "IndexPath": ["IndexPath(indexes: [0, 0])"],
    "NSAttributedString": ["NSAttributedString(string: \"Text\")"],
    "UICollectionViewLayout": ["UICollectionViewFlowLayout()"],
    "AnyView": ["AnyView(Color.gray)"], "UIBezierPath": ["UIBezierPath()"], "CALayer": ["CALayer()"],
    "UILabel": ["UILabel()"],
    "UIImageView": ["UIImageView()"], "UIButton": ["UIButton()"],
    "UINavigationController": ["UINavigationController(rootViewController: UIViewController())"],
  ]

  func plainValues(of typeName: String, named name: String) -> [Value] {
    // A helper works on what is on the screen already.
    if subject.kind == .helper, !isInSpy, let shown = Self.shownViews[typeName] { return [.hosted(shown)] }
    if let fixed = Self.members[typeName]?.map(Value.member) ?? Self.constants[typeName]?.map(Value.constant)
    {
      return fixed
    }
    let isForRecognizer = subject.kind == .recognizer && isAtTop
    switch typeName {
    case "UIImage": return [Self.image]
    // A rectangle inside another argument is one zone of several, and not the whole view.
    case "CGRect" where subject.kind == .recognizer && !isAtTop: return [.constant(Self.itemFrame)]
    case "String": return [.constant(isForRecognizer ? "\"\"" : "\"Text\"")]
    case "Int", "UInt":
      if isForRecognizer { return [.number(2)] }
      return [.number(Hint.position.matches(name) && !Hint.count.matches(name) ? 0 : Double(Self.itemCount))]
    case "CGFloat", "Double", "Float":
      let hinted = (isForRecognizer ? Hint.numbers : Hint.layoutNumbers).first { $0.hint.matches(name) }?
        .value
      if hinted == 0, Hint.offset.matches(name) { return [.number(0), .number(Self.visibleOffset)] }
      return (hinted ?? (isForRecognizer ? nil : 1)).map { [.number($0)] } ?? []
    default:
      let value =
        if isInSpy { detachedValue(of: typeName) } else if isForRecognizer {
          recognizerValue(of: typeName)
        } else { sceneValue(of: typeName, named: name) }
      return [value == Self.plainController ? contentController() : nil, value].compactMap { $0 }
    }
  }

  /// A value that owes nothing to the scene.
  private func detachedValue(of typeName: String) -> Value? {
    switch typeName {
    case "Any", "AnyObject", "NSObject": .constant("NSObject()")
    case "UIView", "UIScrollView": .constant("\(typeName)(frame: \(Self.itemFrame))")
    case "UIViewController": Self.plainController
    case "CGPoint": .member("zero")
    case "CGRect": .constant(Self.itemFrame)
    case "CGSize": .constant(Self.itemFrame + ".size")
    case _
    where isOfApp && typeName != "UICollectionView"
      && [.view, .control].contains(index.model.kind(of: typeName)):
      .constant(typeName + "()")
    default: nil
    }
  }

  private func recognizerValue(of typeName: String) -> Value? {
    switch typeName {
    case "Any", "AnyObject", "NSObject": .scene(.target)
    case "Selector": .scene(.action)
    case "UIView": .scene(.view)
    case "UIScrollView": .scene(.newScrollView)
    case "CGPoint": .scene(.middle)
    case "CGRect": .scene(.bounds)
    case "CGSize": .scene(.size)
    default: detachedValue(of: typeName)
    }
  }

  /// A helper works on what is on the screen already. A view or a controller takes content, and shows that itself.
  private func sceneValue(of typeName: String, named name: String) -> Value? {
    let isHelper = subject.kind == .helper
    let isOnScreen = isHelper && !Hint.content.matches(name)
    let isContainer = Hint.container.matches(name)
    switch typeName {
    case "CGRect": return .scene(.slot)
    case "CGSize": return .scene(.slotSize)
    case "UIWindow": return .scene(.window)
    case "UIView" where isContainer: return .scene(.view)
    case "UIView" where isOnScreen: return .hosted(.constant("UIView()"))
    case "UIScrollView" where isHelper || isContainer: return .scene(.newScrollView)
    case "UIView", "UIScrollView": return detachedValue(of: typeName)
    case "UITableView" where subject.kind != .cell, "UICollectionView" where subject.kind != .cell:
      takesList = true
      return .call(
        Invocation(
          receiver: .scene(.itself), callee: typeName == "UITableView" ? "addTable" : "addCollection"))
    case "UIViewController" where isContainer || isOnScreen: return .scene(.controller)
    case "UIGestureRecognizer": return .added(.constant("UIPanGestureRecognizer()"))
    case _ where index.model.kind(of: typeName) == .recognizer: return .added(.constant(typeName + "()"))
    default: return recognizerValue(of: typeName)
    }
  }
}
