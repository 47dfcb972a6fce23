@_exported import Foundation
@_exported import Instrumentation
@_exported import VirtualTime

// A name that is imported by itself wins over Foundation's, even in a file that imports Foundation too.
@_exported import class SwiftFoundation.NSObject
@_exported import func SwiftFoundation.NSSearchPathForDirectoriesInDomains
@_exported import class VirtualTime.DispatchGroup
@_exported import class VirtualTime.DispatchQueue
@_exported import enum VirtualTime.DispatchSource
@_exported import class VirtualTime.DispatchSourceTimer
@_exported import class VirtualTime.DispatchWorkItem
@_exported import class VirtualTime.NotificationCenter
@_exported import class VirtualTime.OperationQueue
@_exported import class VirtualTime.RunLoop
@_exported import class VirtualTime.Timer
@_exported import class VirtualTime.UserDefaults
