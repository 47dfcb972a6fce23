import Foundation
internal import FoundationXML
import HostSystem
import Instrumentation

/// A xib or a storyboard. An app has hundreds, so each is only parsed when something in it is wanted.
final class NibFile {
  /// Elements. Interface Builder nests far fewer, and every walk of the tree recurses.
  private static let deepestElement: Int = 200

  let path: String
  /// What code loads it by.
  let name: String
  let isStoryboard: Bool
  /// What is wrong with it, as `file:line: cause`, once it has been parsed.
  private(set) var damage: String?

  private lazy var bytes: [UInt8]? = FileManager.default.contents(atPath: path).map(Array.init)
  private var mentions: [String: Bool] = [:]

  init(path: String) {
    self.path = path
    name = (path.lastComponent as NSString).deletingPathExtension
    isStoryboard = path.hasSuffix(".storyboard")
  }

  /// Whether some element may be of this class. It needs no parsing.
  func mayHold(_ className: String) -> Bool {
    // One that cannot be read, or is not in UTF-8, has to be parsed to tell.
    let found = mentions[className] ?? bytes.map { $0.holds(className) || $0.prefix(4).contains(0) } ?? true
    mentions[className] = found
    return found
  }

  /// As an upright iPhone has it. Nil if it is damaged, or for another platform.
  private(set) lazy var document: NibElement? = parse()?.forUprightPhone()

  /// What is loaded together: all of a xib, or each scene of a storyboard.
  private(set) lazy var pieces: [NibPiece] = NibPiece.all(in: self)

  private func parse() -> NibElement? {
    guard let bytes else { return fail("this file cannot be read", at: 1) }
    let builder = TreeBuilder(deepest: Self.deepestElement)
    let parser = XMLParser(data: Data(bytes))
    parser.delegate = builder
    let isWellFormed = parser.parse() && parser.parserError == nil
    guard !builder.isTooDeep else {
      return fail("its elements are nested over \(Self.deepestElement) deep", at: builder.line)
    }
    guard isWellFormed, let top = builder.top else {
      return fail("this is not well-formed XML", at: builder.errorLine ?? builder.line)
    }
    guard top.name == "document" else {
      return fail("this is not a document as Xcode 5 and later save them", at: top.line)
    }
    return top["targetRuntime"]?.hasPrefix("iOS") == false ? nil : top
  }

  private func fail(_ cause: String, at line: Int) -> NibElement? {
    damage = "\(path):\(max(1, line)): \(cause)"
    return nil
  }
}

private final class TreeBuilder: NSObject, XMLParserDelegate {
  private(set) var top: NibElement?
  private(set) var isTooDeep: Bool = false
  /// Of the last tag, and of the first error.
  private(set) var line: Int = 1
  private(set) var errorLine: Int?
  private var open: [NibElement] = []
  private let deepest: Int

  init(deepest: Int) { self.deepest = deepest }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    guard !isTooDeep else { return }
    line = parser.lineNumber
    open.append(NibElement(name: name, attributes: attributes, line: line))
    isTooDeep = open.count > deepest
  }

  func parser(_ parser: XMLParser, foundCharacters text: String) {
    guard open.last?.name.lowercased().hasSuffix("string") == true else { return }
    open[open.count - 1].attributes["value", default: ""] += text
  }

  func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?)
  {
    guard !isTooDeep, let element = open.popLast() else { return }
    line = parser.lineNumber
    if open.isEmpty { top = element } else { open[open.count - 1].children.append(element) }
  }

  func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
    errorLine = errorLine ?? parser.lineNumber
  }
}
