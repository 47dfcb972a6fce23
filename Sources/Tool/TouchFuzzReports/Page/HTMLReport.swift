import Foundation
import TouchFuzzRunner
import TouchTraces

extension Report where Result: Presentable {
  /// One page that needs no other file. Its script builds it from the data, as text and never as markup.
  package var html: String {
    let style = String(decoding: PackageResources.report_css, as: UTF8.self)
    let script = String(decoding: PackageResources.report_js, as: UTF8.self)
    let data = PageData(self).jsonLine.replacingOccurrences(of: "<", with: "\\u003c")
    return """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>TouchFuzz</title>
      <style>\n\(style)</style>
      <main></main>
      <noscript><pre>\(terminalText().markupEscaped)</pre></noscript>
      <script type="application/json" id="report">\(data)</script>
      <script>\n\(script)</script>
      </html>

      """
  }
}
