import Foundation
import HostSystem

/// Compiled subjects, and what was learnt on the way to them, each named by a digest of all that went into it.
package struct Cache: Sendable {
  /// The user's own.
  package static let usual: Cache = {
    let environment = ProcessInfo.processInfo.environment
    let home = environment["XDG_CACHE_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
    return Cache(folder: (home ?? (environment["HOME"] ?? NSHomeDirectory()) + "/.cache") + "/touchfuzz")
  }()

  /// Bytes that are kept. The least recently used go first.
  private static let capacity: Int = 200 << 20
  /// Seconds after which a work folder must have been left by a process that was killed.
  private static let longestWork: TimeInterval = 24 * 60 * 60

  let folder: String
  package var workFolders: String { folder + "/work" }
  private var subjects: String { folder + "/subjects" }

  /// A folder for one piece of work. Its name is random, since containers that share a cache also share their
  /// process numbers.
  package func makeWorkFolder() throws(FileError) -> String {
    let path = workFolders + "/" + UUID().uuidString
    try makeFolder(path)
    return path
  }

  /// A library's name also holds the digest of its own bytes, since loading a damaged one could do anything.
  func library(for key: String) -> String? {
    for name in names(in: subjects) where name.hasPrefix(key + "-") {
      let path = subjects + "/" + name
      guard name == fileName(key: key, of: path) else {
        unlink(path)
        continue
      }
      utimes(path, nil)
      return path
    }
    return nil
  }

  /// Moves a new library in, and returns where it then lies.
  func add(library: String, key: String) throws -> String {
    try makeFolder(subjects)
    evict()
    let path = subjects + "/" + fileName(key: key, of: library)
    // Another process may have compiled the very same library meanwhile.
    guard rename(library, path) == 0 else {
      throw FileError(path: path, POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO))
    }
    return path
  }

  func read<Value: Decodable>(_ type: Value.Type, for key: String) -> Value? {
    let path = "\(subjects)/\(key).json"
    let parts = (try? String(contentsOfFile: path, encoding: .utf8))?.components(separatedBy: "\n") ?? []
    guard parts.count == 2, parts[0] == ContentDigest(parts[1]).hex else { return nil }
    utimes(path, nil)
    return try? JSONDecoder().decode(type, from: Data(parts[1].utf8))
  }

  /// The first line is the digest of the second, so that a damaged file is passed over.
  func write(_ value: some Encodable, for key: String) {
    let text = String(decoding: (try? JSONEncoder().encode(value)) ?? Data(), as: UTF8.self)
    try? writeWhole(ContentDigest(text).hex + "\n" + text, to: "\(subjects)/\(key).json")
  }

  private func fileName(key: String, of library: String) -> String {
    var digest = ContentDigest()
    digest.add(data: FileManager.default.contents(atPath: library) ?? Data())
    return "\(key)-\(digest.hex.prefix(16)).so"
  }

  private func names(in folder: String) -> [String] {
    (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
  }

  private func statuses(in folder: String) -> [(path: String, status: stat)] {
    names(in: folder).map { name in
      var status = stat()
      stat(folder + "/" + name, &status)
      return (folder + "/" + name, status)
    }
  }

  private func evict() {
    var total = 0
    for (path, status) in statuses(in: subjects).sorted(by: {
      $0.status.st_mtim.tv_sec > $1.status.st_mtim.tv_sec
    }) {
      total += Int(status.st_size)
      if total > Self.capacity { unlink(path) }
    }
    let earliest = Int(Date().timeIntervalSince1970 - Self.longestWork)
    for (path, status) in statuses(in: workFolders) where (1..<earliest).contains(status.st_mtim.tv_sec) {
      removeFile(path)
    }
  }
}
