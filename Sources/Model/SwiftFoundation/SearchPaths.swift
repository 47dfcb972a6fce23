// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// Linux's own knows no Library folder.
public func NSSearchPathForDirectoriesInDomains(
  _ directory: FileManager.SearchPathDirectory, _ domain: FileManager.SearchPathDomainMask,
  _ expandsTilde: Bool
) -> [String] {
  guard domain.contains(.userDomainMask), let folder = directory.inHome else { return [] }
  return [(expandsTilde ? NSHomeDirectory() : "~") + "/" + folder]
}

extension FileManager.SearchPathDirectory {
  /// Where iOS has it in an app's home.
  package var inHome: String? {
    switch self {
    case .documentDirectory: "Documents"
    case .libraryDirectory: "Library"
    case .cachesDirectory: "Library/Caches"
    case .applicationSupportDirectory: "Library/Application Support"
    case .downloadsDirectory: "Downloads"
    case .picturesDirectory: "Pictures"
    case .moviesDirectory: "Movies"
    case .musicDirectory: "Music"
    case .desktopDirectory: "Desktop"
    default: nil
    }
  }
}
