@_exported import SwiftFoundation

// A name that is imported by itself wins over Foundation's.
@_exported import class SwiftFoundation.NSObject
