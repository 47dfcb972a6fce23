@_exported import TouchFuzzUIKit
