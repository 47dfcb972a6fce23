import TestSupport
import Testing
import TouchFuzzUIKit
import TouchSearch

/// A view with a pan, whose handler is marked as adapted code is.
private final class PannedView: UIView {
  var timer: Timer?
  private var handle: (PannedView, UIPanGestureRecognizer) -> Void = { _, _ in }

  convenience init(_ handle: @escaping (PannedView, UIPanGestureRecognizer) -> Void) {
    self.init(frame: CGRect(x: 40, y: 200, width: 300, height: 400))
    self.handle = handle
    addGestureRecognizer(UIPanGestureRecognizer(target: self, action: Selector("panned", PannedView.panned)))
  }

  func panned(_ pan: UIPanGestureRecognizer) {
    _touchFuzzMark(0, "1\tPannedView\tpanned\thandle()\tView.swift")
    handle(self, pan)
  }
}

/// What `check` finds in a view with this handler, each as "severity check".
@MainActor
private func found(
  by check: Check, _ handle: @escaping @MainActor (PannedView, UIPanGestureRecognizer) -> Void
) throws -> Set<String> {
  let experiment = Experiment(
    Subject("view") { $0.host(PannedView(handle)) }, playing: .hostile(GestureKind.all), on: .iPhone13Pro,
    seed: 1, checks: [check])
  try experiment.prepare(with: DirectExecutor(experiment))
  return Set(
    try (0..<300).flatMap { try experiment.judge(.run($0)).findings }.map { "\($0.severity) \($0.check)" })
}

@MainActor @Suite struct ViewCheckTests {
  private func ends(_ pan: UIPanGestureRecognizer, isSound: Bool) -> Bool {
    pan.state == .ended || isSound && pan.state == .cancelled
  }

  @Test(arguments: [true, false])
  func aBeginningNeedsItsEnd(isSound: Bool) throws {
    let findings = try found(by: .unbalanced) { _, pan in
      if pan.state == .began { _touchFuzzCall("didBeginDragging") }
      if ends(pan, isSound: isSound) { _touchFuzzCall("didEndDragging") }
    }
    #expect(findings == (isSound ? [] : ["error unbalanced"]))
  }

  @Test(arguments: [true, false])
  func aTimerStopsWithItsGesture(isSound: Bool) throws {
    let findings = try found(by: .restless) { view, pan in
      if pan.state == .began {
        view.timer = Timer.scheduledTimer(withTimeInterval: 0.1, repeats: true) { [weak view] _ in
          _touchFuzzMark(1, "2\tPannedView\ttick\tstep()\tView.swift")
          view?.center.x += 1
        }
      }
      if ends(pan, isSound: isSound) { view.timer?.invalidate() }
    }
    #expect(findings == (isSound ? [] : ["error restless"]))
  }

  @Test(arguments: [true, false])
  func aTranslationIsAddedOnce(isSound: Bool) throws {
    let findings = try found(by: .creep) { view, pan in
      view.center.x += pan.translation(in: view.superview).x
      if isSound { pan.setTranslation(.zero, in: view.superview) }
    }
    #expect(findings == (isSound ? [] : ["error creep"]))
  }

  @Test(arguments: [("error stranded", false), ("warning stranded", true)])
  func missingCodeThatOnlyACancelCallsMayPutThingsRight(finding: String, isCalledOnCancel: Bool) throws {
    let findings = try found(by: .stranded) { view, pan in
      switch pan.state {
      case .began: _touchFuzzCallMissing("Telemetry.track (missing)")
      case .changed: view.transform = CGAffineTransform(translationX: pan.translation(in: nil).x, y: 0)
      case .ended: view.transform = .identity
      default: if isCalledOnCancel { _touchFuzzCallMissing("Snapper.snap (missing)") }
      }
    }
    #expect(findings == [finding])
  }

  /// This suite, those beside it and the specimens are all part of the quick run.
  @Test func someQuickTestExpectsEachCheck() throws {
    let folder = checkout + "/Tests/TouchFuzzTests/"
    let paths = try FileManager.default.contentsOfDirectory(atPath: folder).filter { $0.hasSuffix(".swift") }
      .map { folder + $0 }
    let tests = try paths.map { try String(contentsOfFile: $0, encoding: .utf8) }.joined()
    let specimens = try String(contentsOfFile: checkout + "/Tests/Specimens/INDEX.tsv", encoding: .utf8)
    let unexpected = Check.builtIn.map(\.id).filter { id in
      !Rule.all.contains { $0.check.id == id }
        && !["error \(id)", "warning \(id)", "severity) \(id)", "\t\(id)\t"].contains {
          tests.contains($0) || specimens.contains($0)
        }
    }
    #expect(unexpected == [])
  }
}
