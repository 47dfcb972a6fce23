@_exported import HeadlessUIKit
@_exported import TouchFuzz
@_exported import TouchGenerators
@_exported import TouchTraces
