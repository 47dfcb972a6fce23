import Foundation

extension String {
  /// The words of a name: `ns`, `log` and `level` for `NSLog_level2`. It uses no regular expression, which each
  /// worker would compile anew.
  package var lowercasedWords: [String] {
    let letters = Array(self)
    var spaced = ""
    for (index, letter) in letters.enumerated() {
      let startsWord =
        letter.isUppercase && index > 0
        && (letters[index - 1].isLowercase || letters.dropFirst(index + 1).first?.isLowercase == true)
      spaced += (startsWord ? " " : "") + letter.lowercased()
    }
    return spaced.split { !$0.isLetter }.map(String.init)
  }
}

extension StringProtocol {
  /// As one word of a shell command.
  package var shellQuoted: String {
    let isPlain =
      !isEmpty && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "_-+./:@%,".contains($0)) }
    return isPlain ? String(self) : "'" + replacingOccurrences(of: "'", with: "'\\''") + "'"
  }
}
