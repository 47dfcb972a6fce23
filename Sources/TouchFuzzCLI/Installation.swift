import Foundation
import TouchFuzz

/// What came with this program.
enum Installation {
  static let folder: String = Platform.executable.folder

  /// The Swift modules that subjects are compiled against.
  static let modules: String = folder + "/Modules"

  /// TouchFuzz as a Swift package: the checkout that built this program, if it is still there.
  static var packageFolder: String? {
    [URL(fileURLWithPath: #filePath + "/../../..").standardized.path].first {
      FileManager.default.fileExists(atPath: $0 + "/Package.swift")
    }
  }
}
