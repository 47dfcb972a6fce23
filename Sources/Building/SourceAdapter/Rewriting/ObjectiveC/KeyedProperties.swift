import Instrumentation
internal import SwiftSyntax

extension SourceClass {
  /// The member through which key-value coding reaches its `@objc` properties, and a nib its outlets and actions. Nil if it
  /// has none.
  func keyedProperties(nibActions: Set<String>) -> String? {
    guard classNames.contains("NSObject"), !classNames.contains("CALayer") else { return nil }
    let exposesAll = lineage.contains { $0.attributes.has("objcMembers") }
    let exposed = index.members(of: decl).filter { member in
      !member.isStatic
        && (exposesAll && !member.isPrivate
          || member.attributes.mentions(["objc", "IBInspectable", "IBOutlet"]))
    }
    var lines = exposed.flatMap(\.properties).map { property in
      let access = "self." + property.name.text
      let setter =
        property.isVariable && (property.isStored || property.hasSetter) ? ", set: { \(access) = $0 }" : ""
      return
        "if key == \(property.name.name.asLiteral) { return _KeyedProperty(get: { \(access) }\(setter)) }\n"
    }
    lines += keysForNibs(actions: nibActions).map {
      "if key == \($0.key.asLiteral) { return _KeyedProperty(get: { \($0.value) }) }\n"
    }
    guard !lines.isEmpty else { return nil }
    return "\npublic override func _property(forKey key: String) -> _KeyedProperty? {\n" + lines.joined()
      + "return super._property(forKey: key) }"
  }

  private func keysForNibs(actions: Set<String>) -> [(key: String, value: String)] {
    let own = index.members(of: decl)
    var keys = own.filter(\.isNibAction).flatMap { member in
      actions.sorted().filter(member.answers).compactMap { selector -> (key: String, value: String)? in
        guard let function = member.function else { return nil }
        let labels = function.labels.isEmpty ? "" : "(\(function.labels.map { $0 + ":" }.joined()))"
        let method = "\(nameToken.text).\(function.name.text)\(labels)"
        return (NibKey.action(selector), "Selector(\(function.name.name.asLiteral), \(method))")
      }
    }
    if own.contains(where: { $0.attributes.has("IBOutlet") }) {
      keys.append((NibKey.outlets, "[\(outlets.map(\.name.name.asLiteral).joined(separator: ", "))]"))
    }
    return keys
  }
}

extension SourceFile {
  var mayUseKeyValueCoding: Bool {
    contains("@IBOutlet") || contains("@IBInspectable") || contains("alue(forKey")
      || contains("setValue(") && contains("forKey")
  }
}
