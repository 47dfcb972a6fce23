import Instrumentation

/// A xib that the adapter has compiled in. Its bundle makes no difference.
@preconcurrency @MainActor
open class UINib: NSObject {
  public struct OptionsKey: Hashable, RawRepresentable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
  }

  private let name: String
  private let module: Substring

  /// `_file` tells whose nibs are meant.
  nonisolated public init(nibName name: String, bundle: Bundle?, _file: StaticString = #fileID) {
    self.name = name
    module = HeadlessUIKit.module(ofFile: _file)
  }

  @discardableResult
  open func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [OptionsKey: Any]? = nil) -> [Any] {
    let owner = ownerOrNil as? NSObject
    let piece = NibArchive.piece(.xib(name), for: module)
    let top = piece.map { NibLoading($0).load(owner: owner) } ?? [standIn(for: owner)]
    // On a device they are autoreleased, so a weak outlet holds until the caller has put its view somewhere.
    World.current?.workAfterLayout.append { withExtendedLifetime(top) {} }
    return top
  }

  /// The one view of a xib that is missing.
  private func standIn(for owner: NSObject?) -> AnyObject {
    if let owner, owner.hasEmptyOutlets {
      let view = UIView(frame: (owner as? UIView)?.bounds ?? Screen.current.bounds)
      owner.fillOutlets(in: view, sharing: true)
      return view
    }
    let named: AnyClass? = NibArchive.archives(for: module).lazy.compactMap { $0.appClass(named: self.name) }
      .first
    guard let type = named as? UIView.Type, type != owner.map({ Swift.type(of: $0) }),
      let view = madeWithoutNib(type, frame: Screen.current.bounds)
    else { _touchFuzzStop("the xib that this loads was not found") }
    return view
  }
}

extension Bundle {
  @discardableResult @preconcurrency @MainActor
  public func loadNibNamed(
    _ name: String, owner: Any?, options: [UINib.OptionsKey: Any]? = nil, _file: StaticString = #fileID
  ) -> [Any]? {
    UINib(nibName: name, bundle: self, _file: _file).instantiate(withOwner: owner)
  }
}

/// An instance as a xib or a storyboard makes it: that of the element with this `id`, or else the likeliest. If none has
/// one, it gets plain views in its outlets.
@MainActor
package func instanceFromNib<Object: NSObject>(
  _ type: Object.Type, id: String?, plainFrame: CGRect, creator: ((NSCoder) -> AnyObject?)?
) -> Object? {
  let (module, name) = nameParts(of: type)
  guard let piece = NibArchive.piece(.instance(of: name, id: id), for: module) else {
    return madeWithoutNib(type, frame: plainFrame, creator: creator) as? Object
  }
  if type is UIViewController.Type { return UIStoryboard.controller(of: piece, creator: creator) as? Object }
  return NibLoading(piece).load(owner: nil, creator: creator).lazy.compactMap { $0 as? Object }.first
}
