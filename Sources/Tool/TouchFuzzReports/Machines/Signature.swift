/// Bytes at the start of a report within which it says what it is.
package let reportSignatureLength: Int = 512

/// The first line of a summary in Markdown. A bot can also find its earlier comment by it.
let markdownSignature: String = "<!-- touchfuzz -->"

/// Whether a file is a report of TouchFuzz's, so that another may replace it.
package func isReport(startingWith text: String) -> Bool {
  text.contains("<title>TouchFuzz</title>") || text.contains("<testsuites name=\"touchfuzz")
    || text.hasPrefix(markdownSignature)
}
