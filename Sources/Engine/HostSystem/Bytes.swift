// Loops over every byte of some source. They are here because this module is optimized, and the adapter is not.

extension [UInt8] {
  package var lines: [ArraySlice<UInt8>] {
    split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
  }
}

extension ArraySlice<UInt8> {
  /// The indices of the bytes that are no part of a number that stands by itself.
  package var indicesOutsideNumbers: [Int] {
    var isInNumber = false
    var previous = UInt8(ascii: " ")
    return indices.filter { index in
      let isDigit = (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self[index])
      isInNumber = isDigit && (isInNumber || !previous.isPartOfName && previous != UInt8(ascii: "."))
      previous = self[index]
      return !isInNumber
    }
  }

  package var withoutNumbers: String {
    String(decoding: indicesOutsideNumbers.map { self[$0] }, as: UTF8.self)
  }

  /// Whatever could be a name, each once.
  package var possibleNames: Set<String> {
    Set(split { !$0.isPartOfName }.map { String(decoding: $0, as: UTF8.self) })
  }
}

extension UInt8 {
  fileprivate var isPartOfName: Bool {
    (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 0x20)
      || (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self)
      || self == UInt8(ascii: "_") || self >= 0x80
  }
}
