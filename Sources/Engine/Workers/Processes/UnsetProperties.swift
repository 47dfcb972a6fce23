import Foundation
import Instrumentation
import TouchTraces
import TouchTranscripts

/// Tells a trap that only shows that the subject needs a setup from one that an app could meet.
@MainActor
enum UnsetProperties {
  /// By the address of their source map, which is slow to decode.
  private static var names: [UnsafePointer<UInt8>: Set<String>] = [:]

  /// Nil unless the trap is on unwrapping a property that only an owner or a nib would have set.
  static func gap(ofTrap message: String, at site: Site, map literal: UnsafePointer<UInt8>) -> Gap? {
    guard message.hasPrefix("Unexpectedly found nil") else { return nil }
    let unset =
      names[literal]
      ?? Set((try? SourceMap(jsonLine: Data(String(cString: literal).utf8)))?.unsetProperties ?? [])
    names[literal] = unset
    let ending = message.contains("implicitly") ? "" : "!"
    let words = site.statement.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
    guard
      let name = words.first(where: { unset.contains($0 + ending) && site.statement.contains($0 + ending) })
    else { return nil }
    return Gap(
      file: site.location.file, line: site.location.line, symbol: name,
      reason: "\(name) is nil, since only its owner or a nib sets it")
  }
}
