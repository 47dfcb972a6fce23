import Testing
import TouchFuzzTesting
import TouchFuzzUIKit

let slider = Subject("slider") { scene in
  let slider = UISlider()
  scene.option("isContinuous = false", later: true) { slider.isContinuous = false }
  scene.option("maximumValue", .number(in: 1...100)) { slider.maximumValue = Float($0) }
  scene.host(slider)
  scene.call("setValue(_:)", .number(in: 0...1)) { slider.setValue(Float($0), animated: true) }
  scene.vary(.small, .rightToLeft, .resizing)
  return slider
}

@MainActor @Test func theValueStaysInItsRange() async {
  await fuzz(slider, runs: 1000) { run in
    #expect((0...run.subject.maximumValue).contains(run.subject.value))
  }
}
