import HeadlessUIKit
import Testing

@MainActor @Suite struct LayoutTests {
  private final class Natural: UIView {
    override var intrinsicContentSize: CGSize { CGSize(width: 60, height: 20) }
  }

  @Test func aNewConstantAloneMovesAViewAsFarAsItsLimitsLet() {
    Stage.run { stage in
      let box = stage.add()
      let height = box.heightAnchor.constraint(equalToConstant: 100)
      height.priority = .defaultHigh
      NSLayoutConstraint.activate([
        height, box.heightAnchor.constraint(lessThanOrEqualToConstant: 300),
        box.bottomAnchor.constraint(equalTo: stage.view.bottomAnchor),
      ])
      let tops = [100, 250, 500, 50].map { (constant: CGFloat) in
        height.constant = constant
        stage.commit()
        return box.frame.minY
      }
      #expect(tops == [744, 594, 544, 794])
    }
  }

  @Test func aSceneThatWasSolvedBeforeStartsAsItDidThen() {
    func heights(after constant: CGFloat) -> [CGFloat] {
      var heights: [CGFloat] = []
      Stage.run { stage in
        let box = stage.add()
        let height = box.heightAnchor.constraint(equalToConstant: 123)
        height.isActive = true
        stage.commit()
        heights.append(box.frame.height)
        height.constant = constant
        stage.commit()
        heights.append(box.frame.height)
      }
      return heights
    }
    #expect([heights(after: 40), heights(after: 70)] == [[123, 40], [123, 70]])
  }

  @Test func aTreeThatHasSettledStillHearsOfWhatChangesDeepInIt() {
    final class Counting: UIView {
      var layouts: Int = 0
      override func layoutSubviews() { layouts += 1 }
    }
    Stage.run { stage in
      let outer = stage.add(at: rect(0, 200, 300, 300))
      let (inner, mask) = (Counting(frame: rect(0, 0, 100, 100)), Counting())
      outer.addSubview(inner)
      @MainActor func layouts(after change: () -> Void) -> [Int] {
        stage.commit()
        (inner.layouts, mask.layouts) = (0, 0)
        change()
        stage.commit()
        return [inner.layouts, mask.layouts]
      }
      #expect(layouts { stage.view.setNeedsLayout() } == [0, 0])
      #expect(layouts { inner.setNeedsLayout() } == [1, 0])
      // Only its safe area changes, as it comes under the status bar.
      #expect(layouts { outer.frame.origin.y = 0 } == [1, 0])
      inner.mask = mask
      #expect(layouts { mask.setNeedsLayout() } == [0, 1])
    }
  }

  @Test func aSheetFollowsItsConstantAsFarAsARequiredLimit() {
    Stage.run { stage in
      let sheet = stage.add()
      let top = sheet.topAnchor.constraint(equalTo: stage.view.topAnchor, constant: 500)
      top.priority = .defaultHigh
      NSLayoutConstraint.activate([
        top, sheet.topAnchor.constraint(greaterThanOrEqualTo: stage.view.safeAreaLayoutGuide.topAnchor),
        sheet.bottomAnchor.constraint(equalTo: stage.view.bottomAnchor),
        sheet.centerXAnchor.constraint(equalTo: stage.view.centerXAnchor),
        sheet.widthAnchor.constraint(equalTo: stage.view.widthAnchor, multiplier: 0.5, constant: 5),
      ])
      let frames = [500, 0, 300.1].map { (constant: CGFloat) in
        top.constant = constant
        stage.commit()
        return sheet.frame
      }
      #expect(frames == [rect(95, 500, 200, 344), rect(95, 47, 200, 797), rect(95, 300, 200, 544)])
    }
  }

  @Test func aConflictBreaksOneConstraintUntilItIsOver() {
    Stage.run { stage in
      let view = stage.add()
      let widths = [100, 200].map { view.widthAnchor.constraint(equalToConstant: $0) }
      NSLayoutConstraint.activate(widths)
      stage.commit()
      #expect([100, 200].contains(view.frame.width))
      widths[0].isActive = false
      stage.commit()
      #expect(view.frame.width == 200)
    }
  }

  @Test func theViewThatHugsLessIsStretched() {
    Stage.run { stage in
      let views = ["a": stage.add(Natural()), "b": stage.add(Natural())]
      views["a"]?.setContentHuggingPriority(.defaultLow + 1, for: .horizontal)
      for format in ["H:|-[a]-gap-[b(>=20@750)]|", "V:|-(100)-[a]"] {
        let options: NSLayoutConstraint.FormatOptions = format.hasPrefix("H") ? .alignAllTop : []
        stage.view.addConstraints(
          NSLayoutConstraint.constraints(
            withVisualFormat: format, options: options, metrics: ["gap": 12], views: views))
      }
      stage.commit()
      #expect(views["a"]?.frame == rect(8, 100, 60, 20))
      #expect(views["b"]?.frame == rect(80, 100, 310, 20))
    }
  }

  @Test func aStackSharesItsLengthAmongTheViewsThatAreShown() {
    Stage.run { stage in
      let views = [Natural(), Natural(), Natural()]
      let stack = stage.add(UIStackView(arrangedSubviews: views), at: rect(0, 100, 320, 40))
      stack.spacing = 10
      stack.distribution = .fillEqually
      stack.alignment = .center
      stage.commit()
      #expect(views[2].frame == rect(220, 10, 100, 20))
      views[0].isHidden = true
      stage.commit()
      #expect(views[2].frame == rect(165, 10, 155, 20))
      #expect(
        stack.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) == CGSize(width: 130, height: 20))
    }
  }

  @Test func constraintsToAScrollViewsEdgesGiveItsContentSize() {
    Stage.run { stage in
      let scrollView = stage.add(UIScrollView(), at: rect(0, 100, 200, 300))
      let content = stage.add()
      scrollView.addSubview(content)
      NSLayoutConstraint.activate([
        content.topAnchor.constraint(equalTo: scrollView.topAnchor),
        content.bottomAnchor.constraint(equalTo: scrollView.bottomAnchor, constant: -10),
        content.leftAnchor.constraint(equalTo: scrollView.contentLayoutGuide.leftAnchor),
        content.rightAnchor.constraint(equalTo: scrollView.contentLayoutGuide.rightAnchor),
        content.widthAnchor.constraint(equalTo: scrollView.frameLayoutGuide.widthAnchor),
        content.heightAnchor.constraint(equalToConstant: 900),
      ])
      stage.commit()
      #expect(scrollView.contentSize == CGSize(width: 200, height: 910))
    }
  }

  @Test func constraintsReachAcrossTheTreeAndFollowFrames() {
    Stage.run { stage in
      let holder = stage.add(at: rect(50, 200, 100, 100))
      let inner = UIView(frame: rect(10, 10, 20, 20))
      holder.addSubview(inner)
      let follower = stage.add(Natural())
      let link = follower.leftAnchor.constraint(equalTo: inner.rightAnchor)
      link.isActive = true
      stage.commit()
      holder.frame.origin.x = 70
      stage.commit()
      #expect(follower.frame.minX == 100)
      #expect(link.firstAnchor == follower.leftAnchor)
      holder.removeFromSuperview()
      #expect(!link.isActive)
    }
  }

  @Test func layoutInsideABlockIsAnimated() {
    Stage.run { stage in
      let view = stage.add(Natural())
      let left = view.leftAnchor.constraint(equalTo: stage.view.leftAnchor)
      left.isActive = true
      stage.commit()
      stage.changes = []
      left.constant = 100
      UIView.animate(withDuration: 1) { stage.view.layoutIfNeeded() }
      #expect(stage.changes == ["animated geometry"])
      #expect(view.frame.minX == 100)
    }
  }

  @Test func aConstantThatIsNotFiniteTraps() async {
    await #expect(processExitsWith: .failure) {
      await MainActor.run { UIView().widthAnchor.constraint(equalToConstant: 1).constant = .nan }
    }
  }

  @Test func anInequalityAloneLeavesASizeAtItsLeastAndAPlaceOnItsLimit() {
    Stage.run { stage in
      let view = stage.add()
      NSLayoutConstraint.activate([
        view.widthAnchor.constraint(lessThanOrEqualToConstant: 23),
        view.heightAnchor.constraint(greaterThanOrEqualToConstant: 30),
        view.centerXAnchor.constraint(equalTo: stage.view.centerXAnchor),
        view.topAnchor.constraint(lessThanOrEqualTo: stage.view.topAnchor, constant: 10),
      ])
      stage.commit()
      #expect(view.frame == rect(195, 10, 0, 30))
    }
  }

  @Test func aFarEdgeStaysWhereItIsPinnedWhenTheNearOneIsRounded() {
    Stage.run { stage in
      let view = stage.add()
      NSLayoutConstraint.activate([
        view.topAnchor.constraint(equalTo: stage.view.topAnchor, constant: 100.5),
        view.bottomAnchor.constraint(equalTo: stage.view.bottomAnchor),
      ])
      stage.commit()
      #expect(abs(view.frame.minY - 302.0 / 3) < 1e-9 && abs(view.frame.maxY - 844) < 1e-9)
    }
  }

  @Test func aSizeWithAMultiplierOfZeroHasNoSecondItem() {
    Stage.run { stage in
      let view = stage.add()
      let height = view.heightAnchor.constraint(equalTo: stage.view.heightAnchor, multiplier: 0, constant: 12)
      height.isActive = true
      stage.commit()
      #expect(height.secondAnchor == nil && height.secondItem == nil && view.frame.height == 12)
    }
  }
}
