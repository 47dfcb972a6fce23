import Testing
import TouchFuzzTesting
import TouchFuzzSwiftUI

@testable import Library

@MainActor @Test func fuzzFader() async {
  let subject = Subject("Fader") { scene in
    let subject = Fader(frame: scene.slot)
    scene.watch(subject)
    scene.host(subject)
    scene.vary(.small, .insets, .secondInstance, .resizing, .removal, .recognizersOff, rare: [.rightToLeft, .insideScrollView])
    return subject
  }
  await fuzz(subject, minReached: 50)
}

@MainActor @Test func fuzzCard() async {
  let subject = Subject("Card") { scene in
    let subject = scene.host(Card())
    scene.vary(.small, .insets, .secondInstance, .resizing, .removal, rare: [.rightToLeft, .insideScrollView])
    return subject
  }
  await fuzz(subject, minReached: 50)
}
