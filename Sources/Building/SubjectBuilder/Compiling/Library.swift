import SourceAdapter

/// Adapted source that has been compiled and loaded.
package struct Library {
  package let source: AdaptedSource
  package let path: String
  package let contents: LibraryContents
}

/// What a library hands over as it is loaded.
package struct LibraryContents {
  /// What its entry point lists: compiled plans, or a setup file's subjects.
  package let subjects: [Any]
  /// Those that the setup files declare.
  package let checks: [Any]
  /// The statements that ran as it made those lists.
  package let reachedOnLoading: Set<Int>

  package init(subjects: [Any], checks: [Any], reachedOnLoading: Set<Int>) {
    self.subjects = subjects
    self.checks = checks
    self.reachedOnLoading = reachedOnLoading
  }
}

extension Compiler {
  /// Runs the pipeline with the repairs of the last build under that `name`, and keeps this one's.
  func build<Product>(
    _ roots: Pipeline.Roots, named name: [String], in pipeline: Pipeline,
    compile: (AdaptedSource) throws -> Product
  ) throws -> (product: Product, source: AdaptedSource) {
    let key = key(["repairs"] + name)
    var memory = cache.read(RepairMemory.self, for: key) ?? RepairMemory()
    defer { if !memory.isEmpty { cache.write(memory, for: key) } }
    secondsSpent = 0
    return try pipeline.build(roots, memory: &memory, compile: compile)
  }
}
