import HeadlessUIKit
import Instrumentation

extension Scene {
  /// Makes a view or a controller as its xib or storyboard does, with all that it holds. If none has one, it is made with
  /// `init(coder:)`, gets plain views in its outlets, and is woken.
  ///
  /// - Parameters:
  ///   - type: Its class.
  ///   - id: The object ID that Interface Builder shows, if there are several of that class.
  ///   - creator: Makes it from the coder, for a class that needs more than one.
  /// - Returns: It, not yet on the screen.
  public func fromNib<Object: UIResponder>(
    _ type: Object.Type, id: String? = nil, creator: ((NSCoder) -> Object?)? = nil
  ) -> Object {
    guard let object = instanceFromNib(type, id: id, plainFrame: slot, creator: creator) else {
      _touchFuzzStop("its init(coder:) gave nil")
    }
    return object
  }
}
