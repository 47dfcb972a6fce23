import Foundation
import HostSystem
import TouchFuzzRunner
import TouchTraces

/// The defaults in the nearest `.touchfuzz.json`. Its paths count from its own folder.
struct Configuration {
  static let fileName: String = ".touchfuzz.json"

  private enum Key: String, CaseIterable, CodingKey {
    case sources, exclude, setup, skip, device, runs, strict, minReached, fixed
  }

  private(set) var path: String = Configuration.fileName
  private(set) var sources: [String] = []
  /// Paths, or patterns as a shell has them.
  private(set) var exclude: [String] = []
  /// As they would be typed, by the option's name.
  private(set) var options: [String: String] = [:]

  init() {}

  /// Empty if there is none in the current folder or above it, within the repository.
  static func nearest() throws -> Configuration {
    var folder = ""
    for _ in URL(filePath: FileManager.default.currentDirectoryPath).pathComponents {
      if fileExists(folder + fileName) { return try Configuration(in: folder) }
      if fileExists(folder + ".git") { break }
      folder += "../"
    }
    return Configuration()
  }

  private init(in folder: String) throws {
    path = folder + Self.fileName
    func located(_ path: String) -> String { path.hasPrefix("/") ? path : folder + path }
    for (name, value) in try fields() {
      do {
        switch (try lookUp(name, among: Key.allCases, kind: "key", name: \.rawValue), value) {
        case (.sources, .texts(let paths)): sources = paths.map(located)
        case (.exclude, .texts(let patterns)): exclude = patterns.map(located)
        case (.setup, .texts(let paths)) where paths.count == 1:
          options[Option.setup.name] = located(paths[0])
        case (.skip, .texts(let checks)):
          options[Option.skip.name] = checks.isEmpty ? nil : checks.joined(separator: ",")
        case (.fixed, .texts(let names)):
          options[Option.fixed.name] = names.isEmpty ? nil : names.joined(separator: ",")
        case (.device, .texts(let names)) where names.count == 1: options[Option.device.name] = names[0]
        case (.runs, .number(let runs)) where runs > 0: options["--runs"] = String(runs)
        case (.strict, .flag(let isStrict)): options[Option.strict.name] = isStrict ? "" : nil
        case (.minReached, .number(let percent)) where (0...100).contains(percent):
          options[Option.minReached.name] = String(percent)
        case (_, .null): break
        case (let key, _): throw CommandError("\"\(name)\" takes \(Self.expectation(for: key))")
        }
      } catch {
        throw CommandError("\(path):\(line(ofKey: name)): \(error)")
      }
    }
  }

  private func fields() throws -> [(key: String, value: Value)] {
    let decoder = JSONDecoder()
    // People leave comments and trailing commas in a file that they edit.
    decoder.allowsJSON5 = true
    do {
      return try decoder.decode([String: Value].self, from: Data(try readText(atPath: path).utf8)).sorted {
        $0.key < $1.key
      }
    } catch DecodingError.dataCorrupted(let context) {
      let cause = (context.underlyingError as NSError?)?.userInfo[NSDebugDescriptionErrorKey] as? String
      throw CommandError("\(path): this is not JSON: \(cause ?? context.debugDescription)")
    } catch is DecodingError {
      throw CommandError("\(path):1: it has to hold one object, such as {\"sources\": [\"Sources\"]}")
    }
  }

  private func line(ofKey name: String) -> Int {
    (sourceLines(atPath: path).firstIndex { $0.contains(name) } ?? 0) + 1
  }

  private static func expectation(for key: Key) -> String {
    switch key {
    case .sources, .exclude: "a list of paths"
    case .setup: "one path"
    case .skip: "a list of checks"
    case .fixed: "a list of names such as Slider.step, or \"all\""
    case .device: "one device's name"
    case .runs: "a whole number above 0"
    case .minReached: "a whole number from 0 to 100"
    case .strict: "true or false"
    }
  }

  private enum Value: Decodable {
    /// A list, or a text by itself.
    case texts([String])
    case number(Int)
    case flag(Bool)
    case null
    case other

    init(from decoder: any Decoder) throws {
      let value = try decoder.singleValueContainer()
      if let texts = (try? value.decode([String].self)) ?? (try? [value.decode(String.self)]) {
        self = .texts(texts)
      } else if let flag = try? value.decode(Bool.self) {
        self = .flag(flag)
      } else {
        self = (try? .number(value.decode(Int.self))) ?? (value.decodeNil() ? .null : .other)
      }
    }
  }
}
