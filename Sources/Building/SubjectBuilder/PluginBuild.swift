import Foundation
import HostSystem
import SourceAdapter

/// What the build plugin asks of the builder. A test says for itself how its subjects are built, so the way ends at
/// source that compiles, and SwiftPM does the rest.
package struct PluginBuild {
  private var files: [SourceFile] = []
  private var stubs: [SourceFile] = []
  private var nibs: [String] = []
  /// The text of each file that uses the target.
  private var clients: [String] = []
  /// The folder of each module that the target depends on.
  private var modules: [String: String] = [:]

  /// Writes the adapted files that the plugin's arguments name.
  package static func run(_ arguments: ArraySlice<String>) throws {
    var build = PluginBuild()
    var (support, outputs) = ("", [String]())
    var rest = arguments
    while let flag = rest.popFirst(), let value = rest.popFirst() {
      switch flag {
      case "--support": support = value
      case "--client": build.clients.append(try SourceFile.text(atPath: value))
      case "--stubs": build.stubs.append(try SourceFile(path: value))
      case "--nib": build.nibs.append(value)
      case "--module": build.modules[value] = rest.popFirst()
      default:
        build.files.append(try SourceFile(path: value))
        outputs.append(rest.popFirst() ?? "")
      }
    }
    let source = try build.adaptedSource(workingIn: support.folder)
    for (file, path) in zip(build.files, outputs) {
      try writeIfChanged(source.files.first { $0.path == file.path }?.text ?? "", to: path)
    }
    try writeIfChanged(source.support, to: support)
  }

  /// `folder` is the plugin's own, which lasts from one build to the next.
  private func adaptedSource(workingIn folder: String) throws -> AdaptedSource {
    // With TouchFuzz as a source dependency, a plugin runs before the modules that it needs have been built.
    let interfaces = modules["HeadlessUIKit"] == nil ? nil : folder + "/Checking"
    let compiler = try Compiler(cache: Cache(folder: folder + "/Cache"), modules: interfaces)
    // A target that does not depend on the model of SwiftUI need not wait for it. An installed build always has it.
    let hasSwiftUI =
      (interfaces == nil || modules["HeadlessSwiftUI"] != nil)
      && (stubs + files).contains(where: \.importsSwiftUI)
    if let interfaces {
      var maker = InterfaceMaker(sources: modules, folder: interfaces, compiler: compiler)
      try maker.makeModules(
        importedBy: ["import HeadlessUIKit\n", hasSwiftUI ? "import HeadlessSwiftUI\n" : ""]
          + (stubs + files).map { try SourceFile.text(atPath: $0.path) })
    }
    var roots = Pipeline.Roots()
    roots.clients = clients + [""]
    let nibs = Nibs(at: nibs)
    if let damage = nibs.damage.first { throw CommandError(damage) }
    let pipeline = Pipeline(
      files, setup: stubs, model: try compiler.modelFacts(withSwiftUI: hasSwiftUI), nibs: nibs)
    do {
      return try compiler.build(roots, named: [], in: pipeline) { try compiler.check($0.texts) }.source
    } catch let refusal as Pipeline.Refusal {
      // The build goes on to show the compiler's own errors, at the user's lines.
      return refusal.attempt
    }
  }
}
