internal import SwiftSyntax

extension SourceClass {
  /// The member through which key-value coding reaches its `@objc` properties. Nil if it has none.
  var keyedProperties: String? {
    guard classNames.contains("NSObject"), !classNames.contains("CALayer") else { return nil }
    let exposesAll = lineage.contains { $0.attributes.has("objcMembers") }
    let exposed = index.members(of: decl).filter { member in
      !member.isStatic
        && (exposesAll && !member.isPrivate
          || member.attributes.mentions(["objc", "IBInspectable", "IBOutlet"]))
    }
    let lines = exposed.flatMap(\.properties).map { property in
      let access = "self." + property.name.text
      let setter =
        property.isVariable && (property.isStored || property.hasSetter) ? ", set: { \(access) = $0 }" : ""
      return
        "if key == \(property.name.name.asLiteral) { return _KeyedProperty(get: { \(access) }\(setter)) }\n"
    }
    guard !lines.isEmpty else { return nil }
    return "\npublic override func _property(forKey key: String) -> _KeyedProperty? {\n" + lines.joined()
      + "return super._property(forKey: key) }"
  }
}

extension SourceFile {
  var mayUseKeyValueCoding: Bool { contains("alue(forKey") || contains("setValue(") && contains("forKey") }
}
