/// The candidate called `word`. For a word that is none, the error offers the nearest name, or else all of them.
package func lookUp<Value>(
  _ word: String, among candidates: [Value], kind: String, name: (Value) -> String, more: String? = nil
) throws(CommandError) -> Value {
  if let match = candidates.first(where: { name($0) == word }) { return match }
  let names = candidates.map(name)
  let typed = word.lowercased()
  let distances = names.map { ($0, distance(Array(typed), Array($0.lowercased()))) }
  let near = distances.filter {
    $1 <= max(2, word.count / 3) || typed.count >= 3 && $0.lowercased().contains(typed)
  }
  let hint = near.min { $0.1 < $1.1 }.map { "did you mean \($0.0)?" }
  throw CommandError(
    "there is no \(kind) \"\(word)\"; "
      + (hint ?? more.map { "see \($0)" } ?? "choose from " + names.joined(separator: ", ")))
}

/// How many characters have to be added, dropped or changed.
private func distance(_ a: [Character], _ b: [Character]) -> Int {
  var row = Array(0...b.count)
  for (i, x) in a.enumerated() {
    var next = [i + 1]
    for (j, y) in b.enumerated() { next.append(min(next[j] + 1, row[j + 1] + 1, row[j] + (x == y ? 0 : 1))) }
    row = next
  }
  return row[b.count]
}
