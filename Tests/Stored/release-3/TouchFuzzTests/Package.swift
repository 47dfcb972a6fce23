// swift-tools-version: 6.3
import Foundation
import PackageDescription

// The tests link the TouchFuzz that is installed: the one on the PATH, or else the one that wrote this file.
let programs = (Context.environment["PATH"] ?? "").split(separator: ":").map { "\($0)/touchfuzz" }
let homes = (programs + [Context.packageDirectory + "/.touchfuzz-program"]).map {
  URL(fileURLWithPath: $0).resolvingSymlinksInPath().deletingLastPathComponent().path
}
guard let home = homes.first(where: { FileManager.default.fileExists(atPath: $0 + "/built/Package.swift") }) else {
  fatalError("No installed touchfuzz is on the PATH. TouchFuzz's Scripts/install makes one.")
}
// The last flag hands the path on to the module that SwiftPM generates to list XCTest's tests.
let modules: [SwiftSetting] = [.unsafeFlags(["-I", home + "/Modules", "-Xfrontend", "-serialize-debugging-options"])]

let package = Package(
  name: "TouchFuzzTests",
  dependencies: [.package(name: "TouchFuzz", path: home + "/built")],
  targets: [
    // The library's own files, adapted as they are built. touchfuzz-sources.txt says where they lie.
    .target(
      name: "Library",
      dependencies: [.product(name: "TouchFuzzUIKit", package: "TouchFuzz"), .product(name: "TouchFuzzSwiftUI", package: "TouchFuzz")],
      // Optimized, since it is run thousands of times, but with its assertions on.
      swiftSettings: [.swiftLanguageMode(.v5), .unsafeFlags(["-O", "-assert-config", "Debug", "-suppress-warnings"])] + modules,
      plugins: [.plugin(name: "AdapterPlugin", package: "TouchFuzz")]),
    .testTarget(
      name: "RecognizerTests",
      dependencies: ["Library", .product(name: "TouchFuzzTesting", package: "TouchFuzz")],
      swiftSettings: modules),
  ]
)
