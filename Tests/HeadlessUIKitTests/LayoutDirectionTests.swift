import HeadlessUIKit
import Testing

@MainActor @Suite struct LayoutDirectionTests {
  @Test(arguments: [
    (UISemanticContentAttribute.unspecified, 10.0), (.playback, 10), (.forceRightToLeft, 340),
  ])
  func aLeadingConstantMeasuresFromTheLeadingSide(attribute: UISemanticContentAttribute, left: Double) {
    Stage.run { stage in
      stage.view.semanticContentAttribute = attribute
      let (leading, fixed) = (stage.add(), stage.add())
      NSLayoutConstraint.activate([
        leading.leadingAnchor.constraint(equalTo: stage.view.leadingAnchor, constant: 10),
        leading.widthAnchor.constraint(equalToConstant: 40),
        fixed.leftAnchor.constraint(equalTo: stage.view.leftAnchor, constant: 10),
      ])
      stage.commit()
      #expect(Double(leading.frame.minX) == left && fixed.frame.minX == 10)
    }
  }

  @Test(arguments: [(UISemanticContentAttribute.unspecified, [0.0, 110]), (.forceRightToLeft, [110, 0])])
  func aRowStartsAtItsLeadingSide(attribute: UISemanticContentAttribute, lefts: [Double]) {
    Stage.run { stage in
      let row = UIStackView(arrangedSubviews: [UIView(), UIView()])
      row.frame = CGRect(x: 0, y: 0, width: 210, height: 40)
      row.distribution = .fillEqually
      row.spacing = 10
      row.semanticContentAttribute = attribute
      stage.view.addSubview(row)
      stage.commit()
      #expect(row.arrangedSubviews.map { Double($0.frame.minX) } == lefts)
    }
  }
}
