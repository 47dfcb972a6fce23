// The keys that key-value coding reaches, and that key-value observing starts from.

extension _KeyedProperty {
  fileprivate init<Root, Value>(_ root: Root, _ path: ReferenceWritableKeyPath<Root, Value>) {
    self.init(get: { root[keyPath: path] }, set: { root[keyPath: path] = $0 })
  }
}

extension UIView {
  func viewProperty(forKey key: String) -> _KeyedProperty? {
    switch key {
    case "frame": _KeyedProperty(self, \.frame)
    case "bounds": _KeyedProperty(self, \.bounds)
    case "center": _KeyedProperty(self, \.center)
    case "transform": _KeyedProperty(self, \.transform)
    case "alpha": _KeyedProperty(self, \.alpha)
    case "hidden": _KeyedProperty(self, \.isHidden)
    case "tag": _KeyedProperty(self, \.tag)
    case "backgroundColor": _KeyedProperty(self, \.backgroundColor)
    case "userInteractionEnabled": _KeyedProperty(self, \.isUserInteractionEnabled)
    case "layer": _KeyedProperty(get: { self.layer })
    default: (self as? UIScrollView)?.scrollingProperty(forKey: key)
    }
  }
}

extension UIScrollView {
  fileprivate func scrollingProperty(forKey key: String) -> _KeyedProperty? {
    switch key {
    case "contentOffset": _KeyedProperty(self, \.contentOffset)
    case "contentSize": _KeyedProperty(self, \.contentSize)
    case "contentInset": _KeyedProperty(self, \.contentInset)
    case "scrollEnabled": _KeyedProperty(self, \.isScrollEnabled)
    case "delegate": _KeyedProperty(self, \.delegate)
    default: nil
    }
  }
}
