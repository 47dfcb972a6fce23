import Foundation
import TouchFuzzRunner
import TouchTranscripts

/// Who reads the standard output.
package enum Reporter: String, CaseIterable {
  case text
  /// The text, and a workflow command for each finding.
  case github
  /// The text, with the whole paths and the column that Xcode needs to link a line.
  case xcode
}

extension Report where Result: Presentable {
  /// GitHub shows only the first ten of each level, so errors come first and slight warnings not at all.
  /// `root` is the repository's folder, from which it wants the paths.
  package func githubAnnotations(root: String?) -> String {
    let shown = subjects.flatMap { subject in
      subject.result.exhibits.filter { !$0.isSlight }.map { (subject, $0) }
    }
    let errors = shown.filter { $1.label.isError }
    let commands = (errors + shown.filter { !$1.label.isError }).map { subject, exhibit in
      var properties: [(String, String)] = []
      // The old version's lines are in no file.
      if let location = exhibit.location, exhibit.label != .fixedFinding {
        properties = [("file", location.file.relative(to: root)), ("line", String(location.line))]
      }
      properties.append(("title", "\(exhibit.title) in \(subject.subject)"))
      let lines = [exhibit.message.printable] + subject.details(of: exhibit)
      return workflowCommand(exhibit.label.level, properties, lines.joined(separator: "\n"))
    }
    let untested = untested.map {
      workflowCommand("warning", [("title", "\($0.subject) was not tested")], $0.reason.printableLines)
    }
    let partly = partlyTested.map { subject in
      let gap = subject.result.tallyOfGaps.commonestSpoilingGap
      let place = gap.map { [("file", $0.file.relative(to: root)), ("line", String($0.line))] } ?? []
      return workflowCommand(
        "warning", place + [("title", "\(subject.subject) was partly tested")], subject.whyPartlyTested ?? "")
    }
    let problems = problems.map { workflowCommand("error", [], $0.printableLines) }
    return (commands + problems + partly + untested).joined()
  }
}

/// `text` with workflow commands switched off while it is read, since a subject's words are in it.
package func withoutWorkflowCommands(_ text: String) -> String {
  guard
    text.contains("##[")
      || text.split(separator: "\n").contains(where: { $0.drop(while: \.isWhitespace).hasPrefix("::") })
  else { return text }
  let token = UUID().uuidString
  return "::stop-commands::\(token)\n\(text)::\(token)::\n"
}

private func workflowCommand(_ name: String, _ properties: [(name: String, value: String)], _ message: String)
  -> String
{
  func escaped(_ text: String, also reserved: String = "") -> String {
    ("%\r\n" + reserved).unicodeScalars.reduce(text) { text, scalar in
      text.replacingOccurrences(
        of: String(scalar), with: String(format: "%%%02X", scalar.value), options: .literal)
    }
  }
  let list = properties.map { "\($0.name)=\(escaped($0.value, also: ":,"))" }.joined(separator: ",")
  return "::\(name)\(list.isEmpty ? "" : " " + list)::\(escaped(message))\n"
}

extension Exhibit.Label {
  /// As GitHub names it.
  fileprivate var level: String {
    switch self {
    case .finding(let severity), .newFinding(let severity): severity.rawValue
    case .fixedFinding, .change: "notice"
    }
  }
}

extension String {
  /// The same path from the root of the file system.
  var absolutePath: String { URL(filePath: self).absoluteURL.standardized.path }

  fileprivate func relative(to root: String?) -> String {
    guard let folder = root.map({ $0.absolutePath + "/" }), absolutePath.hasPrefix(folder) else {
      return self
    }
    return String(absolutePath.dropFirst(folder.count))
  }
}
