import Foundation

/// A file or folder that could not be written.
package struct FileError: Error, CustomStringConvertible {
  package var path: String
  package var code: Int32

  package init(path: String, code: Int32 = errno) { (self.path, self.code) = (path, code) }

  package var description: String { "cannot write \(path): \(String(cString: strerror(code)))" }
}

/// Makes a folder, and those above it.
package func makeDirectory(_ path: String) throws(FileError) {
  guard !path.isEmpty else { return }
  if mkdir(path, 0o777) != 0, errno == ENOENT {
    try makeDirectory(path.folder)
    mkdir(path, 0o777)
  }
  let cause = errno
  var isDirectory: ObjCBool = false
  let exists = FileManager.default.fileExists(atPath: path, isDirectory: &isDirectory)
  guard exists, isDirectory.boolValue else { throw FileError(path: path, code: exists ? ENOTDIR : cause) }
}

/// Puts a file in place whole or not at all, whenever the process is killed.
package func writeWhole(_ text: String, to path: String) throws(FileError) {
  var status = stat()
  // Renaming would replace a device or a link, where the user means to write through it.
  if lstat(path, &status) == 0, status.st_mode & S_IFMT != S_IFREG {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o666)
    defer { close(descriptor) }
    guard descriptor >= 0, writeAll(text, to: descriptor) else { throw FileError(path: path) }
    return
  }
  let directory = path.folder
  try makeDirectory(directory)
  let folder = directory.isEmpty ? "." : directory
  let temporary = folder + "/.touchfuzz-\(getpid()).tmp"
  // A file with no name leaves nothing behind if the process is killed. Not every file system has them.
  let unnamed = open(folder, O_WRONLY | O_CLOEXEC | O_DIRECTORY | linuxTemporaryFile, 0o666)
  let descriptor = unnamed >= 0 ? unnamed : open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o666)
  guard descriptor >= 0 else { throw FileError(path: path) }
  defer {
    close(descriptor)
    unlink(temporary)
  }
  if unnamed >= 0 { unlink(temporary) }
  guard writeAll(text, to: descriptor),
    unnamed < 0
      || linkat(AT_FDCWD, "/proc/self/fd/\(descriptor)", AT_FDCWD, temporary, AT_SYMLINK_FOLLOW) == 0,
    rename(temporary, path) == 0
  else { throw FileError(path: path) }
}

/// `O_TMPFILE`, less `O_DIRECTORY`. Swift does not import it.
private let linuxTemporaryFile: Int32 = 0o20000000

/// Returns false, with `errno` set, if not all of it was written. `print` would hide that.
package func writeAll(_ text: String, to descriptor: Int32) -> Bool {
  var text = text
  return text.withUTF8 { bytes in
    var offset = 0
    while offset < bytes.count {
      let written = write(descriptor, bytes.baseAddress.unsafelyUnwrapped + offset, bytes.count - offset)
      if written < 0, errno != EINTR { return false }
      offset += max(0, written)
    }
    return true
  }
}

extension String {
  /// A path without its last component: empty for a bare name. Foundation's own traps on some short paths.
  package var folder: String {
    let trimmed = reversed().drop { $0 == "/" }.drop { $0 != "/" }.reversed()
    return trimmed.count > 1 ? String(trimmed.dropLast()) : String(trimmed)
  }

  package var lastComponent: String { String(split(separator: "/").last ?? "") }
}
