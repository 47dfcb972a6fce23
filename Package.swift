// swift-tools-version: 6.3
import Foundation
import PackageDescription

#if !os(Linux)
  #error("TouchFuzz needs Linux. On a Mac, put TouchFuzz's Scripts/container before this swift command.")
#endif

// The first build is what users wait for longest. It is quickest a whole module at a time and with no debug
// information. A contributor who wants a debugger sets TOUCHFUZZ_UNOPTIMIZED.
let isForDebugger: Bool = Context.environment["TOUCHFUZZ_UNOPTIMIZED"] != nil

func compiled(with flags: String...) -> [SwiftSetting] {
  // Without a number of threads a module is one object file, and a debug build expects one for each source.
  let wholeModule = [
    "-whole-module-optimization", "-disable-batch-mode", "-num-threads",
    "\(ProcessInfo.processInfo.activeProcessorCount)",
  ]
  // These two only spare the compiler checking its own work.
  let unverified = ["-Xfrontend", "-sil-verify-none", "-Xfrontend", "-disable-llvm-verify"]
  return [.unsafeFlags(isForDebugger ? ["-Onone"] : flags + wholeModule + unverified + ["-gnone"])]
}

/// For code that runs for every event. It is optimized even in a debug `swift test`, which would otherwise be ten
/// times slower. The compiler has checked its isolation, and asking again in each closure would cost a fifth of a run.
///
/// `-cross-module-optimization` would hand app code this code's arrays, whose traps have no message. So the few functions
/// that other modules call for every event are marked `@inlinable`.
let optimized: [SwiftSetting] = compiled(
  with: "-O", "-enforce-exclusivity=unchecked", "-disable-dynamic-actor-isolation")

/// For code that runs once for a command. Optimizing it would take longer than it ever saves.
let unoptimized: [SwiftSetting] = compiled(with: "-Onone")

/// As the command line compiles app code.
let adapted: [SwiftSetting] = [.swiftLanguageMode(.v5), .unsafeFlags(["-O", "-assert-config", "Debug"])]

// SwiftSyntax comes with the toolchain, two folders above the library that this manifest is linked with.
// The `swiftc` on the PATH would not show where that is, since it may be a version manager's proxy.
let hostLibraries: String = {
  let maps = String(
    decoding: FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile() ?? Data(), as: UTF8.self)
  let line = maps.split(separator: "\n").first { $0.hasSuffix("/libPackageDescription.so") } ?? ""
  return URL(fileURLWithPath: String(line.drop { $0 != "/" }) + "/../../../host").standardized.path
}()
let findsSwiftSyntax: [SwiftSetting] = [.unsafeFlags(["-I", hostLibraries])]
let linksSwiftSyntax: [LinkerSetting] = [
  .unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])
]

/// A target lists every module that it uses, even through another. Otherwise an incremental build can miss a
/// change of layout in one.
let traces: [Target.Dependency] = ["HostSystem", "TouchTraces"]
let transcripts: [Target.Dependency] = traces + ["TouchTranscripts"]
let checks: [Target.Dependency] = transcripts + ["TouchGenerators", "TouchChecks"]
let search: [Target.Dependency] = checks + ["Instrumentation", "TouchSearch"]
let runner: [Target.Dependency] = search + ["Workers", "TouchFuzzRunner"]
let uiKit: [Target.Dependency] = ["SwiftFoundation", "VirtualTime", "HeadlessUIKit", "TouchFuzzUIKit"]
let model: [Target.Dependency] = search + uiKit
let swiftUI: [Target.Dependency] = ["HeadlessSwiftUI", "TouchFuzzSwiftUI"]
let tool: [Target.Dependency] = runner + uiKit + ["TouchFuzzReports"]
let adapter: [Target.Dependency] = ["HostSystem", "Instrumentation", "SourceAdapter"]
let builder: [Target.Dependency] = adapter + ["SubjectBuilder"]

/// A module under `Sources`, in the folder of its room.
func module(
  _ name: String, in room: String, needs dependencies: [Target.Dependency] = [],
  _ settings: [SwiftSetting]? = nil
) -> Target {
  .target(name: name, dependencies: dependencies, path: "Sources/\(room)/\(name)", swiftSettings: settings)
}

/// While any target uses the plugin, every build first compiles a second copy of the adapter for it. The command
/// line has no use for that, so the scripts that build it set TOUCHFUZZ_NO_EXAMPLES.
let hasExamples: Bool = Context.environment["TOUCHFUZZ_NO_EXAMPLES"] == nil
let examples: [Target] = [
  .target(
    name: "ExampleApp", dependencies: model + swiftUI, path: "Examples/Adapted", swiftSettings: adapted,
    plugins: ["AdapterPlugin"]),
  .executableTarget(
    name: "StageBenchmark", dependencies: model + ["Workers", "TestSupport"],
    path: "Scripts/Benchmarks/Stages", swiftSettings: adapted, plugins: ["AdapterPlugin"]),
  .testTarget(
    name: "ExampleTests", dependencies: model + swiftUI + ["ExampleApp", "TouchFuzzTesting"],
    path: "Examples/Tests",
    exclude: ["__Baselines__", "Recordings"]),
]

/// All that a test links, for `Scripts/install`.
let archive: Product = .library(
  name: "TouchFuzzArchive", type: .static, targets: ["TouchFuzzTesting", "TouchFuzzSwiftUI"])

let package: Package = Package(
  name: "TouchFuzz",
  products: [
    .executable(name: "touchfuzz", targets: ["TouchFuzzCLI"]),
    .library(name: "TouchFuzzTesting", targets: ["TouchFuzzTesting"]),
    .library(name: "TouchFuzzUIKit", targets: ["TouchFuzzUIKit"]),
    .library(name: "TouchFuzzSwiftUI", targets: ["TouchFuzzSwiftUI"]),
    .plugin(name: "AdapterPlugin", targets: ["AdapterPlugin"]),
  ] + (hasExamples ? [] : [archive]),
  targets: [
    .target(
      name: "CHostSystem", path: "Sources/Engine/CHostSystem",
      cSettings: [.unsafeFlags(["-O2", "-fomit-frame-pointer"])]),
    module("HostSystem", in: "Engine", needs: ["CHostSystem"], optimized),
    module("TouchTraces", in: "Engine", needs: ["HostSystem"], optimized),
    .systemLibrary(
      name: "CGSL", path: "Generators/CGSL", pkgConfig: "gsl", providers: [.apt(["libgsl-dev"])]),
    .target(
      name: "TouchGenerators", dependencies: traces + ["CGSL"], path: "Generators/TouchGenerators",
      swiftSettings: optimized),
    module("TouchTranscripts", in: "Engine", needs: traces, optimized),
    module("TouchChecks", in: "Engine", needs: transcripts + ["TouchGenerators"], optimized),
    module("TouchSearch", in: "Engine", needs: checks + ["Instrumentation"], optimized),
    module("Workers", in: "Engine", needs: search + ["CHostSystem"], optimized),

    // Only from a module of this name does the compiler treat a class called NSObject as it does on iOS, where a
    // subclass on the main actor is Sendable and may override `init()`.
    module("SwiftFoundation", in: "Model", needs: ["Instrumentation"], optimized),
    module("CVirtualClock", in: "Model"),
    module(
      "VirtualTime", in: "Model", needs: ["CVirtualClock", "Instrumentation", "SwiftFoundation"], optimized),
    module(
      "HeadlessUIKit", in: "Model", needs: ["SwiftFoundation", "VirtualTime", "Instrumentation"], optimized),
    module(
      "HeadlessSwiftUI", in: "Model",
      needs: ["SwiftFoundation", "VirtualTime", "Instrumentation", "HeadlessUIKit"], optimized),
    module(
      "TouchFuzzUIKit", in: "Model",
      needs: checks + ["Instrumentation", "SwiftFoundation", "VirtualTime", "HeadlessUIKit"], optimized),

    module("TouchFuzzSwiftUI", in: "Model", needs: model + ["HeadlessSwiftUI"], optimized),

    module("Instrumentation", in: "Building", optimized),
    .target(
      name: "SourceAdapter", dependencies: ["HostSystem", "Instrumentation"],
      path: "Sources/Building/SourceAdapter",
      swiftSettings: unoptimized + findsSwiftSyntax, linkerSettings: linksSwiftSyntax),
    module("SubjectBuilder", in: "Building", needs: adapter, unoptimized + findsSwiftSyntax),
    .executableTarget(
      name: "TouchFuzzAdapter", dependencies: builder, path: "Sources/Building/TouchFuzzAdapter",
      swiftSettings: findsSwiftSyntax),
    .plugin(
      name: "AdapterPlugin", capability: .buildTool(), dependencies: ["TouchFuzzAdapter"],
      path: "Sources/Building/AdapterPlugin"),

    module("TouchFuzzRunner", in: "Tool", needs: search + ["Workers"], unoptimized),
    .target(
      name: "TouchFuzzReports", dependencies: runner, path: "Sources/Tool/TouchFuzzReports",
      resources: [.embedInCode("Resources/report.css"), .embedInCode("Resources/report.js")],
      swiftSettings: unoptimized),
    .executableTarget(
      name: "TouchFuzzCLI", dependencies: tool + swiftUI + ["SourceAdapter", "SubjectBuilder"],
      path: "Sources/Tool/TouchFuzzCLI",
      swiftSettings: unoptimized + findsSwiftSyntax,
      // Compiled subjects are loaded into the executable, and find HeadlessUIKit there.
      linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),
    module("TouchFuzzTesting", in: "Tool", needs: tool, unoptimized),

    .target(name: "GestureRecognizers", dependencies: ["HeadlessUIKit"]),

    .testTarget(name: "TouchTracesTests", dependencies: model + ["TestSupport"]),
    .testTarget(name: "TouchGeneratorsTests", dependencies: traces + ["TouchGenerators"]),
    .testTarget(
      name: "HeadlessUIKitTests", dependencies: model + ["TestSupport"], exclude: ["LayoutOptima.jsonl"]),
    .testTarget(name: "HeadlessSwiftUITests", dependencies: model + swiftUI + ["TestSupport"]),
    .testTarget(name: "TouchChecksTests", dependencies: checks),
    .testTarget(name: "TouchFuzzTests", dependencies: tool + ["TestSupport"]),
    .testTarget(name: "TouchFuzzTestingTests", dependencies: tool + ["TouchFuzzTesting", "TestSupport"]),
    .testTarget(
      name: "BuildingTests", dependencies: model + ["SourceAdapter", "SubjectBuilder", "TestSupport"],
      swiftSettings: findsSwiftSyntax),
    .testTarget(name: "CommandLineTests", dependencies: tool + ["TestSupport"]),
    .target(name: "TestSupport", dependencies: model, path: "Tests/Support"),
  ] + (hasExamples ? examples : [])
)
