// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The last is current.
private let contexts: RunScoped<[CGContext]> = RunScoped([])

extension CGContext {
  /// Afterwards the stack is as it was, even if `body` did not pop all that it pushed.
  func whileCurrent(_ body: () -> Void) {
    let outer = contexts.value
    contexts.value = outer + [self]
    body()
    contexts.value = outer
  }

  var image: UIImage { UIImage(size: size, scale: scale, digest: digest) }
}

public func UIGraphicsGetCurrentContext() -> CGContext? { contexts.value.last }
public func UIGraphicsPushContext(_ context: CGContext) { contexts.value.append(context) }
public func UIGraphicsPopContext() { _ = contexts.value.popLast() }
public func UIGraphicsBeginImageContext(_ size: CGSize) {
  UIGraphicsBeginImageContextWithOptions(size, false, 1)
}

/// iOS makes no context of an empty size. This does, since an empty size may be the model's doing.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
  UIGraphicsPushContext(
    CGContext(size: size, scale: scale > 0 ? scale : onRunThread { Screen.current.scale }))
}

public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { UIGraphicsGetCurrentContext()?.image }
public func UIGraphicsEndImageContext() { UIGraphicsPopContext() }
public func UIRectFill(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.fill(rect) }
public func UIRectFillUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) { UIRectFill(rect) }
public func UIRectFrame(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.stroke(rect) }
public func UIRectClip(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.clip(to: rect) }
