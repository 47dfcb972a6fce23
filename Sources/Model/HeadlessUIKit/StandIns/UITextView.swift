/// No text is ever typed, so it is never called.
@preconcurrency @MainActor public protocol UITextViewDelegate: UIScrollViewDelegate {}

/// A scroll view that holds text, and neither lays it out nor edits it.
open class UITextView: UIScrollView {
  open var text: String! = ""
  open var attributedText: NSAttributedString! = NSAttributedString(string: "")
  open var font: UIFont?
  open var textColor: UIColor?
  open var textAlignment: NSTextAlignment = .natural
  open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, bottom: 8)
  open var selectedRange: NSRange = NSRange(location: 0, length: 0)
  public let textContainer: NSTextContainer = NSTextContainer()
  open var isEditable: Bool = true
  open var isSelectable: Bool = true
}

open class NSTextContainer: NSObject {
  open var lineBreakMode: NSLineBreakMode = .byWordWrapping
  open var lineFragmentPadding: CGFloat = 5
  open var maximumNumberOfLines: Int = 0
}
