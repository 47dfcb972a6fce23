import HostSystem
import SourceAdapter
internal import SwiftSyntax

// Other numbers for an option. They stay near its default, and keep their sign and their order. Zero may become positive.
extension Planner {
  static let numberTypes: Set<String> = [
    "Int", "UInt", "CGFloat", "Double", "Float", "TimeInterval", "CFTimeInterval",
  ]
  private static let mostNumbers: Int = 3
  /// Points that a length of zero becomes.
  private static let smallLength: Double = 12
  /// Of the way to a related number. Two that move towards each other then never meet.
  private static let shareOfTheWay: Double = 0.4

  func otherNumbers(for option: Settable) -> [Value] {
    let isWhole = index.unwrapped(option.type).baseName?.contains("Int") == true
    let used = (numbersInUse[option.name] ?? []).filter { !isWhole || $0 == $0.rounded() }
    let given = usedNumbers.givenNumbers(for: option.path)
    guard let usual = option.property.initialValue?.numberText.flatMap(Double.init) else {
      // With no default to go by, only what the repository does is known to be sound, and not even that for a bound.
      let isBound = Hint.lowerBound.matches(option.name) || Hint.upperBound.matches(option.name)
      return (given + (isBound ? [] : used.prefix(2))).map(Value.number)
    }
    let room = room(of: option, from: usual)
    let near = numbers(near: usual, named: option.name, isWhole: isWhole).map { number in
      let kept = min(max(number, room.lowerBound), room.upperBound)
      return isWhole ? kept.rounded(kept > usual ? .down : .up) : (kept * 1000).rounded() / 1000
    }
    var seen: Set<Double> = [usual]
    let others = (used.filter(room.contains).prefix(2) + near).filter { seen.insert($0).inserted }.prefix(
      Self.mostNumbers)
    return (given.filter { !others.contains($0) } + others).map(Value.number)
  }

  func numbers(near usual: Double, named name: String, isWhole: Bool) -> [Double] {
    // It mostly stands for "none".
    guard usual != -1 else { return [] }
    if usual == 0, Hint.step.matches(name) { return isWhole ? [1, 2] : [1, 2, 0.25] }
    guard usual != 0 else {
      return Hint.length.matches(name)
        ? [Self.smallLength] : isWhole ? [1] : Hint.share.matches(name) ? [0.25] : [1, 0.25]
    }
    if isWhole {
      return [usual > 0 ? usual + 2 : 2 * usual, (usual / 2).rounded(.awayFromZero)].filter { $0 != usual }
    }
    let isShare = usual > 0 && (usual < 1 || usual == 1 && Hint.share.matches(name))
    return [isShare ? min(2 * usual, (usual + 1) / 2) : 2 * usual, usual / 2].filter { $0 != usual }
  }

  /// How far it may go without passing a number that the names relate it to, as a minimum is related to a maximum.
  private func room(of option: Settable, from usual: Double) -> ClosedRange<Double> {
    var (low, high) = (-Double.infinity, Double.infinity)
    for sibling in option.siblings where areRelated(option.name, sibling.name.name) {
      guard let other = sibling.initialValue?.numberText.flatMap(Double.init) else { continue }
      let limit = usual + (other - usual) * Self.shareOfTheWay
      let liesAbove = other == usual ? rank(of: sibling.name.name) > rank(of: option.name) : other > usual
      // A minimum that rises takes the value along, or no minimum could ever be above zero.
      if other == usual, Hint.lowerBound.matches(option.name), !Hint.upperBound.matches(sibling.name.name) {
        continue
      }
      if liesAbove { high = min(high, limit) } else { low = max(low, limit) }
    }
    return low...high
  }

  private func areRelated(_ name: String, _ other: String) -> Bool {
    func isBound(_ name: String) -> Bool { Hint.lowerBound.matches(name) || Hint.upperBound.matches(name) }
    func subjects(_ name: String) -> [String] { name.lowercasedWords.filter { !isBound($0) } }
    let (own, others) = (subjects(name), subjects(other))
    if own.isEmpty || others.isEmpty {
      return [name, other].allSatisfy { isBound($0) || Hint.shownValue.matches($0) }
    }
    let isAboutValues =
      [name, other].allSatisfy(Hint.shownValue.matches) && (isBound(name) || isBound(other))
    return own.last == others.last || isAboutValues
  }

  /// Of two numbers that start out equal, the higher is the one that must not end up below. `maxValue` bounds `selectedMaxValue`.
  private func rank(of name: String) -> Int {
    let side = Hint.upperBound.matches(name) ? 1 : Hint.lowerBound.matches(name) ? -1 : 0
    return side * max(1, 10 - name.lowercasedWords.count)
  }
}
