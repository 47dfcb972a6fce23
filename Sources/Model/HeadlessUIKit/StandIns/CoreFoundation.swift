// swift-format-ignore-file: AlwaysUseLowerCamelCase

// Each is the Swift type that it bridges to, so that a cast between the two does nothing.
public typealias CFString = String
public typealias CFArray = [Any]
public typealias CFDictionary = [AnyHashable: Any]
public typealias CFData = Data
public typealias CFURL = URL
public typealias CFTypeRef = Any
public typealias CFIndex = Int
public typealias NSInteger = Int
public typealias NSErrorPointer = UnsafeMutablePointer<NSError?>?

public let NSEC_PER_SEC: UInt64 = 1_000_000_000
public let NSEC_PER_MSEC: UInt64 = 1_000_000
public let USEC_PER_SEC: UInt64 = 1_000_000
public let kCFBooleanTrue: NSNumber! = true
public let kCFBooleanFalse: NSNumber! = false
