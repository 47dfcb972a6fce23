// No nib or storyboard is read. These can be named and passed round, but nothing can be made from them: code that
// tries is left out, and reported.

open class UINib: NSObject {
  public init(nibName name: String, bundle: Bundle?) {}
}

open class UIStoryboard: NSObject {
  public init(name: String, bundle: Bundle?) {}
}
