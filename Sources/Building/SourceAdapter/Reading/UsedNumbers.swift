import Foundation
import HostSystem

/// The numbers that a repository itself gives a class's properties: in its README, examples, previews, tests and screens.
package final class UsedNumbers {
  /// Of the files that name a class.
  private static let mostFiles: Int = 40

  private let paths: [String]
  private let given: [String]
  private lazy var files: [Data] = readProject()

  /// `paths` lie in the repository. `given` are lines of Swift whose numbers are wanted whatever it says.
  package init(around paths: [String], given: [String] = []) {
    self.paths = paths
    self.given = given
  }

  /// By the last part of the property's name, the most used first.
  package func numbers(for className: String) -> [String: [Double]] {
    let naming = files.lazy.filter { $0.range(of: Data(className.utf8)) != nil }.prefix(Self.mostFiles)
    let lines = naming.flatMap { $0.split(separator: UInt8(ascii: "\n")) }.filter {
      $0.contains(UInt8(ascii: "="))
    }
    let assignments = lines.compactMap { Self.assignment(in: String(decoding: $0, as: UTF8.self)) }.filter {
      $0.path.count > 1 && $0.path[0] != "self"
    }
    return Dictionary(grouping: assignments) { $0.path[$0.path.count - 1] }.mapValues { uses in
      let counts = Dictionary(uses.map { ($0.number, 1) }, uniquingKeysWith: +)
      return counts.keys.sorted { (-(counts[$0] ?? 0), $0) < (-(counts[$1] ?? 0), $1) }
    }
  }

  /// Those that the given lines assign to a property.
  package func givenNumbers(for path: String) -> [Double] {
    given.compactMap(Self.assignment).filter { $0.path.joined(separator: ".") == path }.map(\.number)
  }

  /// Reads a line such as `slider.step = 0.5`.
  private static func assignment(in line: String) -> (path: [String], number: Double)? {
    let words = line.split(whereSeparator: \.isWhitespace)
    guard words.count == 3 || words.count > 3 && words[3].hasPrefix("//"), words[1] == "=",
      let number = Double(words[2]), number.isFinite
    else { return nil }
    return (words[0].split { ".?!".contains($0) }.map(String.init), number)
  }

  private func readProject() -> [Data] {
    let roots = Set(paths.map(enclosingProject)).sorted()
    let all = roots.map { $0 + "/README.md" } + ((try? swiftFiles(at: roots)) ?? [])
    return all.compactMap(FileManager.default.contents)
  }
}
