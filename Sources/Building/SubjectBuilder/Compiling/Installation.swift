import Foundation
import HostSystem

/// What came with this program.
package enum Installation {
  package static let version: String = "0.1.0"

  /// What to type to run this program again. A wrapper script can name itself in `TOUCHFUZZ_COMMAND`.
  package static let invocation: String =
    ProcessInfo.processInfo.environment["TOUCHFUZZ_COMMAND"] ?? CommandLine.arguments[0]

  package static let folder: String = Programs.executable.folder

  /// The Swift modules that subjects are compiled against. Swift Build leaves them beside the program, while an
  /// install and SwiftPM's native build system give them a folder.
  static let modules: String =
    FileManager.default.fileExists(atPath: folder + "/HeadlessUIKit.swiftmodule")
    ? folder : folder + "/Modules"

  /// What `swiftc --version` said where it was built. A checkout has no record of that.
  static var toolchain: String? { try? String(contentsOfFile: folder + "/toolchain.txt", encoding: .utf8) }

  /// Whether it has the package through which tests link this very build. A checkout has not.
  package static var hasBuiltPackage: Bool { fileExists(folder + "/built/Package.swift") }

  /// TouchFuzz as a Swift package: the copy that was installed, or the checkout that built this program.
  package static var packageFolder: String? {
    [folder + "/package", URL(fileURLWithPath: #filePath + "/../../../../..").standardized.path].first {
      FileManager.default.fileExists(atPath: $0 + "/Package.swift")
    }
  }
}
