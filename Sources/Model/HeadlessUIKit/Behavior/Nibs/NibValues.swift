import Instrumentation

// The values that Interface Builder writes, as the model's.

extension NibElement {
  func number(_ attribute: String) -> CGFloat? { self[attribute].flatMap(Double.init).map { CGFloat($0) } }
  func integer(_ attribute: String) -> Int? { self[attribute].flatMap { Int($0) } }
  func flag(_ attribute: String) -> Bool? { self[attribute].map { $0 == "YES" } }

  /// The case that the attribute names.
  func choice<Value>(_ attribute: String, among cases: KeyValuePairs<String, Value>) -> Value? {
    self[attribute].flatMap { name in cases.first { $0.key == name }?.value }
  }

  /// The options whose attributes are set.
  func options<Options: OptionSet>(_ members: KeyValuePairs<String, Options>) -> Options {
    members.reduce(into: []) { if flag($1.key) == true { $0.formUnion($1.value) } }
  }

  /// A text of several lines is a child, and not an attribute.
  func text(_ key: String) -> String? { self[key] ?? child(for: key)?["value"] }

  var point: CGPoint { CGPoint(x: number("x") ?? 0, y: number("y") ?? 0) }
  var size: CGSize { CGSize(width: number("width") ?? 0, height: number("height") ?? 0) }
  var rectangle: CGRect { CGRect(origin: point, size: size) }

  var insets: UIEdgeInsets {
    func side(_ names: String...) -> CGFloat { names.lazy.compactMap(number).first ?? 0 }
    return UIEdgeInsets(
      top: side("minY", "top"), left: side("minX", "left", "leading"), bottom: side("maxY", "bottom"),
      right: side("maxX", "right", "trailing"))
  }

  var colour: UIColor {
    let alpha = number("alpha") ?? 1
    if let white = number("white") { return UIColor(white: white, alpha: alpha) }
    if let red = number("red") {
      return UIColor(red: red, green: number("green") ?? 0, blue: number("blue") ?? 0, alpha: alpha)
    }
    return UIColor(named: self["name"] ?? self["systemColor"] ?? "") ?? .black
  }

  @MainActor var font: UIFont { number("pointSize").map { .systemFont(ofSize: $0) } ?? .standard }

  func image(_ attribute: String) -> UIImage? {
    (self[attribute] ?? child(for: attribute)?["image"]).flatMap { UIImage(named: $0) }
  }

  /// Of a user-defined runtime attribute.
  var runtimeValue: Any? {
    let value = child(for: "value")
    switch self["type"] {
    case "boolean": return flag("value")
    case "string": return text("value")
    case "image": return image("value")
    case "number": return value?.number("value").map { NSNumber(value: Double($0)) }
    case "color": return value?.colour
    case "point": return value?.point
    case "size": return value?.size
    case "rect": return value?.rectangle
    default: return nil
    }
  }
}

/// Leaves a property alone, and its observers uncalled, unless the nib gives it a value.
@MainActor
func decodeValue<Root, Value>(_ value: Value?, to path: ReferenceWritableKeyPath<Root, Value>, of root: Root)
{
  if let value { root[keyPath: path] = value }
}
