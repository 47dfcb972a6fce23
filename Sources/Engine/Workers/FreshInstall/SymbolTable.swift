internal import CHostSystem
import Foundation

/// Something that a program or a library has in writable memory.
struct Symbol {
  /// As the compiler mangled it.
  let name: String
  /// From the start of its image.
  let offset: Int
  let size: Int
}

/// The writable objects of an ELF file whose names `isWanted`.
func writableSymbols(inFile path: String, where isWanted: (UnsafeRawBufferPointer) -> Bool) throws -> [Symbol]
{
  try Data(contentsOf: URL(filePath: path), options: .alwaysMapped).withUnsafeBytes { file in
    func table<Row: BitwiseCopyable>(of _: Row.Type, at offset: UInt64, count: Int) -> some Collection<Row> {
      (0..<count).lazy.map {
        file.loadUnaligned(fromByteOffset: Int(offset) + $0 * MemoryLayout<Row>.stride, as: Row.self)
      }
    }
    let header = file.loadUnaligned(as: Elf64_Ehdr.self)
    let sections = Array(table(of: Elf64_Shdr.self, at: header.e_shoff, count: Int(header.e_shnum)))
    guard let list = sections.first(where: { $0.sh_type == SHT_SYMTAB }) else { return [] }
    let names = file[Int(sections[Int(list.sh_link)].sh_offset)...]
    // Constants that only the loader writes to are in a section that is marked as writable too.
    let sectionNames = file[Int(sections[Int(header.e_shstrndx)].sh_offset)...]
    func text(at offset: UInt32, in texts: Slice<UnsafeRawBufferPointer>) -> UnsafeRawBufferPointer {
      UnsafeRawBufferPointer(rebasing: texts.dropFirst(Int(offset)).prefix { $0 != 0 })
    }
    let isWritable = sections.map {
      [".data", ".bss"].contains(String(decoding: text(at: $0.sh_name, in: sectionNames), as: UTF8.self))
    }
    let count = Int(list.sh_size) / MemoryLayout<Elf64_Sym>.stride
    return table(of: Elf64_Sym.self, at: list.sh_offset, count: count).compactMap { row in
      guard row.st_size > 0, Int(row.st_shndx) < sections.count, isWritable[Int(row.st_shndx)] else {
        return nil
      }
      let name = text(at: row.st_name, in: names)
      guard isWanted(name) else { return nil }
      return Symbol(
        name: String(decoding: name, as: UTF8.self), offset: Int(row.st_value), size: Int(row.st_size))
    }
  }
}
