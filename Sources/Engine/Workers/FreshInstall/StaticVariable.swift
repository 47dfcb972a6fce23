internal import CHostSystem
import Foundation
import HostSystem
import TouchSearch

/// The memory behind one of the user's static or global variables, as the symbol table lists it.
///
/// Swift gives a variable its storage, and if it is initialised at its first use, a token that says whether that has
/// happened. With both as they were when the code was loaded, the variable is as in a new process.
struct StaticVariable {
  /// Some memory, and what it held before any code ran.
  struct Piece {
    let address: UnsafeMutableRawPointer
    let firstBytes: [UInt8]
  }

  private enum Kind {
    case storage, token
    /// An object that the optimizer has made in place, such as a simple singleton.
    case object
  }

  /// Bytes at the start of such an object that are the runtime's: a token, its type and its count of references.
  private static let objectHeader: Int = 3 * MemoryLayout<Int>.size

  /// The optimizer may split a variable into several.
  let pieces: [Piece]

  /// Those of a library that has just been loaded, and holds `address`.
  static func all(inLibrary path: String, holding address: UnsafeRawPointer) throws(ExecutionError) -> [Self]
  {
    variables(of: try symbols(in: path), at: touchfuzz_base_of_image(address)) { start, size in
      Array(UnsafeRawBufferPointer(start: start, count: size))
    }
  }

  /// Those of this program that are in none of `modules`.
  static func allInProgram(outside modules: Set<String>) throws(ExecutionError) -> [Self] {
    let data = touchfuzz_first_data_of_program()
    guard let copy = data.copy, let original = data.original else { return [] }
    let own = try symbols(in: Programs.executable).filter { module(of: $0).map(modules.contains) == false }
    return variables(of: own, at: touchfuzz_base_of_image(original)) { start, size in
      let offset = start - original
      guard (0..<Int(data.size)).contains(offset) else { return [UInt8](repeating: 0, count: size) }
      return Array(UnsafeRawBufferPointer(start: copy + offset, count: size))
    }
  }

  private static func symbols(in path: String) throws(ExecutionError) -> [Symbol] {
    do {
      return try writableSymbols(inFile: path) { kind(ofSymbol: $0) != nil }
    } catch {
      throw .broken("cannot read \(path): \(error.localizedDescription)")
    }
  }

  private static func variables(
    of symbols: [Symbol], at base: UInt, firstBytes: (UnsafeRawPointer, _ size: Int) -> [UInt8]
  ) -> [Self] {
    Dictionary(grouping: symbols) { $0.name.prefix { $0 != "." } }.map { name, parts in
      let pieces = parts.compactMap { part -> Piece? in
        // An object that is split has no header.
        let skipped = part.name == name && kind(ofSymbol: name.utf8) == .object ? objectHeader : 0
        guard part.size > skipped,
          let address = UnsafeMutableRawPointer(bitPattern: base + UInt(part.offset + skipped))
        else { return nil }
        return Piece(address: address, firstBytes: firstBytes(address, part.size - skipped))
      }
      return StaticVariable(pieces: pieces)
    }
  }

  /// By the endings that Swift's mangling gives them.
  private static func kind(ofSymbol symbol: some BidirectionalCollection<UInt8>) -> Kind? {
    guard symbol.starts(with: "$s".utf8) else { return nil }
    let ending = symbol.prefix { $0 != UInt8(ascii: ".") }.reversed()
    func ends(_ text: String, in ending: some Collection<UInt8>) -> Bool {
      ending.starts(with: text.utf8.reversed())
    }
    if ends("vp", in: ending) || ends("vpZ", in: ending) { return .storage }
    if ends("Wz", in: ending) { return .token }
    let unnumbered = ending.dropFirst().drop { isdigit(Int32($0)) != 0 }
    return ends("_", in: ending) && ends("Tv", in: unnumbered) ? .object : nil
  }

  /// The module that declares it, which for a member of an extension is not its type's.
  private static func module(of symbol: Symbol) -> String? {
    let name = String(symbol.name.prefix { $0 != "." })
    // The runtime does not say where a token or its initializer is, so it is asked about a variable of that name.
    let stems = name.contains(/_W[zZ]/) ? name.indices.reversed().filter { name[$0] == "_" } : []
    for candidate in stems.map({ name[..<$0] + "Sivp" }) + [name] {
      guard let text = demangled(candidate) else { continue }
      let match = text.firstMatch(of: /\(extension in (\w+)\)/) ?? text.firstMatch(of: /(\w+)\./)
      if let match { return String(match.1) }
    }
    return nil
  }

  private static func demangled(_ name: String) -> String? {
    guard let text = touchfuzz_demangle(name) else { return nil }
    defer { free(text) }
    return String(cString: text)
  }
}
