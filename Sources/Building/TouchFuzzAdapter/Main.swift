import Foundation
import SubjectBuilder

/// What the build plugin runs. It adapts what a target's clients and stubs reach, as the command line would.
@main
enum Main {
  static func main() {
    do {
      try PluginBuild.run(CommandLine.arguments.dropFirst())
    } catch {
      try? FileHandle.standardError.write(contentsOf: Data("error: \(error)\n".utf8))
      exit(1)
    }
  }
}
