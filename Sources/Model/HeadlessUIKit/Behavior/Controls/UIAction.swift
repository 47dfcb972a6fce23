@preconcurrency @MainActor
open class UIMenuElement: NSObject {
  public enum State: Int, Sendable { case off, on, mixed }

  public struct Attributes: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let disabled: Attributes = Attributes(rawValue: 1 << 0)
    public static let destructive: Attributes = Attributes(rawValue: 1 << 1)
    public static let hidden: Attributes = Attributes(rawValue: 1 << 2)
  }

  open var title: String
  open var subtitle: String?
  open var image: UIImage?

  init(title: String, subtitle: String?, image: UIImage?) {
    self.title = title
    self.subtitle = subtitle
    self.image = image
  }
}

public typealias UIActionHandler = (UIAction) -> Void

/// A closure that a control calls in place of a target's method.
open class UIAction: UIMenuElement {
  public struct Identifier: Hashable, RawRepresentable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    public init(_ rawValue: String) { self.rawValue = rawValue }
  }

  open var discoverabilityTitle: String?
  open var attributes: Attributes
  open var state: State
  /// Set only while the handler runs.
  open private(set) var sender: Any?
  open private(set) lazy var identifier: Identifier = Identifier(UUID().uuidString)

  private let handler: UIActionHandler

  public init(
    title: String = "", subtitle: String? = nil, image: UIImage? = nil, identifier: Identifier? = nil,
    discoverabilityTitle: String? = nil, attributes: Attributes = [], state: State = .off,
    handler: @escaping UIActionHandler
  ) {
    self.discoverabilityTitle = discoverabilityTitle
    self.attributes = attributes
    self.state = state
    self.handler = handler
    super.init(title: title, subtitle: subtitle, image: image)
    if let identifier { self.identifier = identifier }
  }

  final func perform(from sender: Any) {
    self.sender = sender
    handler(self)
    self.sender = nil
  }
}

/// It is never shown.
open class UIMenu: UIMenuElement {
  public let children: [UIMenuElement]

  public init(title: String = "", image: UIImage? = nil, children: [UIMenuElement] = []) {
    self.children = children
    super.init(title: title, subtitle: nil, image: image)
  }
}
