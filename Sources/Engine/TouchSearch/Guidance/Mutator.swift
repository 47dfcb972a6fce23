import TouchGenerators

/// Edits choices, never touches, so whatever comes of it is a scenario that the generators could have drawn.
package struct Mutator {
  private enum Edit: CaseIterable {
    case append, insert, replaceTail, remove, copy, splice, redraw, nudge, simplify

    /// How often it is made. Growing a list is what gets further into a code.
    var weight: Double {
      switch self {
      case .append: 6
      case .replaceTail, .redraw: 3
      case .remove, .copy, .nudge: 2
      case .insert, .splice, .simplify: 1
      }
    }
  }

  /// The chance of one more edit after each.
  private static let repetition: Double = 0.3
  /// The deviation of a nudge, as a share of the choice's range.
  private static let nudge: Double = 0.08

  package let stream: RandomStream

  package init(stream: RandomStream) { self.stream = stream }

  /// `donor` gives the elements for a splice.
  package func mutant(of tree: ChoiceTree, donor: ChoiceTree) -> ChoiceTree {
    var tree = tree
    repeat {
      let edit = pick(from: Edit.allCases, weight: \.weight) ?? .redraw
      switch edit {
      case .redraw, .nudge, .simplify:
        let path = pick(from: tree.nodes) { _ in 1 }?.path ?? []
        tree.edit(at: path[...]) { apply(edit, to: &$0.choices) }
      default:
        guard let (path, index, _) = pick(from: tree.allLists, weight: { Double($0.list.capacity) }) else {
          break
        }
        tree.edit(at: path[...]) { apply(edit, to: &$0.lists[index].elements, donor: donor) }
      }
    } while stream.bernoulli(Self.repetition)
    return tree
  }

  private func apply(_ edit: Edit, to choices: inout [Choice]) {
    let free = choices.indices.filter { choices[$0].low < choices[$0].high }
    guard !free.isEmpty else { return }
    let index = free[place(below: free.count)]
    let choice = choices[index]
    let nudged = choice.value + stream.gaussian((choice.high - choice.low) * Self.nudge)
    choices[index].value =
      edit == .simplify ? choice.simplest : edit == .nudge && !choice.isInteger ? nudged : .nan
  }

  private func apply(_ edit: Edit, to elements: inout [ChoiceTree], donor: ChoiceTree) {
    guard let model = elements.first, edit != .append else { return elements.append(ChoiceTree()) }
    // The end is where a sequence went wrong, or could go on.
    let index = stream.bernoulli(0.5) ? elements.count - 1 : place(below: elements.count)
    switch edit {
    case .insert: elements.insert(ChoiceTree(), at: index)
    case .replaceTail: elements[index...] = [ChoiceTree()]
    case .remove: elements.remove(at: index)
    case .copy: elements.insert(elements[place(below: elements.count)], at: index + 1)
    default:
      let alike = donor.allLists.map(\.list.elements).filter { $0.first?.isOfOneKind(with: model) == true }
      guard let gift = pick(from: alike, weight: { Double($0.count) }) else { return }
      elements[(index + 1)...] = gift[place(below: gift.count)...]
    }
  }

  private func place(below count: Int) -> Int { min(Int(stream.flat(0, Double(count))), count - 1) }

  private func pick<Item>(from items: [Item], weight: (Item) -> Double) -> Item? {
    var rest = stream.flat(0, items.reduce(0) { $0 + weight($1) })
    return items.first { item in
      rest -= weight(item)
      return rest < 0
    }
  }
}

extension ChoiceTree {
  /// The way from the root to a node.
  fileprivate typealias Path = [(list: Int, element: Int)]

  fileprivate var nodes: [(path: Path, node: ChoiceTree)] {
    var nodes: [(path: Path, node: ChoiceTree)] = [([], self)]
    var next = 0
    while next < nodes.count {
      let (path, node) = nodes[next]
      for (list, content) in node.lists.enumerated() {
        for (element, child) in content.elements.enumerated() {
          nodes.append((path + [(list, element)], child))
        }
      }
      next += 1
    }
    return nodes
  }

  fileprivate var allLists: [(path: Path, index: Int, list: List)] {
    nodes.flatMap { path, node in node.lists.enumerated().map { (path, $0, $1) } }
  }

  fileprivate mutating func edit(at path: Path.SubSequence, _ change: (inout ChoiceTree) -> Void) {
    guard let (list, element) = path.first else { return change(&self) }
    lists[list].elements[element].edit(at: path.dropFirst(), change)
  }

  /// Elements that one piece of code drew start with the same bounds.
  fileprivate func isOfOneKind(with other: ChoiceTree) -> Bool {
    choices.prefix(2).elementsEqual(other.choices.prefix(2)) { ($0.low, $0.high) == ($1.low, $1.high) }
  }
}
