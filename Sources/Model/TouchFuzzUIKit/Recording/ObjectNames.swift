import Instrumentation

/// Names views, layers and helpers as the user's code does: by the properties that hold them.
@MainActor
final class ObjectNames: _OutputSink {
  private struct Holding {
    let holder: Address
    let property: StaticString
    let index: Int?
  }

  private struct Known {
    /// An unowned reference lets the object die, and keeps any other from getting its address.
    unowned let object: AnyObject
    let type: Any.Type
    /// Of a view that SwiftUI has made, whose `type` is its owner.
    let role: StaticString?
    /// How many of its class were met before it.
    let ordinal: Int
    /// The list's cell that it lies in. Each cell numbers its own views.
    let cell: Address?
    var holding: Holding?
    var hasBeenSearched: Bool = false
  }

  /// What objects are numbered within.
  private struct Kind: Hashable {
    let type: Address
    let cell: Address?
  }

  private var known: [Address: Known] = [:]
  private var counts: [Kind: Int] = [:]
  private var holder: Address?
  /// For each cell, what its row is called.
  var rowLabels: [Address: String] = [:]
  /// The cell whose views are being met.
  var cell: Address?
  /// The subject itself. Its properties need no prefix.
  private let subject: Address?

  init(subject: AnyObject?) {
    self.subject = subject.map(Address.init)
    super.init()
    readsNames = true
  }

  /// Gives an object its number, and names what its properties hold.
  func meet(_ object: AnyObject) {
    let id = number(object)
    guard known[id]?.hasBeenSearched == false else { return }
    known[id]?.hasBeenSearched = true
    let outer = holder
    holder = id
    // A cast to a class is far quicker than one to a protocol.
    if let responder = object as? UIResponder {
      responder._readOutputs(into: self)
    } else {
      (object as? any _HasOutputs)?._readOutputs(into: self)
    }
    if let view = object as? UIView, let controller = view.controller,
      known[Address(controller)] != nil, known[id]?.holding == nil
    {
      known[id]?.holding = Holding(holder: Address(controller), property: "view", index: nil)
    }
    if let content = (object as? UITableViewCell)?.contentView
      ?? (object as? UICollectionViewCell)?.contentView
    {
      record("contentView", index: nil, holding: content)
    }
    holder = outer
  }

  override func record(_ name: StaticString, index: Int?, holding object: AnyObject) {
    // A cell goes by its row, and what it holds of its list is not its own.
    guard let holder, !(object is any ListItem),
      cell == nil || !(object is UIScrollView) || known[Address(object)] == nil
    else { return }
    let id = number(object)
    // What has been searched already is a parent or an owner, and must not be named after its child.
    guard known[id]?.holding == nil, known[id]?.hasBeenSearched == false else { return }
    known[id]?.holding = Holding(holder: holder, property: name, index: index)
    if !(object is UIView) { meet(object) }
  }

  func name(of id: Address, inAnyRow: Bool = false) -> String {
    guard let entry = known[id] else { return "" }
    if let holding = entry.holding {
      let index = holding.index.map { "[\($0)]" } ?? ""
      return prefix(of: holding.holder, inAnyRow: inAnyRow) + holding.property.description + index
    }
    let type = _typeName(entry.type, qualified: false)
    if let label = rowLabels[id] { return type + (inAnyRow ? "" : label) }
    let own = entry.role.map { "\(type.prefix { $0 != "<" }).\($0)" } ?? type
    let row = entry.cell.map { prefix(of: $0, inAnyRow: inAnyRow) } ?? ""
    return row + own + (entry.ordinal == 0 ? "" : "#\(entry.ordinal + 1)")
  }

  /// What the names of an object's properties start with.
  func prefix(of id: Address, inAnyRow: Bool = false) -> String {
    id == subject ? "" : name(of: id, inAnyRow: inAnyRow) + "."
  }

  private func number(_ object: AnyObject) -> Address {
    let id = Address(object)
    guard known[id] == nil else { return id }
    let lowering = (object as? UIView)?.lowering
    let type: Any.Type = lowering?.owner ?? type(of: object)
    let cell = cell == id ? nil : cell
    let kind = Kind(
      type: lowering.map { Address(ofType: type, and: $0.role.utf8Start) } ?? Address(ofType: type),
      cell: cell)
    let ordinal = counts[kind, default: 0]
    counts[kind] = ordinal + 1
    known[id] = Known(object: object, type: type, role: lowering?.role, ordinal: ordinal, cell: cell)
    return id
  }
}
