import Instrumentation

// What a view's `init(coder:)` reads. An attribute that is at its default is not in the file.

extension NibLoading {
  /// Gives a view its attributes, and makes what it holds.
  func decode(_ view: UIView, from element: NibElement) {
    view.decodeBasics(element)
    (view as? UIControl)?.decodeControl(element)
    (view as? UIScrollView)?.decodeScrolling(element)
    view.decodeContent(element)
    for guide in element.children where guide.name == "viewLayoutGuide" {
      adopt(view.layoutGuide(for: guide["key"]), as: guide)
    }
    if let content = element.child(for: "contentView"), let own = view.ownContentView {
      decode(own, from: content)
      adopt(own, as: content)
    }
    for written in element.list("subviews") {
      guard let subview = make(written) as? UIView, written.flag("installed") != false else { continue }
      if let stack = view as? UIStackView {
        stack.addArrangedSubview(subview)
      } else {
        view.addSubview(subview)
      }
    }
    for item in element.list("items") { _ = make(item) }
    decodeList(view, from: element)
  }
}

extension UIView {
  private static let contentModes: KeyValuePairs<String, ContentMode> = [
    "scaleAspectFit": .scaleAspectFit, "scaleAspectFill": .scaleAspectFill, "redraw": .redraw,
    "center": .center,
  ]
  private static let semantics: KeyValuePairs<String, UISemanticContentAttribute> = [
    "playback": .playback, "spatial": .spatial, "forceLeftToRight": .forceLeftToRight,
    "forceRightToLeft": .forceRightToLeft,
  ]
  private static let masks: KeyValuePairs<String, AutoresizingMask> = [
    "flexibleMinX": .flexibleLeftMargin, "widthSizable": .flexibleWidth, "flexibleMaxX": .flexibleRightMargin,
    "flexibleMinY": .flexibleTopMargin, "heightSizable": .flexibleHeight,
    "flexibleMaxY": .flexibleBottomMargin,
  ]

  var ownContentView: UIView? {
    (self as? UITableViewCell)?.contentView ?? (self as? UICollectionViewCell)?.contentView
      ?? (self as? UIVisualEffectView)?.contentView
  }

  fileprivate func layoutGuide(for key: String?) -> UILayoutGuide {
    switch (key, self as? UIScrollView) {
    case ("contentLayoutGuide", let scrollView?): scrollView.contentLayoutGuide
    case ("frameLayoutGuide", let scrollView?): scrollView.frameLayoutGuide
    case ("keyboard", _): keyboardLayoutGuide
    default: safeAreaLayoutGuide
    }
  }

  fileprivate func decodeBasics(_ element: NibElement) {
    decodeValue(element.flag("hidden"), to: \.isHidden, of: self)
    decodeValue(element.number("alpha"), to: \.alpha, of: self)
    decodeValue(element.integer("tag"), to: \.tag, of: self)
    decodeValue(element.flag("clipsSubviews"), to: \.clipsToBounds, of: self)
    decodeValue(element.flag("autoresizesSubviews"), to: \.autoresizesSubviews, of: self)
    decodeValue(element.flag("multipleTouchEnabled"), to: \.isMultipleTouchEnabled, of: self)
    decodeValue(element.choice("contentMode", among: Self.contentModes), to: \.contentMode, of: self)
    decodeValue(
      element.choice("semanticContentAttribute", among: Self.semantics), to: \.semanticContentAttribute,
      of: self)
    // Silence means on, even for a label or an image view.
    let isInteractive = element.flag("userInteractionEnabled") ?? true
    if isInteractive != isUserInteractionEnabled { isUserInteractionEnabled = isInteractive }
    if let colour = element.child(for: "backgroundColor"), colour.name == "color" {
      backingLayer.backgroundColor = colour.colour.cgColor
    }
    // The model places a cell's content itself.
    if element["key"] != "contentView" { decodeSizing(element) }
    let margins = element.child(for: "layoutMargins") ?? element.child(for: "directionalLayoutMargins")
    decodeValue(margins?.insets, to: \.layoutMargins, of: self)
    decodeValue(
      element.flag("preservesSuperviewLayoutMargins"), to: \.preservesSuperviewLayoutMargins, of: self)
    decodeValue(
      element.flag("insetsLayoutMarginsFromSafeArea"), to: \.insetsLayoutMarginsFromSafeArea, of: self)
  }

  private func decodeSizing(_ element: NibElement) {
    decodeValue(element.child(for: "autoresizingMask")?.options(Self.masks), to: \.autoresizingMask, of: self)
    // Interface Builder pins a view with a fixed frame where it lies.
    if element.flag("translatesAutoresizingMaskIntoConstraints") == false, element.flag("fixedFrame") != true
    {
      translatesAutoresizingMaskIntoConstraints = false
    }
    for (name, axis) in [("horizontal", NSLayoutConstraint.Axis.horizontal), ("vertical", .vertical)] {
      if let hugging = element.number(name + "HuggingPriority") {
        setContentHuggingPriority(UILayoutPriority(Float(hugging)), for: axis)
      }
      if let resistance = element.number(name + "CompressionResistancePriority") {
        setContentCompressionResistancePriority(UILayoutPriority(Float(resistance)), for: axis)
      }
    }
  }

  /// What labels, image views, stacks and the like show.
  fileprivate func decodeContent(_ element: NibElement) {
    switch self {
    case let label as UILabel:
      decodeValue(element.child(for: "fontDescription")?.font, to: \.font, of: label)
      decodeValue(element.integer("numberOfLines"), to: \.numberOfLines, of: label)
      if let text = element.text("text") { label.text = text }
    case let imageView as UIImageView: if let image = element.image("image") { imageView.image = image }
    case let stack as UIStackView: stack.decodeStack(element)
    case let field as UITextField: if let text = element.text("text") { field.text = text }
    case let textView as UITextView: if let text = element.text("text") { textView.text = text }
    case let bar as UIProgressView:
      decodeValue(element.number("progress").map(Float.init), to: \.progress, of: bar)
    case let indicator as UIActivityIndicatorView:
      indicator.hidesWhenStopped = element.flag("hidesWhenStopped") ?? false
      if element.flag("animating") == true { indicator.startAnimating() }
      indicator.isHidden = element.flag("hidden") ?? false
    default: break
    }
  }
}

extension UIStackView {
  private static let distributions: KeyValuePairs<String, Distribution> = [
    "fillEqually": .fillEqually, "fillProportionally": .fillProportionally, "equalSpacing": .equalSpacing,
    "equalCentering": .equalCentering,
  ]
  private static let alignments: KeyValuePairs<String, Alignment> = [
    "top": .leading, "center": .center, "bottom": .trailing, "firstBaseline": .firstBaseline,
    "lastBaseline": .lastBaseline, "baseline": .lastBaseline,
  ]

  fileprivate func decodeStack(_ element: NibElement) {
    axis = element["axis"] == "vertical" ? .vertical : .horizontal
    decodeValue(element.choice("distribution", among: Self.distributions), to: \.distribution, of: self)
    decodeValue(element.choice("alignment", among: Self.alignments), to: \.alignment, of: self)
    decodeValue(element.number("spacing"), to: \.spacing, of: self)
    if element["spacingType"] == "standard" { spacing = Self.spacingUseSystem }
    isLayoutMarginsRelativeArrangement = element.children.contains {
      $0["key"]?.hasSuffix("ayoutMargins") == true
    }
  }
}

extension UIScrollView {
  private static let adjustments: KeyValuePairs<String, ContentInsetAdjustmentBehavior> = [
    "never": .never, "always": .always, "scrollableAxes": .scrollableAxes,
  ]

  fileprivate func decodeScrolling(_ element: NibElement) {
    decodeValue(element.flag("scrollEnabled"), to: \.isScrollEnabled, of: self)
    decodeValue(element.flag("pagingEnabled"), to: \.isPagingEnabled, of: self)
    decodeValue(element.flag("directionalLockEnabled"), to: \.isDirectionalLockEnabled, of: self)
    decodeValue(element.flag("bounces"), to: \.bounces, of: self)
    decodeValue(element.flag("bouncesZoom"), to: \.bouncesZoom, of: self)
    decodeValue(element.flag("alwaysBounceVertical"), to: \.alwaysBounceVertical, of: self)
    decodeValue(element.flag("alwaysBounceHorizontal"), to: \.alwaysBounceHorizontal, of: self)
    decodeValue(element.flag("delaysContentTouches"), to: \.delaysContentTouches, of: self)
    decodeValue(element.flag("canCancelContentTouches"), to: \.canCancelContentTouches, of: self)
    decodeValue(element.number("minimumZoomScale"), to: \.minimumZoomScale, of: self)
    decodeValue(element.number("maximumZoomScale"), to: \.maximumZoomScale, of: self)
    let adjustment = element.choice("contentInsetAdjustmentBehavior", among: Self.adjustments)
    decodeValue(adjustment, to: \.contentInsetAdjustmentBehavior, of: self)
  }
}
