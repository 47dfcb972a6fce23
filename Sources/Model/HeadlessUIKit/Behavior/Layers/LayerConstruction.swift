// Objective-C calls any initializer on a class that is known only at run time, as `layerClass` needs. Swift allows
// that only for a required one, which every subclass would then have to mark. But a convenience initializer does
// reach the subclass's override, and is called just as a static method is, so the two are given one symbol.
extension CALayer {
  @_silgen_name("touchfuzz_make_layer")
  @usableFromInline convenience init(orCopyOf original: CALayer?) {
    if let original { self.init(layer: original) } else { self.init() }
  }

  /// An instance of the class that this is called on, from its own `init()` or `init(layer:)`.
  @_silgen_name("touchfuzz_make_layer")
  static func make(orCopyOf original: __owned CALayer?) -> CALayer
}
