import Foundation
import TestSupport
import Testing

/// Xibs and storyboards, from the file to the finding.
@Suite(.slow) struct NibTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func writeLatch(_ face: String = Latch.face()) throws {
    try scratch.write("Sources/Latch.swift", Latch.source)
    try scratch.write("Sources/Latch Face.xib", face)
  }

  private func commit() throws {
    try scratch.shell(
      "git init -q && git add Sources && git -c user.name=A -c user.email=a@example.com commit -qm Latch")
  }

  @Test func aViewLoadsItsOwnXibByName() throws {
    try writeLatch()
    let outcome = try scratch.run("fuzz", "Sources", "--json", "--seed", "1", "--runs", "500")
    #expect(try outcome.findings.map(\.check) == ["stranded"], "\(outcome)")
  }

  @Test func anOutletIsSetThoughAMethodWithItsNameCannotRun() throws {
    try writeLatch()
    let more = """
      import Cloud
      final class Account { let client = CloudClient() }
      extension Latch { func knob(_ account: Account) { print(account.client) } }
      """
    try scratch.write("Sources/Latch.swift", Latch.source + "\n" + more)
    let outcome = try scratch.run("fuzz", "Sources", "--json", "--seed", "1", "--runs", "500")
    #expect(try outcome.findings.map(\.check) == ["stranded"], "\(outcome)")
  }

  @Test func whatTheReaderDoesNotKnowIsAGapAtItsLine() throws {
    try writeLatch(Latch.face(extra: #"<mapView id="map">\#(frame(0, 0, 10, 10))</mapView>"#))
    let outcome = try scratch.run("fuzz", "Sources", "--verbose", "--runs", "20")
    #expect(outcome.output.contains("Sources/Latch Face.xib:7: mapView is not modelled"), "\(outcome)")
  }

  @Test(arguments: [
    ("<view id=\"a\"></label>", "Latch Face.xib:7: this is not well-formed XML"),
    (String(repeating: "<view>", count: 300), "Latch Face.xib:7: its elements are nested over 200 deep"),
  ])
  func aDamagedFileIsNamedWithItsLine(extra: String, message: String) throws {
    try writeLatch(Latch.face(extra: extra))
    let outcome = try scratch.run("fuzz", "Sources/Latch.swift", "--runs", "20")
    #expect(outcome.status != 0 && outcome.errors.contains(message), "\(outcome)")
  }

  @Test func aChangedNibIsAChange() throws {
    try writeLatch()
    try commit()
    #expect(try scratch.run("fuzz", "Sources", "--since", "HEAD", "--json").report.subjects.isEmpty)
    #expect(try scratch.run("diff", "--since", "HEAD", "Sources", "--runs", "100").status == 0)

    try writeLatch(Latch.face(travel: 60))
    let since = try scratch.run("fuzz", "Sources", "--since", "HEAD", "--json", "--runs", "20")
    #expect(try since.report.subjects.count == 1, "\(since)")
    let diff = try scratch.run("diff", "--since", "HEAD", "Sources", "--runs", "300", "--seed", "1")
    #expect(diff.status == 1 && diff.output.contains("knob.x"), "\(diff)")
  }

  /// The subject traps with what it has seen, so the finding's message is the log.
  @Test func aSceneIsLoadedInUIKitsOrder() throws {
    try scratch.write(
      "Screen.swift",
      """
      import UIKit
      var log: [String] = []
      final class Badge: UIView {
        @IBInspectable var isNew: Bool = false
        required init?(coder: NSCoder) {
          super.init(coder: coder)
          log.append("init \\(Int(frame.width)) \\(superview != nil) \\(isNew)")
        }
        override func awakeFromNib() { log.append("awake \\(superview != nil) \\(isNew)") }
      }
      final class Inner: UIViewController {
        override func viewDidLoad() { log.append("inner loads") }
        override func didMove(toParent parent: UIViewController?) { log.append("inner moves") }
      }
      final class Screen: UIViewController {
        @IBOutlet var badges: [Badge]!
        @IBOutlet var width: NSLayoutConstraint!
        init?(coder: NSCoder, name: String) {
          super.init(coder: coder)
          log.append("screen \\(storyboard != nil)")
        }
        required init?(coder: NSCoder) { fatalError() }
        override func awakeFromNib() { log.append("screen awake \\(storyboard != nil) \\(isViewLoaded)") }
        override func prepare(for segue: UIStoryboardSegue, sender: Any?) { log.append("prepare") }
        override func viewDidLoad() { log.append("loaded \\(badges.count) \\(Int(width.constant))") }
        @IBAction func tapped() { fatalError(log.joined(separator: ", ")) }
      }
      """)
    try scratch.write(
      "Base.lproj/Main.storyboard",
      storyboard(
        initial: "screen",
        scenes: """
          <viewController id="screen" customClass="Screen" sceneMemberID="viewController">
          <view key="view" id="top">\(frame(0, 0, 390, 844))<subviews>
            <view id="badge" customClass="Badge">\(frame(0, 0, 40, 40))
              <userDefinedRuntimeAttributes><userDefinedRuntimeAttribute type="boolean" keyPath="isNew" value="YES"/></userDefinedRuntimeAttributes>
              <constraints><constraint firstAttribute="width" constant="1" id="width">
                <variation key="widthClass=compact" constant="40"/><variation key="widthClass=regular" constant="80"/>
              </constraint></constraints></view>
            <containerView id="box">\(frame(0, 100, 390, 300))
              <connections><segue destination="inner" kind="embed" id="embed"/></connections></containerView>
            </subviews><connections><outletCollection property="gestureRecognizers" destination="tap"/></connections></view>
          <connections>\(outlet("width", to: "width"))<outletCollection property="badges" destination="badge"/></connections>
          </viewController>
          <tapGestureRecognizer id="tap"><connections><action selector="tapped" destination="screen"/></connections></tapGestureRecognizer>
          """,
        #"<viewController id="inner" customClass="Inner"><view key="view" id="in">\#(frame(0, 0, 9, 9))</view></viewController>"#
      ))
    let outcome = try scratch.run("fuzz", "Screen.swift", "--runs", "20", "--fixed", "all", "--seed", "1")
    let order = [
      "screen false", "screen awake true false", "init 40 false false", "awake true true", "prepare",
      "inner loads",
      "inner moves", "loaded 1 40",
    ]
    #expect(outcome.output.contains("crash: " + order.joined(separator: ", ")), "\(outcome)")
  }

  @Test func aPrototypeCellIsASubjectAndIsDequeuedByItsController() throws {
    try scratch.write(
      "Inbox.swift",
      """
      import UIKit
      final class MailCell: UITableViewCell {
        @IBOutlet weak var flag: UIView!
        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { precondition(flag.tag != 7) }
      }
      final class Inbox: UITableViewController {
        override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 30 }
        override func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
          tableView.dequeueReusableCell(withIdentifier: "mail", for: path) as! MailCell
        }
        override func scrollViewDidScroll(_ scrollView: UIScrollView) { view.alpha = scrollView.contentOffset.y > 0 ? 0.5 : 1 }
      }
      """)
    try scratch.write(
      "Main.storyboard",
      storyboard(
        initial: "inbox",
        scenes: """
          <tableViewController id="inbox" customClass="Inbox" sceneMemberID="viewController">
          <tableView key="view" rowHeight="60" id="table">\(frame(0, 0, 390, 844))<prototypes>
            <tableViewCell reuseIdentifier="mail" id="cell" customClass="MailCell">\(frame(0, 0, 390, 60))
              <tableViewCellContentView key="contentView" id="content">
                <subviews><view tag="7" id="flag">\(frame(0, 0, 20, 20))</view></subviews></tableViewCellContentView>
              <connections>\(outlet("flag", to: "flag"))</connections></tableViewCell>
          </prototypes></tableView></tableViewController>
          """))
    for (name, kind) in [("MailCell", "cell"), ("Inbox", "controller")] {
      let outcome = try scratch.run(
        "fuzz", "Inbox.swift", "--class", name, "--json", "--runs", "50", "--seed", "1")
      #expect(try outcome.findings.map(\.line) == [4], "\(outcome)")
      #expect(outcome.output.contains(try Regex(#""kind" ?: ?"\#(kind)""#)), "\(outcome)")
    }
  }

  @Test func theContentOfAnOlderCollectionCellNeedsNoID() throws {
    try scratch.write(
      "Tile.swift",
      """
      import UIKit
      final class Tile: UICollectionViewCell {
        @IBOutlet weak var flag: UIView!
        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { precondition(flag.superview != contentView) }
      }
      """)
    try scratch.write(
      "Tile.xib",
      xib(
        """
        <collectionViewCell id="cell" customClass="Tile">\(frame(0, 0, 100, 100))
          <view key="contentView"><subviews><view id="flag">\(frame(0, 0, 20, 20))</view></subviews></view>
          <connections>\(outlet("flag", to: "flag"))</connections></collectionViewCell>
        """))
    let outcome = try scratch.run("fuzz", "Tile.swift", "--json", "--runs", "50", "--seed", "1")
    #expect(try outcome.findings.map(\.line) == [4], "\(outcome)")
  }

  @Test func aTrapOnWhatOnlyAMissingNibHoldsIsAGap() throws {
    let outcome = try scratch.run(
      "fuzz", checkout + "/Tests/Cases/outlets-without-nib/Case.swift", "--only", "crash", "--seed", "1",
      "--runs", "1000")
    #expect(outcome.status != 1 && outcome.output.contains("for want of its nib"), "\(outcome)")
    #expect(outcome.output.contains("plain views in its outlets"), "\(outcome)")
  }
}
