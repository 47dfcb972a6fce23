import Foundation
internal import SwiftIfConfig
internal import SwiftSyntax

/// The source with every `#if` decided as for an iPhone, by blanking the directives and the clauses not taken.
///
/// Left to the compiler here, a class inside `#if os(iOS)` would vanish without a word.
func activeBytes(of tree: SourceFileSyntax, in source: [UInt8]) -> [UInt8] {
  var bytes = source
  guard source.holds("#if") else { return bytes }
  for directive in tree.descendants(IfConfigDeclSyntax.self) where !directive.poundEndif.hasError {
    let whole = directive.span
    let kept = directive.activeClause(in: IPhoneBuild()).clause?.elements.map(\.span)
    guard let kept, !kept.isEmpty else {
      bytes.blank(whole)
      continue
    }
    bytes.blank(whole.lowerBound..<kept.lowerBound)
    bytes.blank(kept.upperBound..<whole.upperBound)
  }
  return bytes
}

extension [UInt8] {
  func holds(_ text: String) -> Bool { Data(self).range(of: Data(text.utf8)) != nil }

  /// Turns all but the line ends to spaces.
  mutating func blank(_ range: Range<Int>) {
    for index in range where self[index] != 0x0A && self[index] != 0x0D { self[index] = 0x20 }
  }
}

/// A release build for an iPhone, with Apple's frameworks and no others.
private struct IPhoneBuild: BuildConfiguration {
  var targetPointerBitWidth: Int { 64 }
  var targetAtomicBitWidths: [Int] { [8, 16, 32, 64, 128] }
  var endianness: Endianness { .little }
  var languageVersion: VersionTuple { VersionTuple(5, 10) }
  var compilerVersion: VersionTuple { VersionTuple(6, 2) }

  func isCustomConditionSet(name: String) -> Bool { false }
  func hasFeature(name: String) -> Bool { false }
  func hasAttribute(name: String) -> Bool { true }
  func isActiveTargetOS(name: String) -> Bool { name == "iOS" }
  func isActiveTargetArchitecture(name: String) -> Bool { name == "arm64" }
  func isActiveTargetEnvironment(name: String) -> Bool { false }
  func isActiveTargetRuntime(name: String) -> Bool { false }
  func isActiveTargetObjectFormat(name: String) -> Bool { name == "MachO" }
  func isActiveTargetPointerAuthentication(name: String) -> Bool { false }

  func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
    importPath.first.map { Modules.ofIOS.contains($0.1) || Modules.kept.contains($0.1) } ?? false
  }
}
