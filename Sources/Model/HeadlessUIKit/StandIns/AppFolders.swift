// An app's folders, where Linux's Foundation has other answers than iOS's, or none. The methods hide Foundation's own,
// and yield to them in a test that imports Foundation itself.

extension FileManager {
  @_disfavoredOverload
  public func urls(for directory: SearchPathDirectory, in domain: SearchPathDomainMask) -> [URL] {
    guard domain.contains(.userDomainMask), let folder = directory.inHome else { return [] }
    return [URL.homeDirectory.appending(path: folder, directoryHint: .isDirectory)]
  }

  @_disfavoredOverload
  public func url(
    for directory: SearchPathDirectory, in domain: SearchPathDomainMask, appropriateFor other: URL?,
    create: Bool
  ) throws -> URL {
    let replacement = temporaryDirectory.appending(path: "Replacements", directoryHint: .isDirectory)
    let isReplacement = directory == .itemReplacementDirectory
    guard let url = isReplacement ? replacement : urls(for: directory, in: domain).first else {
      throw CocoaError(.fileReadUnknown)
    }
    if create || isReplacement { try createDirectory(at: url, withIntermediateDirectories: true) }
    return url
  }
}

extension URL {
  public static var documentsDirectory: URL { folder(.documentDirectory) }
  public static var libraryDirectory: URL { folder(.libraryDirectory) }
  public static var cachesDirectory: URL { folder(.cachesDirectory) }
  public static var applicationSupportDirectory: URL { folder(.applicationSupportDirectory) }

  private static func folder(_ directory: FileManager.SearchPathDirectory) -> URL {
    homeDirectory.appending(path: directory.inHome ?? "", directoryHint: .isDirectory)
  }
}
