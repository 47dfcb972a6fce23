import SourceAdapter
internal import SwiftSyntax

// What an app could do otherwise than the plan does. The files beside this one each add a topic.
extension Planner {
  /// Each is compiled, and costs a search a few gestures.
  private static let mostOptions: Int = 64
  private static let mostCalls: Int = 32
  /// None, one, some that divide unevenly, and many.
  static let otherCounts: [Int] = [0, 1, 7, 24]
  /// Too few to scroll, and very many.
  static let otherRowCounts: [Int] = [1, 40]
  /// Points.
  private static let insetOfList: Double = 40

  func offers(beside setUp: SetUp) -> Offers {
    var offers = Offers()
    // Code at the top of its file cannot name a class that is private to another.
    if subject.privateScope == nil {
      offers.options = Array(options().interleaved.prefix(Self.mostOptions))
      if subject.kind != .recognizer {
        offers.calls = Array(appCalls(beside: setUp).interleaved.prefix(Self.mostCalls))
        // Setting content once more does no harm, and adding it would.
        let setters = setUp.extras.filter { step in
          guard case .call(let call) = step else { return false }
          return Hint.replacing.matches(call.callee) && !call.arguments.isEmpty
        }
        let hosts = setters.filter { step in
          if case .call(let call) = step {
            call.arguments.contains { $0.value == Self.plainController }
          } else {
            false
          }
        }
        offers.fillings = setters + lists().map { .all(hosts.prefix(1) + [$0]) }
      }
    }
    (offers.surroundings, offers.rareSurroundings) = sortedByUse(surroundings)
    return offers
  }

  /// For the data sources among the spies.
  func counts() -> [Step] {
    let answers = spies.values.flatMap(\.members).compactMap {
      if case .answer(let value) = $0.reply { value } else { nil }
    }
    let hasItems = answers.contains { if case .items = $0 { true } else { $0 == .itemCount } }
    let rows: [Step] = hasRows ? Self.otherRowCounts.map { .setCount("rowCount", $0) } : []
    var sections = hasRows ? [1] : []
    if answers.contains(.sectionCount) { sections = [0, 1] }
    return rows + (hasItems ? Self.otherCounts.map { .setCount("itemCount", $0) } : [])
      + sections.map { .setCount("sectionCount", $0) }
  }

  /// Whether the scene gives it, or what it is handed, a list's rows.
  var hasRows: Bool { subject.kind == .cell || isList || takesList }

  var isList: Bool {
    subject.classNames.contains("UITableView") || subject.classNames.contains("UICollectionView")
  }

  var surroundings: [String] {
    let changes = ["resizing", "removal", "recognizersOff"]
    return switch subject.kind {
    case .recognizer: []
    case .view, .control: ["small", "insets", "secondInstance", "rightToLeft", "insideScrollView"] + changes
    case .swiftui:
      ["small", "insets", "secondInstance", "rightToLeft", "insideScrollView", "resizing", "removal"]
    case .cell, .controller, .helper: ["small", "insets", "rightToLeft"] + changes
    }
  }

  /// Not every app runs right to left or has a scroll view round the subject, but code that speaks of one expects to.
  func sortedByUse(_ surroundings: [String]) -> (usual: [String], rare: [String]) {
    let isRare = [
      "rightToLeft": !subject.ancestry.contains {
        !$0.ownNames.isDisjoint(with: ["rightToLeft", "forceRightToLeft"])
      },
      "insideScrollView": !subject.ancestry.contains { $0.ownNames.contains("UIScrollView") },
    ]
    return (surroundings.filter { isRare[$0] != true }, surroundings.filter { isRare[$0] == true })
  }

  /// A scroll view inside the subject, which it is also told of if it asks to be.
  private func lists() -> [Step] {
    let takers = methods.filter {
      $0.neededParameters.map { index.unwrapped($0.type).baseName } == ["UIScrollView"]
    }
    .filter { !subject.namesOfNotices.contains($0.name.name) && !Hint.notifying.matches($0.name.name) }
    let holders = properties.filter {
      isOffered($0) && $0.type.map { index.unwrapped($0).baseName } == "UIScrollView"
    }
    let looksForOne =
      subject.touchCode.names.contains("UIScrollView") && !subject.classNames.contains("UIScrollView")
    let takesOne = looksForOne || !takers.isEmpty || !holders.isEmpty
    // A screen with a nib, or a list, has its own content.
    let hasOwnContent =
      subject.kind == .cell || !subject.outlets.isEmpty || subject.classNames.contains("_ListController")
    guard !hasOwnContent, takesOne || subject.kind == .controller else { return [] }
    let insets: [[Invocation.Argument]] = [[], [.init(label: "topInset", value: .number(Self.insetOfList))]]
    return insets.flatMap { arguments -> [Step] in
      let list = Invocation(receiver: .scene(.itself), callee: "addList", arguments: arguments)
      let told = takers.prefix(2).compactMap { method in
        callable(method, on: .subject) {
          index.unwrapped($0.type).baseName == "UIScrollView" ? .call(list) : nil
        }
      }
      let steps =
        told.map { Step.call($0.invocation()) }
        + holders.prefix(1).map { .assign(property: $0.name.text, .call(list), .always) }
      return steps + (arguments.isEmpty || steps.isEmpty ? [.call(list)] : [])
    }
  }
}

extension Array where Element: Collection {
  /// The first of each, then the second of each, and so on, so that a cap leaves every member a value.
  var interleaved: [Element.Element] {
    (0..<(map(\.count).max() ?? 0)).flatMap { place in compactMap { $0.dropFirst(place).first } }
  }
}
