import Foundation

/// A file or folder that could not be written.
package struct FileError: Error, CustomStringConvertible {
  package let path: String
  /// The system's number for the cause.
  package let code: Int32

  package init(path: String, _ cause: any Error) {
    self.path = path
    code = cause.systemCode ?? EIO
  }

  package var description: String { "cannot write \(path): \(String(cString: strerror(code)))" }
}

/// Makes a folder, and those above it.
package func makeFolder(_ path: String) throws(FileError) {
  guard !path.isEmpty else { return }
  do {
    try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
  } catch {
    throw FileError(path: path, error)
  }
}

/// Makes the folder that runs save to, which git is to ignore. One that was there already may hold the user's own
/// files, unless it has the usual name.
package func makeOutputFolder(_ path: String) throws(FileError) {
  let ignoreFile = path + "/.gitignore"
  guard !fileExists(path) || path.lastComponent == usualOutputFolder && !fileExists(ignoreFile) else {
    return try makeFolder(path)
  }
  try writeWhole("*\n", to: ignoreFile)
}

package let usualOutputFolder: String = ".touchfuzz"

/// Puts a file in place whole or not at all, whenever the process is killed.
package func writeWhole(_ text: String, to path: String) throws(FileError) {
  try makeFolder(path.folder)
  // An atomic write would replace a device or a link, where the user means to write through it.
  let type = (try? FileManager.default.attributesOfItem(atPath: path))?[.type] as? FileAttributeType
  do {
    try Data(text.utf8).write(
      to: URL(filePath: path), options: (type ?? .typeRegular) == .typeRegular ? .atomic : [])
  } catch {
    throw FileError(path: path, error)
  }
}

/// A file that is left as it was is not compiled again.
package func writeIfChanged(_ text: String, to path: String) throws(FileError) {
  if (try? String(contentsOfFile: path, encoding: .utf8)) != text { try writeWhole(text, to: path) }
}

package func removeFile(_ path: String) { try? FileManager.default.removeItem(atPath: path) }

package func fileExists(_ path: String) -> Bool { FileManager.default.fileExists(atPath: path) }

extension Error {
  /// The system's number for a failure that Foundation reports, if it came from the system.
  package var systemCode: Int32? {
    let own = self as NSError
    let cause = (own.userInfo[NSUnderlyingErrorKey] as? any Error).map { $0 as NSError } ?? own
    return cause.domain == NSPOSIXErrorDomain ? Int32(cause.code) : nil
  }

  /// Such as "No such file or directory".
  package var systemCause: String? { systemCode.map { String(cString: strerror($0)) } }
}

extension String {
  /// Of a path.
  package var lastComponent: String { String(split(separator: "/").last ?? "") }

  /// From the root of the file system, with every link followed.
  package var realPath: String { URL(fileURLWithPath: self).resolvingSymlinksInPath().path }

  /// A path without its last component: empty for a bare name. Foundation's own traps on some short paths.
  package var folder: String {
    let trimmed = reversed().drop { $0 == "/" }.drop { $0 != "/" }.reversed()
    return trimmed.count > 1 ? String(trimmed.dropLast()) : String(trimmed)
  }
}
