import Foundation
internal import SwiftSyntax

/// The packages, projects or repositories that some files lie in, where what they lack may be declared.
///
/// An app has thousands of files, and parsing them would take a minute. So nothing is read until a name is asked
/// for, and then the files are only searched for the word after each keyword that declares.
package final class Project {
  /// Where a name is declared.
  private struct Place {
    let path: String
    /// The type whose extension it is a member of.
    var extended: String?
  }

  /// Each round finds the files that declare what the last round's mention.
  private static let mostCompletingRounds: Int = 3

  private let paths: [String]
  private var isSearched: Bool = false
  /// Those that were not given, tests apart.
  private lazy var otherPaths: [String] = {
    let folders = Set(paths.map { ($0 as NSString).deletingLastPathComponent })
    let roots = Set(folders.map { enclosingProject(of: $0.isEmpty ? "." : $0) }).sorted()
    let all = Array(((try? swiftFiles(at: paths + roots)) ?? []).dropFirst(paths.count))
    let ours = Self.foldersOfTouchFuzz(among: all)
    return all.filter { path in
      !ours.contains(where: path.hasPrefix)
        && !path.split(separator: "/").dropLast().suffix(3).contains { $0.hasSuffix("Tests") }
    }
  }()
  /// By name: the types at the top of a file, the extensions of each type, and all other declarations.
  private var types: [String: [String]] = [:]
  private var extensions: [String: [String]] = [:]
  private var others: [String: [Place]] = [:]
  private var parsed: [String: SourceFile?] = [:]

  /// `paths` are the files that were given, which it leaves out.
  package init(around paths: [String]) { self.paths = paths }

  /// The files that declare the superclasses, delegates and arguments of the holders in `index`.
  package func files(completing index: SourceIndex) -> [SourceFile] {
    var found: [SourceFile] = []
    var latest: [any DeclGroupSyntax] = (index.holders.isEmpty ? index.classes : index.holders).map(\.decl)
    var known = Set(index.types.keys).union(index.aliases.keys)
    for _ in 0..<Self.mostCompletingRounds {
      let wanted = latest.flatMap { decl in
        decl.typeNamesOutsideBodies.filter { index.model.mayBeUsers($0) && known.insert($0).inserted }.map {
          name in
          (name: name, file: file(declaringType: name, near: index.file(of: decl) ?? index.files[0]))
        }
      }
      latest = wanted.flatMap { name, file in
        (file?.tree.declarations ?? []).compactMap { $0.asProtocol(DeclGroupSyntax.self) }.filter {
          $0.baseName == name
        }
      }
      for case let file? in wanted.map(\.file) where !found.contains(where: { $0 === file }) {
        found.append(file)
      }
    }
    return found
  }

  var fileCount: Int { otherPaths.count }

  func declares(type name: String) -> Bool {
    search()
    return types[name] != nil
  }

  /// Of several, the nearest. Other targets have their own.
  func file(declaringType name: String, near file: SourceFile) -> SourceFile? {
    search()
    let ranked = (types[name] ?? []).map {
      (path: $0, nearness: file.nearness(toPath: $0.split(separator: "/")))
    }
    return ranked.sorted { $0.nearness > $1.nearness }.lazy.compactMap { self.file(at: $0.path) }.first
  }

  /// Those under `folder`, or with an empty one anywhere.
  func files(extending type: String, under folder: String = "") -> [SourceFile] {
    search()
    return (extensions[type] ?? []).filter { folder.isEmpty || $0.hasPrefix(folder + "/") }.compactMap(file)
  }

  /// Those that declare `name` in an extension of a type that `isWanted`, or with nil outside any type.
  func files(declaring name: String, in isWanted: (String?) -> Bool) -> [SourceFile] {
    search()
    return (others[name] ?? []).filter { isWanted($0.extended) }.compactMap { file(at: $0.path) }
  }

  /// Nil unless it could be part of the app for an iPhone.
  private func file(at path: String) -> SourceFile? {
    if let known = parsed[path] { return known }
    let file = (try? SourceFile(path: path)).flatMap { $0.isTest || $0.isForAnotherPlatform ? nil : $0 }
    parsed[path] = .some(file)
    return file
  }

  private func search() {
    guard !isSearched else { return }
    isSearched = true
    for path in otherPaths { search(FileManager.default.contents(atPath: path) ?? Data(), of: path) }
  }

  /// A project may hold a copy of TouchFuzz. Subjects link that code, and must not get a second model from its source.
  private static func foldersOfTouchFuzz(among paths: [String]) -> [String] {
    let model = "Sources/Model/HeadlessUIKit/"
    let copies = Set(paths.compactMap { path in path.range(of: model).map { path[..<$0.lowerBound] } })
    return copies.flatMap { ["\($0)Sources/", "\($0)Generators/", "\($0)Examples/", "\($0)Tests/"] }
  }

  /// It goes by how code is laid out: a declaration at the top of a file is not indented, and the members of an
  /// extension lie between its line and the next that is not indented, as far in as the first of them.
  private func search(_ data: Data, of path: String) {
    var extended: String?
    var memberIndentation: Int?
    var bytes = [UInt8](data) + [0]
    bytes.withUnsafeMutableBytes { buffer in
      var rest = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
      while let line = strsep(&rest, "\n") {
        let indentation = Int(strspn(line, " \t\r"))
        guard indentation == 0 || extended != nil && indentation <= memberIndentation ?? indentation,
          line[indentation] != UInt8(ascii: "/")
        else { continue }
        for (position, (keyword, name)) in Self.declarations(on: line).enumerated() {
          if indentation > 0 { memberIndentation = indentation }
          if indentation == 0, position == 0 { (extended, memberIndentation) = (nil, nil) }
          if keyword == "extension" {
            extended = name
            extensions[name, default: []].append(path)
          } else if extended != nil || position == 0 && ["func", "var", "let"].contains(keyword) {
            others[name, default: []].append(Place(path: path, extended: extended))
          } else if position == 0 {
            types[name, default: []].append(path)
          }
        }
      }
    }
  }

  private static let keywords: Set<String> = [
    "class", "struct", "enum", "protocol", "typealias", "actor", "extension", "func", "var", "let",
  ]

  /// Each keyword with the word after it. A short type may have its members on its own line.
  private static func declarations(on line: UnsafeMutablePointer<CChar>) -> [(keyword: String, name: String)]
  {
    var found: [(keyword: String, name: String)] = []
    var keyword: String?
    var rest: UnsafeMutablePointer<CChar>? = line
    while let start = strsep(&rest, " \t\r:(<{,.`") {
      guard start.pointee != 0 else { continue }
      let word = String(cString: start)
      if let keyword, !keywords.contains(word) { found.append((keyword, word)) }
      keyword = keywords.contains(word) ? word : nil
    }
    return found
  }
}

extension ModelFacts {
  /// Whether a project is worth searching for a type of this name.
  package func mayBeUsers(_ name: String) -> Bool {
    name.first?.isUppercase == true && !isOfUIKit(name) && !KnownNames.standardTypes.contains(name)
      && !KnownNames.isOfModelledFramework(name)
  }
}

extension DeclGroupSyntax {
  /// The types that it inherits from, and that its members' signatures name.
  fileprivate var typeNamesOutsideBodies: [String] {
    descendants(IdentifierTypeSyntax.self).filter { type in
      !type.scopes.contains { $0.is(CodeBlockSyntax.self) || $0.is(AttributeSyntax.self) }
    }.map(\.name.name)
  }
}
