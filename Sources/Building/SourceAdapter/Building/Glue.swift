import Foundation
import Instrumentation
internal import SwiftSyntax

/// The generated code through which a compiled library hands over its subjects.
package enum Glue {
  /// Generated code that the entry point lists. It goes at the end of its class's file.
  package struct Entry {
    let file: SourceFile
    let typeName: String
    let expression: String
    /// What has to stand at the top level of the file, before it.
    let declarations: [String]

    package init(for sourceClass: SourceClass, expression: String, declarations: [String]) {
      file = sourceClass.file
      typeName = sourceClass.name
      self.expression = expression
      self.declarations = declarations
    }
  }

  /// The symbol that the library exports.
  package static let entrySymbol: String = "touchfuzz_subjects"
  /// What generated statements give as their file. Where one of the first does not compile, a run stops. One of the
  /// second is left out.
  package static let requiredFile: String = "--init"
  package static let optionalFile: String = "an optional step"
  /// How the name of a function begins each of whose statements offers a variation, and is left out whole if need be.
  package static let offersFunction: String = "_touchFuzzOffers"

  /// How the name of the function that lists a file's subjects begins.
  static let listFunction: String = "_touchFuzzSubjects"

  /// For the end of the file numbered `number`, where private declarations are in reach.
  static func list(_ expressions: [String], after declarations: [String], number: Int) -> String {
    var seen: Set<String> = []
    return declarations.filter { seen.insert($0).inserted }.map { $0 + "\n" }.joined()
      + "@MainActor func \(listFunction)\(number)() -> [Any] { [\n\(expressions.map { $0 + ",\n" }.joined())] }\n"
  }

  /// Every function that is adapted points to this constant as it runs.
  static func declaration(of map: SourceMap) -> String {
    "@usableFromInline let _touchFuzzSourceMap: StaticString = \(literal(ofJSON: map))\n"
  }

  static func literal(ofJSON value: some Encodable) -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    let json = String(decoding: (try? encoder.encode(value)) ?? Data(), as: UTF8.self)
    // A raw literal needs no escapes, and JSON has one of its own for the sign that could end it.
    return "#\"" + json.replacingOccurrences(of: "#", with: "\\u0023") + "\"#"
  }

  /// A function that joins the lists of `count` files.
  static func entryPoint(files count: Int) -> String {
    let lists = (0..<count).map { "  all += \(listFunction)\($0)()\n" }.joined()
    return """
      @MainActor @_cdecl("\(entrySymbol)")
      public func _touchFuzzSubjects(_ result: UnsafeMutableRawPointer) {
        var all: [Any] = []
      \(lists)  result.assumingMemoryBound(to: [Any].self).pointee = all
      }

      """
  }
}
