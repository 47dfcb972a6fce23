import Foundation
import HostSystem

/// The compiler's errors, told in terms of the user's own files.
package struct CompileErrors: Error {
  private static let mostShown: Int = 8
  /// Characters.
  private static let longestLine: Int = 200

  let diagnostics: [Diagnostic]
  /// All that the compiler printed.
  package let output: String

  package init(_ output: String) {
    self.output = output
    let lines = output.components(separatedBy: "\n").map { $0[...] }
    var seen: Set<Diagnostic> = []
    diagnostics = zip(lines, lines.dropFirst() + [""]).compactMap { Diagnostic($0, quote: $1) }.filter {
      seen.insert($0).inserted
    }
  }

  /// Whether the compiler failed before it got to the user's code.
  package var blamesTheToolchain: Bool {
    diagnostics.isEmpty
      || diagnostics.contains {
        $0.line == 1 && $0.file.lastComponent.hasPrefix("Source") && $0.isAboutAModule
      }
  }

  /// The errors with the lines as the user wrote them, and then what to do.
  func explanation(files: [SourceFile], droppedImports: [String]) -> String {
    guard !diagnostics.isEmpty else { return output.trimmingCharacters(in: .whitespacesAndNewlines) }
    var lines: [String] = []
    for diagnostic in diagnostics.prefix(Self.mostShown) {
      guard let file = files.first(where: { $0.pathInDiagnostics == diagnostic.file }) else {
        let place = diagnostic.file == Glue.requiredFile ? "constructing it" : diagnostic.file
        lines.append("\(place): error: \(diagnostic.message)")
        continue
      }
      lines.append("\(file.path):\(diagnostic.line): error: \(diagnostic.message)")
      if let source = file.text(ofLine: diagnostic.line) {
        lines.append("    " + source.prefix(Self.longestLine))
      }
    }
    if diagnostics.count > Self.mostShown {
      lines.append("and \(diagnostics.count - Self.mostShown) more")
    }

    let missing = Set(diagnostics.compactMap(\.absence?.symbol)).sorted()
    guard !missing.isEmpty else { return lines.joined(separator: "\n") }
    lines.append("not modelled, or declared elsewhere: " + missing.joined(separator: ", "))
    if !droppedImports.isEmpty {
      lines.append("not available here: import " + droppedImports.joined(separator: ", "))
    }
    return lines.joined(separator: "\n")
  }
}
